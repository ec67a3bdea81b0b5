"""Where the parts of a video poker machine go, in a window of any shape."""

from typing import NamedTuple

from game.ui import chrome
from game.ui.art.cabinet import CabinetLayout
from game.ui.art.cards import CARD_ASPECT, fan
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, at_most, column, row

_UPRIGHT = 900
"""From this height on, the pay table goes above the cards."""
_WIDEST, _STAGE_WIDTH, _STAGE_HEIGHT = 1560, 670, 404
_HEAD, _LINE, _HEADROOM, _PLATES, _COACH = 48, 28, 24, 42, 94
_CARDS_ACROSS = 5.5


class MachineLayout(NamedTuple):
    frame: CabinetLayout
    pays: Box
    head: Box
    line: Box
    cards: list[Box]
    plates: list[Box]
    coach: Box
    zoom: float
    """How much larger than in the smallest window the cards' half of the screen is."""


def lay_out(canvas: Canvas, top: float) -> MachineLayout:
    """The cabinet stands on the bottom bar, and reaches up to `top`."""
    floor = chrome.between_bars(canvas)
    body = at_most(Box(8, top, floor.width - 16, floor.bottom - top), _WIDEST, floor.height)
    is_upright = body.height >= _UPRIGHT
    trim = min(1.5, body.height / 1000 + 0.1) if is_upright else 1
    inside = body.inflate(-76 * trim, -22 * trim).move(0, 3 * trim)
    sign = min(body.height * 0.15, 300) if is_upright else 84 + (body.height - 524) * 0.28
    marquee, screen = column(inside, [sign, inside.height - sign - 10 * trim], 10 * trim)
    glass = screen.inflate(-20 * trim, -18 * trim)
    if is_upright:
        tall = min(glass.height * 0.52, glass.width / _STAGE_WIDTH * _STAGE_HEIGHT * 1.15)
        pays, stage = column(glass, [glass.height - tall, tall], 12 * trim)
    else:
        pays, stage = row(glass, [490, _STAGE_WIDTH], 14)
    frame = CabinetLayout(floor, body, marquee.inflate(28 * trim, 0), screen, trim)
    return _with_stage(frame, pays, stage)


def _with_stage(frame: CabinetLayout, pays: Box, stage: Box) -> MachineLayout:
    zoom = max(1, min(stage.width / _STAGE_WIDTH, stage.height / _STAGE_HEIGHT))
    words = zoom * (_HEAD + _LINE + _HEADROOM + _PLATES + _COACH)
    tall = min(stage.height - words, stage.width / _CARDS_ACROSS * CARD_ASPECT)
    gap = (stage.height - words - tall) / 3
    above = [_HEAD * zoom, _LINE * zoom + gap, _HEADROOM * zoom + gap]
    parts = column(stage, [*above, tall, _PLATES * zoom + gap, _COACH * zoom], 0)
    head, line, _, middle, under, coach = parts
    cards = fan(5, middle, middle.width, min(1.3, (middle.width * CARD_ASPECT / tall - 1.08) / 4))
    plates = [Box(card.left, under.top + 7 * zoom, card.width, 28 * zoom) for card in cards]
    return MachineLayout(frame, pays, head, line, cards, plates, coach, zoom)
