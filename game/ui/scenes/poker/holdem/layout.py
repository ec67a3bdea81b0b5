"""Where things go at the Hold'em table. It takes the whole window, wide or tall."""

from functools import lru_cache
from typing import NamedTuple

from game.core.poker.holdem import FULL_BOARD
from game.ui.art.cards import fan
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, grid, row

_SIDE, _HEAD, _FOOT = 290, 104, 22
_SEAT_WIDTH, _SEAT_HEIGHT = 400, 116
"""The least that a seat needs."""
_TALL = 1000


class HoldemLayout(NamedTuple):
    zoom: float
    """Of the type in `street`, `choices` and `foot`."""
    street: Box
    board: list[Box]
    choices: Box
    seats: list[Box]
    foot: Box


@lru_cache(4)
def table_layout(room: tuple[float, ...], players: int) -> HoldemLayout:
    whole = at_most(Box(room), 2100, 2400)
    is_tall = whole.height > _TALL
    zoom = 1.15 if whole.width > 1600 or whole.height > 700 else 1
    if is_tall:
        zoom = min(1.6, whole.width / 775)
    least = _HEAD * zoom + (whole.height * 0.16 if is_tall else 0)
    free = whole.height - _FOOT * zoom - 2 * TIGHT
    columns = max((3, 2, 1), key=lambda n: _roominess(whole.width, free - least, players, n))
    rows = -(-players // columns)
    width = whole.width / columns
    height = min(free - least, rows * min(width * 0.45, 400))
    if not is_tall:
        height = min(height, max(free * 0.72, rows * (_SEAT_HEIGHT + 7)))
    top_height = min(free - height, _HEAD * zoom + 340 if is_tall else 260)
    used = at_most(whole, whole.width, whole.height - (free - height - top_height))
    top, seats, foot = column(used, [top_height, height, _FOOT * zoom], TIGHT)
    if is_tall:
        head, board = column(top, [_HEAD * zoom, top.height - _HEAD * zoom], 0)
        street, choices = row(head, 2, WIDE)
    else:
        side = _SIDE * zoom
        street, board, choices = row(top, [side, top.width - 2 * (side + GAP), side], GAP)
    board = board.inflate(0, -TIGHT * zoom * zoom)
    boxes = grid(seats, columns, rows, 8)[:players]
    for box in boxes[(rows - 1) * columns :]:
        box.x += (rows * columns - players) * (width + 8 / columns) / 2
    cards = fan(FULL_BOARD, board, board.width / 5.4, 1.08)
    return HoldemLayout(
        zoom, street, cards, at_most(choices, choices.width, 100 * zoom), boxes, foot
    )


def _roominess(width: float, height: float, players: int, columns: int) -> float:
    rows = -(-players // columns)
    return min(width / columns / _SEAT_WIDTH, height / rows / (1.4 * _SEAT_HEIGHT))
