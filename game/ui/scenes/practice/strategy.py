"""Quick decisions, with the answer at once."""

from functools import partial

from game.core import Chips
from game.core.blackjack import Action, Rules, words
from game.core.blackjack.chart import Cell
from game.core.blackjack.drill import cards_for, next_cell
from game.core.blackjack.position import Position, position_of
from game.core.blackjack.rulebook import actions_of
from game.ui import chrome, theme
from game.ui.audio import Sound
from game.ui.canvas import Canvas
from game.ui.coach import Coach, Verdict
from game.ui.context import Context
from game.ui.layout import Box, fan, row
from game.ui.scene import Scene
from game.ui.scenes.table import coach_panel, felt, labels
from game.ui.scenes.table.layout import TableLayout
from game.ui.scenes.table.scene import KEYS
from game.ui.sprites import CardSprite, Layer, Pose, Slot
from game.ui.widgets.button import Button, small

_KINDS = {"All": "all", "Hard": "hard", "Soft": "soft", "Pairs": "pair"}


class StrategyDrillScene(Scene):
    """A right answer brings the next hand straight away; a wrong one waits to be read."""

    backdrop = theme.FELT
    rules_page = "coach"
    position: Position

    def __init__(self, ctx: Context, rules: Rules) -> None:
        super().__init__(ctx)
        self._rules, self._kind = rules, "all"
        self._coach = Coach(ctx, "Drill", self._hear)
        self._cards = Layer(CardSprite)
        self._cell: Cell | None = None
        self._verdict: Verdict | None = None
        self._hands = self._asked = self._right = self._streak = 0
        self._next()

    @property
    def busy(self) -> bool:
        return any(not sprite.showing for sprite in self._cards.pieces.values())

    def animate(self, seconds: float) -> bool:
        return self._cards.update(seconds)

    def arrange(self) -> None:
        layout = TableLayout(self.ctx.canvas.box)
        boxes = layout.dealer_cards(1) + fan(2, layout.player, layout.card_width, 0.7)
        cards = self.position.dealer + self.position.hand
        slots = {
            (self._hands, card): Slot(Pose.of(box), card, Pose(box.x + 900, box.centery, box.width))
            for card, box in zip(cards, boxes, strict=True)
        }
        self._cards.arcs = not self.ctx.settings.reduced_motion
        self._cards.arrange(slots, Pose(-200, layout.band.centery, layout.card_width))

    def buttons(self) -> list[Button]:
        canvas = self.ctx.canvas
        if self._is_wrong:
            bar = [
                Button(
                    "Next hand", chrome.bar_slots(canvas, [240])[0], self._next, "Space", gold=True
                )
            ]
        else:
            actions = actions_of(self._rules)
            bar = [
                Button(
                    action.title(),
                    box,
                    partial(self._answer, action),
                    KEYS[action],
                    name=action,
                    off=""
                    if action in self.position.legal
                    else "Split needs two cards of equal value",
                )
                for action, box in zip(
                    actions, chrome.bar_slots(canvas, [150] * len(actions)), strict=True
                )
            ]
        boxes = row(Box(canvas.box.right - 392, 7, 380, 32), len(_KINDS), 6)
        kinds = [
            Button(
                label, box, partial(self._choose, kind), str(number), small, gold=kind == self._kind
            )
            for number, ((label, kind), box) in enumerate(
                zip(_KINDS.items(), boxes, strict=True), 1
            )
        ]
        return [*bar, *chrome.top_buttons(self, "Back"), *kinds]

    def draw(self, canvas: Canvas) -> None:
        layout, verdict = TableLayout(canvas.box), self._verdict
        chrome.draw_top_bar(canvas, "Strategy drill")
        chrome.draw_bottom_bar(canvas)
        chrome.draw_figure(canvas, "left", "Streak", str(self._streak))
        chrome.draw_figure(canvas, "right", "Right", f"{self._right} of {self._asked}", theme.CREAM)
        sign = layout.side.move(layout.felt.width - layout.side.width - 6, 0)
        felt.draw_sign(canvas, sign, f"{self._rules.name} rules", words.highlights(self._rules))
        self._coach.advice(self.position)  # so that the answer is ready before it is needed
        if verdict and self._is_wrong:
            coach_panel.draw_advice(canvas, layout.side, verdict.advice, Chips(0))
            did, better = words.DOING[verdict.action], words.DOING[verdict.advice.odds.best]
            price = f"{did.title()} gives away {chrome.percent(verdict.cost)} of the bet"
            banner = f"{better.title()} was better", theme.ROSE, price
        else:
            if verdict:
                last = verdict.advice
                hand = words.situation(last.position.hand, last.position.dealer)
                text = f"Last hand: {hand.lower()}. "
                text += (
                    last.why() if verdict.action is last.odds.best else "That is the chart's play."
                )
                felt.draw_speech(canvas, layout.side, f"Right: {verdict.action}", text)
            banner = (
                "Your move?",
                theme.GOLD,
                words.situation(self.position.hand, self.position.dealer),
            )
        labels.draw_banner(canvas, layout.band, banner)
        self._cards.draw(canvas)

    @property
    def _is_wrong(self) -> bool:
        return bool(self._verdict and self._verdict.cost)

    def _next(self) -> None:
        random, owed = self.ctx.supply.random, self.ctx.profile.progress.owed()
        self._verdict = None if self._is_wrong else self._verdict
        self._cell = next_cell(random, self._kind, owed, self._cell)
        hand, up = cards_for(random, self._cell)
        self.position = position_of(hand, (up,), self._rules)
        self._hands += 1
        self.ctx.audio.play(Sound.SLIDE)
        self.arrange()

    def _choose(self, kind: str) -> None:
        self._kind = kind
        if not self._coach.unjudged:
            self._next()

    def _answer(self, action: Action) -> None:
        if not self._coach.unjudged:
            self._coach.judge(self.position, action, Chips(0), unaided=True)

    def _hear(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self._asked += 1
        self._right += not verdict.cost
        self._streak = 0 if verdict.cost else self._streak + 1
        self.ctx.audio.play(Sound.LOSS if verdict.cost else Sound.CHIP)
        if not verdict.cost:
            self._next()
