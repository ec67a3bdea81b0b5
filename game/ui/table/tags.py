"""A counting system's cards, grouped by their tags."""

from functools import partial

from game.core import Card, parse_cards
from game.core.counting.systems import System
from game.ui.art.cards import CARD_ASPECT, draw_card, fan
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, Box, row

_CARDS = parse_cards("2c 3h 4s 5d 6c 7h 8s 9d Ts Jh Qc Kd As")
_CARD = 64


def tag_groups(system: System) -> dict[float, list[Card]]:
    """From the highest tag down."""
    tags = sorted({system.tag(card) for card in _CARDS}, reverse=True)
    return {tag: [card for card in _CARDS if system.tag(card) == tag] for tag in tags}


def tag_words(tag: float) -> str:
    return f"{'Add' if tag > 0 else 'Take away'} {abs(tag):g}" if tag else "Add nothing"


def draw_tags(canvas: Canvas, room: Box, system: System) -> None:
    groups = tag_groups(system)
    boxes = row(room, [len(cards) + 1.4 for cards in groups.values()], GAP)
    for (tag, cards), box in zip(groups.items(), boxes, strict=True):
        canvas.panel(box, radius=18)
        group = Drawn(_CARD * CARD_ASPECT, partial(draw_hand, cards, _CARD))
        blocks = group, Line(tag_words(tag), theme.HEADING, "center")
        draw_centred(canvas, box.inflate(-GAP, 0), blocks, 2 * GAP)


def draw_hand(
    cards: list[Card], width: float, canvas: Canvas, box: Box, spacing: float = 1.08
) -> None:
    for card, place in zip(cards, fan(len(cards), box, width, spacing), strict=True):
        draw_card(canvas, card, place)
