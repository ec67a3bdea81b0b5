"""A line chart."""

import math
from collections.abc import Callable, Sequence

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box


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
    plot = Box(box.left + 84, box.top + 10, box.width - 92, box.height - 46)

    def height_of(value: float) -> float:
        return plot.bottom - plot.height * (value - low) / (high - low)

    for level in (low, (low + high) / 2, high):
        canvas.fill(Box(plot.left, height_of(level), plot.width, 1), theme.NAVY_LIT)
        canvas.text(label(level), (plot.left - 10, height_of(level)), theme.FINE, "right", 74)
    step = plot.width / (len(values) - 1)
    points = [(plot.left + place * step, height_of(value)) for place, value in enumerate(values)]
    canvas.polyline(points, theme.GOLD)
    canvas.dot(points[-1], 5, theme.GOLD)
    canvas.text(ends[0], (plot.left, plot.bottom + 22), theme.FINE, "left")
    canvas.text(ends[1], (plot.right, plot.bottom + 22), theme.FINE, "right")
