"""Boxes, in design units: the window is at least 1280 by 720 of them, whatever its pixels."""

from collections.abc import Sequence

import pygame

Box = pygame.FRect

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 720
TOP_BAR, BOTTOM_BAR = 46, 92
CARD_ASPECT = 1.4
SMALL_CARD = 66
INDEX_SHARE = 0.235
"""How much of a card's width must show for its rank and suit to be read."""


def centred(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def row(box: Box, shares: int | Sequence[float], gap: float = 10) -> list[Box]:
    """Cut a box from left to right, into equal parts or by the given shares."""
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (box.width - gap * (len(weights) - 1)) / sum(weights)
    parts, left = [], box.left
    for weight in weights:
        parts.append(Box(left, box.top, weight * unit, box.height))
        left += weight * unit + gap
    return parts


def column(box: Box, shares: int | Sequence[float], gap: float = 10) -> list[Box]:
    """Cut a box from top to bottom."""
    turned = row(Box(box.top, box.left, box.height, box.width), shares, gap)
    return [Box(part.top, part.left, part.height, part.width) for part in turned]


def grid(box: Box, columns: int, rows: int, gap: float = 10) -> list[Box]:
    return [cell for line in column(box, rows, gap) for cell in row(line, columns, gap)]


def at_most(box: Box, width: float, height: float) -> Box:
    return centred(*box.center, min(box.width, width), min(box.height, height))


def fan(count: int, box: Box, card_width: float, spacing: float) -> list[Box]:
    """Cards across the middle of a box, `spacing` card widths apart if there is room.

    They close up until only their indices show, and after that they shrink.
    """
    gaps = max(count - 1, 0)
    width = min(card_width, box.height / CARD_ASPECT, box.width / (1 + gaps * INDEX_SHARE))
    step = min(spacing * width, (box.width - width) / gaps) if gaps else 0
    first = box.centerx - step * gaps / 2
    return [
        centred(first + n * step, box.centery, width, width * CARD_ASPECT) for n in range(count)
    ]
