"""Rows of choices, as in a page of settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.ui.kit import theme
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, column, row

ON_OFF = {"Off": False, "On": True}


class Choice(NamedTuple):
    label: str
    about: str
    field: str
    options: Mapping[str, object]
    off: str = ""


class Form(NamedTuple):
    box: Box
    choices: Sequence[Choice]

    def buttons(self, values: object, choose: Callable[[str, Any], None]) -> list[Button]:
        """A button for each option, lit where `values` has it in the choice's field."""
        buttons = []
        for choice, line in self._lines():
            room = Box(line.right - 450, line.centery - 18, 450, 36)
            for (text, value), box in zip(
                choice.options.items(), row(room, len(choice.options), 6), strict=True
            ):
                buttons.append(
                    Button(
                        f"{choice.field}={value}",
                        text,
                        partial(choose, choice.field, value),
                        box=box,
                        look=small,
                        gold=getattr(values, choice.field) == value,
                        off=choice.off,
                        detail=choice.label,
                    )
                )
        return buttons

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, radius=18)
        for place, (choice, line) in enumerate(self._lines()):
            if place:
                canvas.fill(Box(line.topleft, (line.width, 1)), theme.NAVY)
            canvas.text(choice.label, (line.left, line.centery), theme.STRONG, "left", 190)
            about = choice.off or choice.about
            canvas.text(
                about, (line.left + 200, line.centery), theme.NOTE, "left", line.width - 666
            )

    def _lines(self) -> list[tuple[Choice, Box]]:
        boxes = column(self.box.inflate(-56, -20), len(self.choices), 0)
        return list(zip(self.choices, boxes, strict=True))
