"""Boxes, in design units: a wide window is at least 1280 by 720 of them, whatever its pixels."""

from collections.abc import Sequence
from typing import Literal

import pygame

Box = pygame.FRect
Point = tuple[float, float]
Align = Literal["left", "center", "right"]

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 720
NARROW_DESIGN = 900
"""The usual `upright_width` of a scene that can stand in one column."""
TOP_BAR, BOTTOM_BAR = 46, 92
TIGHT, GAP, WIDE = 6, 12, 20
_SHARE_TO_THE_LEFT = {"left": 0.0, "center": 0.5, "right": 1.0}


def left_of(x: float, width: float, align: Align) -> float:
    """Where something begins, if its `align` side is at `x`."""
    return x - width * _SHARE_TO_THE_LEFT[align]


def point_along(box: Box, align: Align) -> Point:
    return box.left + box.width * _SHARE_TO_THE_LEFT[align], box.centery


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


def scaled(box: Box, times: float) -> Box:
    return Box(box.x * times, box.y * times, box.w * times, box.h * times)
