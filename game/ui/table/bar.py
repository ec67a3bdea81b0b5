"""The table's bottom bar. Where it is narrow, its figures stand on a ledge above the buttons."""

from game.core import Chips
from game.ui import chrome
from game.ui.kit import theme
from game.ui.kit.button import TALL
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import (
    BOTTOM_BAR,
    DESIGN_WIDTH,
    GAP,
    TIGHT,
    TOP_BAR,
    Align,
    Box,
    centred,
    row,
)
from game.ui.kit.theme import Colour

UPRIGHT_TABLE = 960
"""A table's `upright_width`."""
_LEDGE = 56
_MOVE, _MAIN = 134, 170


def ledge(window: Box) -> float:
    return _LEDGE * (window.width < DESIGN_WIDTH - _MOVE)


def above(window: Box) -> Box:
    """The room between this bar and the top one."""
    return Box(0, TOP_BAR, window.width, window.height - TOP_BAR - BOTTOM_BAR - ledge(window))


def lay_out(canvas: Canvas, moves: int) -> list[Box]:
    """The room for so many `moves`, and the place of the main button."""
    widths = [max(moves, 3) * (_MOVE + TIGHT), _MAIN]
    margin = GAP if ledge(canvas.box) else chrome.FIGURE_ROOM
    across = min(sum(widths) + GAP, canvas.box.width - 2 * margin)
    return row(centred(*chrome.bar_middle(canvas), across, TALL), widths, GAP)


def draw(canvas: Canvas) -> None:
    chrome.draw_bottom_bar(canvas, ledge(canvas.box))


def draw_figure(
    canvas: Canvas, side: Align, caption: str, figure: str, colour: Colour = theme.GOLD
) -> None:
    chrome.draw_figure(canvas, side, caption, figure, colour, ledge(canvas.box))


def draw_chips(canvas: Canvas, bankroll: Chips, visit_net: Chips) -> None:
    chrome.draw_chips(canvas, bankroll, visit_net, ledge(canvas.box))
