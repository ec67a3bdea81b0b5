"""The bet that the player is building, chip by chip."""

from collections.abc import Callable
from functools import partial

from game.core import Chips
from game.core.blackjack.rules import MAX_BET
from game.ui import chrome
from game.ui.kit import theme
from game.ui.art import chips
from game.ui.kit.canvas import Canvas
from game.ui.kit.button import Button, State, draw_badge

_TALLEST_PILE = 24


class Bet:
    def __init__(self, amount: Chips, on_change: Callable[[], None]) -> None:
        self.pile = chips.make_change(amount)
        self._on_change = on_change

    @property
    def amount(self) -> Chips:
        return Chips(sum(self.pile))

    def lower_to(self, bankroll: Chips) -> None:
        """Unless the player is broke: then it waits for the next chips."""
        whole = Chips(bankroll.hundredths // 100)
        if whole and whole < self.amount:
            self.pile = chips.make_change(whole)

    def buttons(
        self, canvas: Canvas, bankroll: Chips, deal: Callable[[], None], back: Callable[[], None]
    ) -> list[Button]:
        *racks, undo, clear, go, menu = chrome.bar_slots(canvas, [56] * 4 + [104, 96, 186, 92])
        empty = "" if self.pile else "There are no chips in the bet"
        return [
            *(
                Button(
                    str(value),
                    box.inflate(0, 22).move(0, -2),
                    partial(self._add, value),
                    str(number),
                    _chip,
                    off=self._why_not_add(value, bankroll),
                )
                for number, (value, box) in enumerate(
                    zip(chips.DENOMINATIONS, racks, strict=True), 1
                )
            ),
            Button("Undo", undo, self._take_back, "Backspace", off=empty),
            Button("Clear", clear, self._clear, "Delete", off=empty),
            Button(
                f"Deal {self.amount}" if self.pile else "Deal",
                go,
                deal,
                "Space",
                gold=True,
                off=empty and "Add a chip to bet first",
                name="Deal",
            ),
            Button("Menu", menu, back, "Esc"),
        ]

    def _why_not_add(self, value: int, bankroll: Chips) -> str:
        if self.amount + Chips(value) > Chips(MAX_BET):
            return f"The table limit is {MAX_BET}"
        return f"You have only {bankroll}" if self.amount + Chips(value) > bankroll else ""

    def _add(self, value: int) -> None:
        if len(self.pile) >= _TALLEST_PILE:
            self.pile = chips.make_change(self.amount)
        self.pile = [*self.pile, value]
        self._on_change()

    def _take_back(self) -> None:
        self.pile = self.pile[:-1]
        self._on_change()

    def _clear(self) -> None:
        self.pile = []
        self._on_change()


def _chip(canvas: Canvas, button: Button, state: State) -> None:
    box = button.box
    at = (
        box.centerx,
        box.top + 29 + (2 if state.pressed else -3 if state.hovered and not button.off else 0),
    )
    picture = chips.picture(int(button.label), canvas.pixels(box.width))
    if button.off:
        picture = picture.copy()
        picture.set_alpha(80)
    canvas.image(picture, at)
    if button.gold:
        canvas.dot(at, box.width / 2 + 4, None, theme.GOLD)
    draw_badge(canvas, button.badge, box.move(0, -6))
    canvas.text(button.key, (box.centerx, box.bottom - 10), theme.CAPTION)
