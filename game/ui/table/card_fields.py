"""Fields for cards of the player's own, typed or pasted in any notation."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from game.core import InputError
from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.field import Field, clipboard
from game.ui.kit.inputs import Input, Intent, PadPress, Press, Shortcut, Typed, caption, device
from game.ui.kit.layout import GAP, TIGHT, Box, column
from game.ui.kit.pad_marks import PadMark

FIELD_HEIGHT, NOTE_HEIGHT = 62, 36
_SHOULDERS: dict[Shortcut, int] = {Intent.PAGE_UP: -1, Intent.PAGE_DOWN: 1}


class CardFields:
    """The text is the truth: a scene that lets cards be picked only writes them into a field."""

    def __init__(
        self,
        controls: Controls,
        fields: dict[str, Field],
        respell: Callable[[str], str],
        opened_by: str,
    ) -> None:
        """The `fields` are by label. `opened_by` is the key that leads here, which is not text."""
        self._controls, self._respell, self._opened_by = controls, respell, caption(opened_by)
        self.labels, self.all = list(fields), list(fields.values())
        self.current = 0
        self._error, self._at_fault = "", -1

    @property
    def field(self) -> Field:
        return self.all[self.current]

    @property
    def texts(self) -> list[str]:
        return [field.text for field in self.all]

    @property
    def typing(self) -> bool:
        return self._controls.focus == self.labels[self.current]

    def edit(self, place: int) -> None:
        self.current, self._controls.focus = place, self.labels[place]

    def open_by(self, key: str) -> None:
        """Start typing in the current field. The `key` that asked for it is not text."""
        self._opened_by = caption(key)
        self.edit(self.current)

    def clear(self) -> None:
        for field in self.all:
            field.set("")
        self.current = 0

    def paste(self) -> None:
        """Several hands, on lines of their own or with | between them, fill several fields."""
        parts = self._share_out(clipboard().strip())
        for field, text in zip(self.all[self.current :], parts, strict=False):
            if len(text) <= 10 * field.longest:  # any more is too much, however it is spelt
                with suppress(InputError):
                    text = self._respell(text)  # our fonts have no card characters
                    if field.text and not field.selected:
                        text = f" {text} "  # or they would run into the cards that are there
            field.insert(text)
        self.edit(self.current)

    def _share_out(self, pasted: str) -> list[str]:
        """A text for each field, from the current one on."""
        parts = re.split(r"\||[\r\n]+", pasted)
        is_column = all(re.fullmatch(r"\s*\S{0,3}\s*", part) for part in parts)  # of single cards
        return [pasted] if is_column or len(parts) > len(self.all) - self.current else parts

    def handle(self, what: Input, otherwise: Callable[[Input], None]) -> None:
        if isinstance(what, Typed) and what.text.upper() == self._opened_by:
            return
        if isinstance(what, Press):
            self._opened_by = ""
        before = self.texts
        if what == Press(Intent.PASTE):
            self.paste()
        elif isinstance(what, PadPress) and what.shortcut in _SHOULDERS:
            self.current = (self.current + _SHOULDERS[what.shortcut]) % len(self.all)
        elif not (self.typing and self.field.handle(what)):
            otherwise(what)
        # A pad's focus passes over other fields on its way to the cards.
        if self._controls.focus in self.labels and not device.is_pad:
            self.current = self.labels.index(self._controls.focus)
        if before != self.texts:
            self.forgive()

    def complain(self, place: int, error: InputError) -> None:
        """The field shows what was typed, so the message need not quote it."""
        cause = re.sub(r"""^('(\\.|[^'])*'|"(\\.|[^"])*"): """, "", str(error))
        self._error, self._at_fault = f"{self.labels[place]}: {cause}", place

    def forgive(self) -> None:
        self._error, self._at_fault = "", -1

    def buttons(self, boxes: Sequence[Box], hints: Sequence[str]) -> list[Button]:
        return [
            Button(
                label,
                label,
                partial(self.edit, place),
                box=box,
                look=partial(self._draw_field, place, hint),
            )
            for place, (label, box, hint) in enumerate(zip(self.labels, boxes, hints, strict=False))
        ]

    @property
    def pad_tip(self) -> str:
        boxes = f"  {PadMark.LB} {PadMark.RB} change the box." if len(self.all) > 1 else ""
        return f"{PadMark.A} picks a card below.{boxes}"

    def draw_note(self, canvas: Canvas, box: Box, tip: str) -> None:
        """What is wrong, or else the `tip`."""
        if self._error:
            canvas.panel(box, theme.INK, theme.PINK, 10)
            error = Line(self._error, theme.STRONG.tinted(theme.ROSE), "center")
            error.draw(canvas, box.inflate(-2 * GAP, 0))
        else:
            Line(tip, theme.NOTE, "center").draw(canvas, box)

    def _draw_field(
        self, place: int, hint: str, canvas: Canvas, button: Button, state: ButtonState
    ) -> None:
        box, current = button.box, place == self.current
        edge = theme.PINK if place == self._at_fault else theme.GOLD if current else theme.EDGE
        canvas.panel(box, theme.INK, edge, 10, 2.5 if current else 1.4)
        label, line = column(box.inflate(0, -TIGHT), [2, 3], 0)
        Line(button.label.upper(), theme.CAPTION).draw(canvas, label.inflate(-28, 0))
        self.all[place].draw(canvas, line, state.focused, hint)
