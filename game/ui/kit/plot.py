"""A line chart."""

import math
from collections.abc import Callable, Sequence

from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Line
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box


def draw_chart(
    canvas: Canvas,
    box: Box,
    values: Sequence[float],
    label: Callable[[float], str],
    ends: tuple[str, str],
    top: float = 0,
) -> None:
    """At least two values, from left to right, with `ends` written under the first and last."""
    high = max(*values, top, 2)
    low = min(*values, high - 2)
    unit: float = 10 ** math.floor(math.log10(high - low))
    low, high = unit * math.floor(low / unit), unit * math.ceil(high / unit)
    levels = low, (low + high) / 2, high
    margin = max(canvas.measure(label(level), theme.FINE) for level in levels) + GAP
    plot = Box(box.left + margin, box.top + GAP, box.w - margin, box.h - 2 * GAP - WIDE)

    def height_of(value: float) -> float:
        return plot.bottom - plot.height * (value - low) / (high - low)

    for level in levels:
        canvas.fill(Box(plot.left, height_of(level), plot.width, 1), theme.NAVY_LIT)
        canvas.text(label(level), (plot.left - GAP, height_of(level)), theme.FINE, "right")
    step = plot.width / (len(values) - 1)
    points = [(plot.left + place * step, height_of(value)) for place, value in enumerate(values)]
    canvas.polyline(points, theme.GOLD)
    canvas.dot(points[-1], TIGHT, theme.GOLD)
    beneath = Box(plot.left, plot.bottom + GAP, plot.width, WIDE)
    Ends(Line(ends[0], theme.FINE), Line(ends[1], theme.FINE)).draw(canvas, beneath)
