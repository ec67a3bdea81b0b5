"""A video poker machine on screen: its cards, its pay table and its coach."""

from functools import partial
from typing import Generic, TypeVar

from game.core import Card, Chips, Source
from game.core.poker import evaluate, words
from game.core.poker.video import CardsDrawn, CardsHeld, Event, Events, HandDealt, pay_lines
from game.play.video import VideoSitting
from game.ui.art.cards import fan
from game.ui.chrome import RollingChips
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import draw_badge
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.layout import GAP, WIDE, Box, column
from game.ui.kit.motion import update_all
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.ladder import draw_ladder
from game.ui.scenes.poker.review import review_sheet
from game.ui.scenes.poker.tab import Tab
from game.ui.sounds import Sound

S = TypeVar("S", bound=VideoSitting)
LIFT, PILLS = GAP, 50
"""How far a held card rises, and the room under the cards for the word Held."""
_REVIEW = 76
_BIG_WIN = 4


class MachineTab(Tab, Generic[S]):
    help = Help("video-poker")

    def __init__(self, ctx: Context, sitting: S) -> None:
        super().__init__(ctx)
        self.sitting = sitting
        self.view = sitting.view
        """As far as it has been shown."""
        self.bankroll = RollingChips(self.view.bankroll)
        self.revealed = bool(self.view.hand)
        self._effects = Effects()

    @property
    def source(self) -> Source | None:
        return self.view.source

    @property
    def choosing(self) -> bool:
        return self.revealed and self.view.is_open

    def toggle(self, card: Card) -> None:
        self.show(self.sitting.toggle(card))

    def draw_replacements(self) -> None:
        self.show(self.sitting.draw())

    def show(self, happened: Events) -> None:
        for event in happened:
            match event:
                case HandDealt() | CardsDrawn():
                    self._apply(event)
                    self.lay_down(len(self.view.hand))
                case CardsHeld():
                    self._apply(event)
                    self.arrange()
                case _:
                    self.timeline.add(partial(self._pay, event))

    def animate(self, seconds: float) -> bool:
        return super().animate(seconds) | update_all(seconds, self.bankroll, self._effects)

    def card_boxes(self) -> list[Box]:
        room = self._parts()[1]
        return fan(5, room, room.width / 5.6, 1.1)

    def slots(self) -> dict[Card, Slot]:
        view = self.view
        making = words.making_cards(view.hand) if view.payout else ()
        return {
            card: self.slot(box, card, place, card in making)
            for place, (card, box) in enumerate(self._placed_cards())
        }

    def headline(self) -> tuple[str, str]:
        view = self.view
        if not self.revealed and (view.hand or self.busy):
            return "", ""
        if not self.revealed:
            return "Jacks or Better", "Five cards, one draw. A pair of jacks or better pays."
        if view.is_open:
            return view.line or "Your move", "Hold the cards that you want to keep, then draw"
        if view.line:
            return view.line, f"Pays {view.payout} on your bet of {view.bet}"
        return "No win", words.describe(evaluate(view.hand))

    def draw(self, canvas: Canvas) -> None:
        view, (above, _, below) = self.view, self._parts()
        pills, advice = column(below, [PILLS, _REVIEW], 0)
        self._draw_pay_table(canvas)
        layout.heading(*self.headline()).draw(canvas, above)
        for place, box in enumerate(self.card_boxes()):
            if not self.revealed:
                canvas.panel(box.inflate(-4, -4), None, theme.EDGE, 10)
            held = bool(view.hand) and view.hand[place] in view.held
            if held or self.choosing:
                style = theme.TERM.tinted(theme.INK if held else theme.CREAM)
                label, at = (
                    f"{place + 1}   {'Held' if held else 'Hold'}",
                    (box.centerx, pills.centery),
                )
                canvas.pill(label, at, style, theme.GOLD if held else theme.NAVY)
        if self.revealed and (review := self.sitting.review()):
            sheet = review_sheet(review, view)
            sheet.draw(canvas, sheet.hung(canvas, advice.inflate(-WIDE, 0)))

    def draw_over(self, canvas: Canvas) -> None:
        if self.choosing and (review := self.sitting.review()):
            for card, box in self._placed_cards():
                if card in review.best:
                    draw_badge(canvas, "BEST", box.move(10, -3))  # clear of the index
        self._effects.draw(canvas)

    def _apply(self, event: Event) -> None:
        self.view = self.view.apply(event)
        self.bankroll.roll_to(self.view.bankroll)

    def _pay(self, event: Event) -> None:
        self._apply(event)
        self.arrange()
        payout = self.view.payout or Chips(0)
        big = payout >= Chips(self.view.bet * _BIG_WIN)
        self.ctx.audio.play(Sound.NATURAL if big else Sound.WIN if payout else Sound.LOSS)
        if big and not self.ctx.settings.reduced_motion:
            self._effects.burst(self._parts()[1].center)

    def _draw_pay_table(self, canvas: Canvas) -> None:
        view = self.view
        lines = pay_lines(view.pay_table, view.bet)
        rungs = [("", name, f"{pays * view.bet:,}") for name, pays in lines.items()]
        lit = [*lines].index(view.line) if self.revealed and view.line else None
        title = f"{view.pay_table} pays, betting {view.bet}"
        draw_ladder(canvas, layout.stage_and_ladder(canvas)[1], title, rungs, lit)

    def _placed_cards(self) -> list[tuple[Card, Box]]:
        lifted = self.view.held if self.choosing else ()
        return [
            (card, box.move(0, -LIFT * (card in lifted)))
            for card, box in zip(self.view.hand, self.card_boxes(), strict=False)
        ]

    def _parts(self) -> list[Box]:
        return layout.around_cards(self.ctx.canvas, LIFT + WIDE, PILLS + _REVIEW)
