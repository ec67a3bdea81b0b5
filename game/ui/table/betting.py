"""The rack of chips from which a bet is built."""

from collections.abc import Callable
from functools import partial

from game.core import Chips
from game.ui.art import chips
from game.ui.kit import theme
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent, device
from game.ui.kit.layout import TIGHT, Box, row

_TALLEST_PILE = 24
_CHIP, _WORD = 62, 100


class Rack:
    """`pile` is the bet as the chips were put down, so that they can be taken back in turn."""

    def __init__(
        self, bet: Chips, on_change: Callable[[Chips], None], why_not: Callable[[Chips], str]
    ) -> None:
        self.pile = chips.make_change(bet)
        self._on_change, self._why_not = on_change, why_not

    def follow(self, bet: Chips) -> None:
        if bet != Chips(sum(self.pile)):
            self.pile = chips.make_change(bet)

    def buttons(self, room: Box) -> list[Button]:
        """They keep to the right, clear of Hit and Stand, which are clicked the most."""
        widths = [_CHIP] * len(chips.DENOMINATIONS) + [_WORD] * 2
        across = min(room.width, sum(widths) + TIGHT * (len(widths) - 1))
        *racks, undo, clear = row(Box(room.right - across, room.y, across, room.h), widths, TIGHT)
        empty = "" if self.pile else "There are no chips in the bet"
        buttons = [
            Button(
                f"chip {value}",
                str(value),
                partial(self._add, value),
                str(number),
                box.inflate(0, 22).move(0, -2),
                partial(_draw_chip, value),
                disabled_reason=self._why_not(Chips(sum(self.pile) + value)),
            )
            for number, (value, box) in enumerate(zip(chips.DENOMINATIONS, racks, strict=True), 1)
        ] + [
            Button(
                "undo",
                "Undo",
                lambda: self._set(self.pile[:-1]),
                Intent.UNDO,
                undo,
                disabled_reason=empty,
            ),
            Button(
                "clear", "Clear", lambda: self._set([]), Intent.CLEAR, clear, disabled_reason=empty
            ),
        ]
        buttons[-2].pad = Intent.PAGE_UP
        for button in buttons:
            button.weighty = True
        return buttons

    def _add(self, value: int) -> None:
        is_tall = len(self.pile) >= _TALLEST_PILE
        self._set([*(chips.make_change(Chips(sum(self.pile))) if is_tall else self.pile), value])

    def _set(self, pile: list[int]) -> None:
        self.pile = pile
        self._on_change(Chips(sum(pile)))


def _draw_chip(value: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
    box = button.box
    lift = -2 if state.pressed else (3 if state.hovered and not button.disabled_reason else 0)
    has_key = button.caption and not device.is_pad
    at = box.centerx, (box.top + chips.IN_THE_RACK / 2 + 1 if has_key else box.centery) - lift
    picture = chips.picture(value, canvas.pixels(chips.IN_THE_RACK))
    if button.disabled_reason:
        picture = picture.copy()
        picture.set_alpha(80)
    canvas.image(picture, at)
    if button.primary:
        canvas.dot(at, chips.IN_THE_RACK / 2 + 4, None, theme.GOLD)
    if has_key:
        canvas.text(f"key {button.caption}", (box.centerx, box.bottom - 10), theme.FINE)
