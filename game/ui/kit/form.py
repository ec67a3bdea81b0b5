"""Rows of choices, as in a page of settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.button import SHORT, Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import device
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, row

ON_OFF = {"Off": False, "On": True}
_SHARES = (3, 6, 7.3)
"""Of a row: its label, what it is about, and its options."""
_NARROW = 900
"""In less width than this, what a row is about goes beneath its label."""


class Choice(NamedTuple):
    label: str
    about: str
    field: str
    options: Mapping[str, object]
    disabled_reason: str = ""


class Form(NamedTuple):
    box: Box
    choices: Sequence[Choice]

    def buttons(self, values: object, choose: Callable[[str, Any], None]) -> list[Button]:
        """A button for each option, lit where `values` has it in the choice's field."""
        buttons = []
        for choice, line in self._lines():
            room = self._cells(at_most(line, line.width, SHORT + TIGHT))[-1]
            boxes = row(room, len(choice.options), TIGHT)
            buttons += [
                small_button(
                    f"{choice.field}={value}",
                    text,
                    partial(choose, choice.field, value),
                    box=box,
                    primary=getattr(values, choice.field) == value,
                    disabled_reason=choice.disabled_reason,
                    detail=choice.label,
                )
                for (text, value), box in zip(choice.options.items(), boxes, strict=True)
            ]
        return buttons

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, radius=18)
        for place, (choice, line) in enumerate(self._lines()):
            if place:
                canvas.fill(line.move_to(height=1), theme.NAVY)
            label, about, _ = self._cells(line)
            Line(device.fit(choice.label), theme.STRONG).draw(canvas, label)
            Line(choice.disabled_reason or choice.about, theme.NOTE).draw(canvas, about)

    def _cells(self, line: Box) -> list[Box]:
        if self.box.width >= _NARROW:
            return row(line, _SHARES, GAP)
        words, options = row(line, (4, 5), GAP)
        return [*column(at_most(words, words.width, 52), 2, 0), options]

    def _lines(self) -> list[tuple[Choice, Box]]:
        boxes = column(self.box.inflate(-3 * WIDE, -WIDE), len(self.choices), 0)
        return list(zip(self.choices, boxes, strict=True))
