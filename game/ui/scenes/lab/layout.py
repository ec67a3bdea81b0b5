"""Where the lab's parts go."""

from typing import NamedTuple

from game.ui import chrome
from game.ui.kit.button import TALL
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, Box, column, row

_SIDE, _VERDICT, _FIGURES, _SUGGEST = 326, 62, 144, 174


class Layout(NamedTuple):
    game: Box
    suggest: Box
    adopt: Box
    verdict: Box
    figures: list[Box]
    counts: Box
    trip: Box


def lay_out(canvas: Canvas) -> Layout:
    if canvas.is_tall:
        return _upright(chrome.body(canvas, bottom_bar=False, tallest=1400))
    body = chrome.body(canvas, bottom_bar=False)
    side, rest = row(body, [_SIDE, body.width - _SIDE - GAP], GAP)
    spare = body.height - 2 * GAP
    game, suggest, adopt = column(side, [spare - _SUGGEST - TALL, _SUGGEST, TALL], GAP)
    verdict, figures, plots = column(rest, [_VERDICT, _FIGURES, spare - _VERDICT - _FIGURES], GAP)
    counts, trip = row(plots, [2.2, 1], GAP)
    return Layout(game, suggest, adopt, verdict, row(figures, 4, GAP), counts, trip)


def _upright(body: Box) -> Layout:
    """The ramp has the whole width, and the dials stand beneath it."""
    spare = body.height - 3 * GAP - _VERDICT - _FIGURES
    verdict, figures, counts, foot = column(
        body, [_VERDICT, _FIGURES, 0.42 * spare, 0.58 * spare], GAP
    )
    game, rest = row(foot, [2, 3], GAP)
    plot = rest.height - 2 * GAP - _SUGGEST - TALL
    trip, suggest, adopt = column(rest, [plot, _SUGGEST, TALL], GAP)
    return Layout(game, suggest, adopt, verdict, row(figures, 4, GAP), counts, trip)
