"""How the history's screens share the window."""

from game.ui import chrome
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, Box, column, row


def halves(canvas: Canvas) -> list[Box]:
    """Room for figures, and for a list: beside them, or in a tall window beneath."""
    body = chrome.body(canvas, bottom_bar=False, tallest=1800 if canvas.is_tall else 1000)
    return column(body, 2, GAP) if canvas.is_tall else row(body, [10, 7], GAP)
