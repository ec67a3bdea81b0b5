"""A video poker machine on screen: its cards, its pay table and its coach."""

from collections.abc import Callable
from functools import partial

from game.core import Card, Chips
from game.core.poker import evaluate, words
from game.core.poker.video import VideoPoker, line_of, pay_lines
from game.play import sums
from game.play.worker import Question
from game.ui import figures
from game.ui.art.cards import fan, rank_label
from game.ui.chrome import RollingChips
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button, bare, draw_badge
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.layout import Box, centred
from game.ui.kit.motion import update_all
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker.entry import Hand
from game.ui.scenes.poker.ladder import draw_ladder
from game.ui.scenes.poker.tab import Tab
from game.ui.sounds import Sound


class MachineScene(Tab):
    name = "Video poker"
    rules_page = "video-poker"

    def __init__(
        self, ctx: Context, switch: Callable[[str], None] | None, machine: VideoPoker
    ) -> None:
        super().__init__(ctx, switch)
        self.machine = machine
        self.bankroll = RollingChips(machine.bankroll)
        self.dealt: Hand = machine.hand if machine.is_open else ()
        """The first five cards of the round on the table; empty if it is clear."""
        self.revealed = bool(self.dealt)
        self._holds = Question(ctx.worker, sums.holds)
        self._effects = Effects()

    @property
    def hand(self) -> Hand:
        return self.machine.hand if self.dealt else ()

    @property
    def held(self) -> set[Card]:
        return set(self.machine.held if self.dealt else ())

    @property
    def choosing(self) -> bool:
        return self.revealed and self.machine.is_open

    def moved(self) -> None:
        """The machine has dealt, held or drawn, and that is about to be shown."""

    def deal(self) -> None:
        self.machine.deal()
        self.moved()
        self.dealt = self.machine.hand
        self.bankroll.roll_to(self.machine.bankroll)
        self.lay_down(5)

    def draw_cards(self) -> None:
        self.machine.draw(self.held)
        self.moved()
        self.lay_down(5)

    def clear(self) -> None:
        self.dealt, self.revealed = (), False
        self.arrange()

    def toggle(self, card: Card) -> None:
        self.machine.hold(self.held ^ {card})
        self.moved()
        self.arrange()

    def reveal(self) -> None:
        super().reveal()
        payout, bet = self.machine.payout, Chips(self.machine.bet)
        self.bankroll.roll_to(self.machine.bankroll)
        if payout is not None:
            big = payout >= bet * 4
            self.ctx.audio.play(Sound.NATURAL if big else Sound.WIN if payout else Sound.LOSS)
            if big and not self.ctx.settings.reduced_motion:
                self._effects.burst(self._card_boxes()[2].center)

    def animate(self, seconds: float) -> bool:
        return super().animate(seconds) | update_all(seconds, self.bankroll, self._effects)

    def slots(self) -> dict[object, Slot]:
        paid = self.revealed and self.machine.payout
        making = words.making_cards(self.hand) if paid else ()
        boxes = self._card_boxes()
        if not self.hand:
            return {}
        return {
            card: self.slot(
                box.move(0, -12 * (self.choosing and card in self.held)),
                card,
                place,
                card in making,
            )
            for place, (card, box) in enumerate(zip(self.hand, boxes, strict=True))
        }

    def hold_buttons(self) -> list[Button]:
        return [
            Button(
                f"Hold {place}",
                box.inflate(0, 52).move(0, 16),
                partial(self.toggle, card),
                str(place),
                bare,
            )
            for place, (card, box) in enumerate(zip(self.hand, self._card_boxes(), strict=False), 1)
            if self.choosing
        ]

    def draw_tab(self, canvas: Canvas) -> None:
        machine, (stage, ladder) = self.machine, self.stage_and_ladder()
        lines = pay_lines(machine.pay_table, machine.bet)
        made = line_of(evaluate(self.hand)) if self.revealed else ""
        rungs = [("", name, f"{pays * machine.bet:,}") for name, pays in lines.items()]
        title = f"{machine.pay_table} pays, betting {machine.bet}"
        draw_ladder(canvas, ladder, title, rungs, [*lines].index(made) if made else None)
        boxes = self._card_boxes()
        headline, line = self._headline(made)
        canvas.text(headline, (stage.centerx, boxes[0].top - 92), theme.HEADLINE, neon=True)
        canvas.text(line, (stage.centerx, boxes[0].top - 51), theme.LEAD)
        for place, box in enumerate(boxes):
            if not self.revealed:
                canvas.panel(box.inflate(-4, -4), None, theme.EDGE, 10)
            if self.hand and (self.hand[place] in self.held or self.choosing):
                held = self.hand[place] in self.held
                style = theme.TERM.tinted(theme.INK if held else theme.CREAM)
                label = f"{place + 1}   {'Held' if held else 'Hold'}"
                canvas.pill(
                    label, (box.centerx, box.bottom + 24), style, theme.GOLD if held else theme.NAVY
                )
        if advice := self._advice():
            verdict, colour, figures = advice
            panel = centred(stage.centerx, boxes[0].bottom + 88, stage.width - 20, 72)
            x, room = panel.centerx, panel.width - 24
            canvas.panel(panel)
            canvas.text(verdict, (x, panel.top + 22), theme.STRONG.tinted(colour), fit=room)
            canvas.text(figures, (x, panel.top + 50), theme.BODY, fit=room)

    def draw_over(self, canvas: Canvas) -> None:
        if self.choosing and self.ctx.settings.coach == "full":
            found = self._holds.about(self.dealt, self.machine.pay_table, self.machine.bet)
            for card, box in zip(self.hand, self._card_boxes(), strict=True):
                if found and card in found[0].keep:
                    draw_badge(canvas, "BEST", box.move(10, -3 - 12 * (card in self.held)))
        self._effects.draw(canvas)

    def _headline(self, made: str) -> tuple[str, str]:
        if not self.revealed and (self.hand or self.busy):
            return "", ""
        if not self.revealed:
            return "Jacks or Better", "Five cards, one draw. A pair of jacks or better pays."
        if self.machine.is_open:
            return made or "Your move", "Hold the cards that you want to keep, then draw"
        if made:
            return made, f"Pays {self.machine.payout} on your bet of {self.machine.bet}"
        return "No win", words.describe(evaluate(self.hand))

    def _advice(self) -> tuple[str, theme.Colour, str] | None:
        machine, mode = self.machine, self.ctx.settings.coach
        if not self.revealed or mode == "off":
            return None
        found = self._holds.about(self.dealt, machine.pay_table, machine.bet)
        if not found or (machine.is_open and mode != "full"):
            return None
        mine = next(hold for hold in found if set(hold.keep) == self.held)
        best, yours = (float(hold.payback * machine.bet) for hold in (found[0], mine))
        is_best, cards = mine.payback == found[0].payback, self._name(found[0].keep)
        returns = f"It returns {best:,.2f} chips on average."
        if machine.is_open:
            own = "Your hold is as good as any." if is_best else f"Your hold returns {yours:,.2f}."
            return f"Best: hold {cards}. {returns}", theme.MINT, own
        if is_best:
            return ("That was the best hold.", theme.MINT, returns) if mode == "full" else None
        cost = figures.about(round(best, 2) - round(yours, 2) or best - yours)
        figures = f"Yours cost {cost} chips on average: {yours:,.2f} against {best:,.2f}."
        return f"It was better to hold {cards}.", theme.ROSE, figures

    def _name(self, keep: Hand) -> str:
        if len(keep) in (0, 5):
            return "all five" if keep else "nothing"
        if len({card.suit for card in keep}) == 1:
            return f"the {', '.join(map(rank_label, keep))} of {keep[0].suit.name.lower()}"
        left_out = {card.rank for card in self.dealt if card not in keep}
        return ", ".join(
            rank_label(card) + (f" of {card.suit.name.lower()}" if card.rank in left_out else "")
            for card in keep
        )

    def _card_boxes(self) -> list[Box]:
        stage = self.stage_and_ladder()[0]
        room = centred(stage.centerx, stage.centery - 2, stage.width, stage.height - 254)
        return fan(5, room, stage.width / 5.6, 1.1)
