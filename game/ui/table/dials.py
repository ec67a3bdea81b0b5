"""Rows that each step through one choice. A figure in a box can also be typed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.play.dial import Dial
from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.button import SHORT, Button, ButtonState, draw_body
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, at_most, column, row

_ARROW = 28


class Dials(NamedTuple):
    box: Box
    dials: Mapping[str, Dial]
    value_width: float = 104

    def buttons(
        self, choose: Callable[[str, object], None], ask: Callable[[str], None]
    ) -> list[Button]:
        buttons = []
        for name, dial, (_, less, middle, more) in self._rows():
            for way, word, box in ((-1, "less", less), (1, "more", more)):
                value = dial.turned(way)
                disabled_reason = dial.disabled_reason or (
                    "It goes no further" if value is None else ""
                )
                press, look = partial(choose, name, value), partial(_draw_arrow, way)
                box = at_most(box, _ARROW, SHORT - 4)
                buttons.append(
                    Button(
                        f"{name}:{word}",
                        "",
                        press,
                        box=box,
                        look=look,
                        disabled_reason=disabled_reason,
                    )
                )
            if dial.typed:
                box, words = (
                    at_most(middle, self.value_width - 8, SHORT - 4),
                    dial.options[dial.value],
                )
                buttons.insert(-1, Button(name, words, partial(ask, name), None, box, _draw_value))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        for _, dial, (label, _, value, _) in self._rows():
            Line(dial.label, theme.NOTE).draw(canvas, label)
            style = theme.TERM.tinted(theme.MUTED if dial.disabled_reason else theme.CREAM)
            if not dial.typed:
                Line(dial.options[dial.value], style, "center").draw(canvas, value.inflate(-6, 0))

    def _rows(self) -> list[tuple[str, Dial, list[Box]]]:
        shares = self.box.width - self.value_width - 2 * _ARROW, _ARROW, self.value_width, _ARROW
        lines = column(self.box, len(self.dials), 0)
        return [
            (name, dial, row(line, shares, 0))
            for (name, dial), line in zip(self.dials.items(), lines, strict=True)
        ]


def _draw_value(canvas: Canvas, button: Button, state: ButtonState) -> None:
    canvas.panel(button.box, theme.INK, theme.MUTED if state.hovered else theme.EDGE, 6)
    Line(button.label, theme.TERM, "center").draw(canvas, button.box.inflate(-6, 0))


def _draw_arrow(way: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, ink, _ = draw_body(canvas, button, state, _ARROW / 2)
    x, y = box.center
    points = [(x - 2 * way, y - 5), (x + 3 * way, y), (x - 2 * way, y + 5)]
    canvas.polyline(points, theme.EDGE if button.disabled_reason else ink, 2.2)
