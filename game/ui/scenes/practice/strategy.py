"""Shows the strategy drill."""

from functools import partial

from game.core.blackjack import Rules, rule_words, words
from game.core.blackjack.rules import OPENING_BET
from game.play.coach.coach import Verdict
from game.play.coach.strategy_drill import StrategyDrill
from game.ui import chrome, figures
from game.ui.art.cards import CardSprite, fan
from game.ui.art.puppet import Mood, Puppet
from game.ui.art.room import cloth_of
from game.ui.art.stage import draw_stage
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, as_tabs, small_button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TIGHT, TOP_BAR, WIDE, Box
from game.ui.kit.motion import update_all
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Layer, Pose, Slot
from game.ui.sounds import Sound
from game.ui.table import bar, felt
from game.ui.table.advice import draw_advice
from game.ui.table.bar import KEYS, PAD
from game.ui.table.felt import Banner, draw_banner
from game.ui.table.layout import TableLayout

_KINDS = {"all": "All", "hard": "Hard", "soft": "Soft", "pair": "Pairs"}
_AFTER_THE_BUTTONS = 250


class StrategyDrillScene(Screen):
    upright_width = 1080
    help = Help("coach")

    def __init__(self, ctx: Context, rules: Rules) -> None:
        super().__init__(ctx)
        self.drill = StrategyDrill(ctx.profile, rules)
        self._cards, self._teacher = Layer(CardSprite), Puppet("teacher")
        self._show_hand()

    @property
    def busy(self) -> bool:
        return any(not sprite.showing for sprite in self._cards.pieces.values())

    def animate(self, seconds: float) -> bool:
        self._teacher.mood = Mood.WORRIED if self.drill.mistake else Mood.IDLE
        return update_all(seconds, self._cards, self._teacher)

    def idle(self, seconds: float) -> bool:
        return self._teacher.idle(seconds)

    def arrange(self) -> None:
        layout, position = TableLayout(self.ctx.canvas.box), self.drill.position
        width, self._teacher.box = layout.card_width, layout.face
        boxes = self._places(layout)
        off_stage = layout.felt.right + width
        slots = {
            (self.drill.dealt, card): Slot(Pose.of(box), card, Pose(off_stage, box.centery, width))
            for card, box in zip(position.dealer + position.hand, boxes, strict=True)
        }
        self._cards.arcs = not self.ctx.settings.reduced_motion
        self._cards.arrange(slots, Pose(-width, layout.band.centery, width))

    def buttons(self) -> list[Button]:
        drill = self.drill
        if drill.mistake:
            moves = [space_button("next", "Next hand", self._next)]
        else:
            moves = [
                Button(
                    action,
                    words.label(action, drill.position.hand, drill.rules),
                    partial(drill.answer, action, self._hear),
                    KEYS[action],
                    disabled_reason=drill.why_not(action),
                    pad=PAD.get(action),
                )
                for action in drill.actions
            ]
        kinds = [
            small_button(
                kind, label, partial(self._choose, kind), str(number), primary=kind == drill.kind
            )
            for number, (kind, label) in enumerate(_KINDS.items(), 1)
        ]
        return chrome.bottom_bar(self.ctx.canvas, moves) + chrome.top_bar(
            self, "Back", right=as_tabs(kinds)
        )

    def draw_backdrop(self, canvas: Canvas) -> None:
        edge = TableLayout(canvas.box).edge
        draw_stage(canvas, cloth_of(self.drill.rules.name).stage, edge)
        self._teacher.draw_body(canvas, edge + 2)
        self._teacher.draw_arms(canvas)

    def draw(self, canvas: Canvas) -> None:
        layout, drill = TableLayout(canvas.box), self.drill
        title = theme.LABEL.tinted(theme.GOLD)
        canvas.text("Strategy drill", (_AFTER_THE_BUTTONS, TOP_BAR / 2), title, "left")
        bar.draw(canvas)
        bar.draw_figure(canvas, "left", "Streak", str(drill.streak))
        bar.draw_figure(canvas, "right", "Right", f"{drill.right} of {drill.asked}", theme.CREAM)
        with canvas.zoomed(layout.side, layout.zoom) as side:
            sign = side.move_to(right=(layout.felt.right - TIGHT) / layout.zoom)
            felt.draw_sign(
                canvas, sign, f"{drill.rules.name} rules", rule_words.highlights(drill.rules)
            )
            if drill.mistake:
                draw_advice(
                    canvas, side, drill.mistake.advice, OPENING_BET, drill.mistake.ruling.guidance
                )
            elif drill.verdict:
                _draw_praise(canvas, side, drill.verdict)
        with canvas.zoomed(layout.band, layout.zoom) as band:
            draw_banner(canvas, band, self._banner())
        self._cards.draw(canvas)
        dealer, mine, _ = self._places(layout)
        for who, card in (("DEALER", dealer), ("YOU", mine)):
            at = card.left - WIDE, card.bottom - WIDE
            canvas.text(who, at, layout.sized(theme.TERM), "right")

    def _places(self, layout: TableLayout) -> list[Box]:
        return layout.dealer_cards(1) + fan(2, layout.player, layout.card_width, 0.7)

    def _banner(self) -> Banner:
        position, mistake = self.drill.position, self.drill.mistake
        if mistake is None:
            question = "Surrender early?" if position.is_early_surrender else "Your move?"
            return Banner(question, theme.GOLD, words.situation(position.hand, position.dealer))
        did, better = (
            words.doing(action, position.legal).capitalize()
            for action in (mistake.action, mistake.advice.odds.best)
        )
        cost = figures.about(mistake.cost * float(OPENING_BET))
        price = f"{did} costs {cost} chips on average, on a bet of {OPENING_BET}"
        return Banner(f"{better} was better", theme.ROSE, price)

    def _next(self) -> None:
        self.drill.deal()
        self._show_hand()

    def _choose(self, kind: str) -> None:
        self.drill.choose(kind)
        self._show_hand()

    def _hear(self, verdict: Verdict) -> None:
        self.ctx.audio.play(Sound.MISTAKE if verdict.cost else Sound.CHIP)
        if not verdict.cost:
            self._show_hand()

    def _show_hand(self) -> None:
        self.ctx.audio.play(Sound.SLIDE)
        self._teacher.deal()
        self.arrange()


def _draw_praise(canvas: Canvas, box: Box, verdict: Verdict) -> None:
    advice = verdict.advice
    hand = words.situation(advice.position.hand, advice.position.dealer)
    why = advice.why() if verdict.action is advice.odds.best else "That is the chart's play."
    move = words.label(verdict.action, advice.position.hand, advice.position.rules).lower()
    felt.draw_speech(canvas, box, f"Right: {move}", f"Last hand: {hand.lower()}. {why}")
