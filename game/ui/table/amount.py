"""Asks for some figures: typed, pasted, or picked from a row of keys."""

from collections.abc import Callable
from functools import partial

from game.core import InputError
from game.core.numbers import read_whole
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Drawn, Line
from game.ui.kit.button import Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Popup
from game.ui.kit.field import Field, clipboard
from game.ui.kit.inputs import Input, Intent, Press, Typed
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, row

_DIGITS = "1234567890"
_EDITS = (Intent.UNDO, Intent.CLEAR, Intent.SELECT_ALL)


class EntryScene(Popup[Context]):
    gap = WIDE
    keys = _DIGITS
    field_width = 260

    def __init__(
        self, asker: Screen, title: str, hint: str, text: str, take: Callable[[str], object]
    ) -> None:
        """`take` may refuse the text, with an `InputError` that says why."""
        super().__init__(asker.ctx)
        self._asker, self._title, self._hint, self._take = asker, title, hint, take
        self._field, self._error = Field(), ""
        self._field.set(text, selected=True)
        self.controls.focus = "set"

    @property
    def typing(self) -> bool:
        return True

    def show_help(self) -> None:
        self._asker.show_help()

    def handle(self, what: Input) -> None:
        """The arrows are left to move the focus, and Space may stand between thousands."""
        match what:
            case Typed(" ") if self._field.selected:
                pass
            case Typed():
                self._edit(what)
                self.controls.focus = "set"
            case Press(Intent.PASTE):
                self.handle(Typed(clipboard()))
            case Press(key) if key in _EDITS:
                self._edit(what)
            case _:
                super().handle(what)
        self.controls.focus = self.controls.focus or "set"  # a click takes it away

    def buttons(self) -> list[Button]:
        edits: dict[str, Input] = {digit: Typed(digit) for digit in self.keys}
        edits["Erase"] = Press(Intent.UNDO)
        boxes = row(self.boxes()[-2], [*[1] * len(self.keys), 2], TIGHT)
        ways = [
            Button("cancel", "Cancel", self.back, Intent.BACK),
            Button("set", "Set", self._set, primary=True, weighty=True, pad=Intent.MAIN),
        ]
        return [
            small_button(label, label, partial(self._edit, edit), box=box)
            for (label, edit), box in zip(edits.items(), boxes, strict=True)
        ] + self.at_the_foot(*ways)

    def blocks(self) -> list[Block]:
        style = theme.SMALL.tinted(theme.ROSE if self._error else theme.MUTED)
        return [
            Line(self._title, theme.FIGURE, "center"),
            Drawn(48, self._draw_field),
            Line(self._error or self._hint, style, "center"),
            Drawn(48),
        ]

    def _draw_field(self, canvas: Canvas, box: Box) -> None:
        box = at_most(box, self.field_width, box.height)
        canvas.panel(box, theme.INK, theme.EDGE, GAP)
        self._field.draw(canvas, box, True, "")

    def _edit(self, what: Input) -> None:
        self._field.handle(what)
        self._error = ""

    def _set(self) -> None:
        try:
            self._take(self._field.text)
        except InputError as error:
            self._error = str(error)
            self._field.set(self._field.text, selected=True)
        else:
            self.back()


class AmountScene(EntryScene):
    """For one whole number."""

    def __init__(
        self, asker: Screen, title: str, value: int, allowed: range, then: Callable[[int], object]
    ) -> None:
        limits = f"From {allowed[0]:,} to {allowed[-1]:,}"
        super().__init__(
            asker, title, limits, str(value), lambda text: then(read_whole(text, allowed))
        )
