"""The table's bottom bar. Where it is narrow, its figures stand on a ledge above the buttons."""

from game.core.blackjack import Action
from game.core.blackjack.chart import LETTERS
from game.ui import chrome
from game.ui.kit import theme
from game.ui.kit.button import TALL
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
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
    return _LEDGE if window.width < DESIGN_WIDTH - _MOVE else 0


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


KEYS = LETTERS | {Action.INSURE: "Y", Action.DECLINE: "N"}
ABOUT = {
    Action.HIT: "Take another card",
    Action.STAND: "Keep these cards, and let the dealer play",
    Action.DOUBLE: "Double your bet, and take exactly one more card",
    Action.SPLIT: "Play a pair as two hands, with a second bet",
    Action.SURRENDER: "Give up this hand, and keep half your bet",
    Action.INSURE: "A side bet that the dealer has blackjack",
}
# What adds to the stake is on a trigger, away from the thumb. Surrender takes the focus.
PAD = {
    Action.HIT: Intent.PAD_X,
    Action.STAND: Intent.PAD_Y,
    Action.DECLINE: Intent.PAD_Y,
    Action.DOUBLE: Intent.PAD_RT,
    Action.INSURE: Intent.PAD_RT,
    Action.SPLIT: Intent.PAD_LT,
}
