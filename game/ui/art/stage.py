"""The room around a dealer: a furnished wall, and the table in front of it."""

import math
import re
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.kit import shapes, theme
from game.ui.kit.assets import asset
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Backdrop, Colour

SAG, RAIL = 44, 22
"""How far the rail curves down at its ends, and its thickness."""
_STEP = 32
_SCENERY = Box(0, 0, 1920, 320)


class Stage(NamedTuple):
    wall: Backdrop
    scenery: str
    """A picture in `assets/art/rooms`."""
    felt: Backdrop
    rail: Colour = (99, 57, 31)


def draw_stage(canvas: Canvas, stage: Stage, edge: float) -> None:
    """`edge` is the table's far one, in the middle of the window."""
    if canvas.vision.high_contrast:
        wall, felt = canvas.dimmed_pool(stage.wall), canvas.dimmed_pool(stage.felt)
        stage = Stage(wall, "", felt, canvas.dimmed(stage.rail))
    canvas.surface.blit(_painted(canvas.surface.size, stage, canvas.pixels(edge), canvas.scale))


def across_the_felt(window: Box, edge: float, hub_y: float, way: Vector2) -> Vector2:
    """Where a line from the middle of the felt meets the rail, which is a parabola."""
    bend = max(1e-9, SAG * (2 * way.x / window.width) ** 2)
    length = (way.y + math.sqrt(way.y**2 + 4 * bend * (hub_y - edge - RAIL - 2))) / (2 * bend)
    return Vector2(window.centerx, hub_y) + way * min(length, window.width + window.height)


def rail_at(window: Box, edge: float, x: float) -> float:
    """The middle of the rail."""
    return edge + RAIL / 2 + SAG * (2 * x / window.width - 1) ** 2


@cached(1)
def _painted(size: shapes.Size, stage: Stage, edge: int, scale: float) -> Surface:
    room = shapes.pool_of_light(size, stage.felt)
    wall = _wall((size[0], edge + round((SAG + RAIL) * scale)), stage, scale)
    window = Box((0, 0), size)
    for x in range(0, size[0], _STEP):  # the rail hides the steps
        height = edge + scale * rail_at(window, 0, x + _STEP / 2)
        room.blit(wall, (x, 0), (x, 0, _STEP, height))
    room.blit(_rail(size[0], stage.rail, scale), (0, edge))
    return room


def _wall(size: shapes.Size, stage: Stage, scale: float) -> Surface:
    """Painted at half size: that is quicker, and the blur sets it back from the table."""
    small = size[0] // 2, size[1] // 2
    wall = shapes.pool_of_light(small, stage.wall)
    if stage.scenery:
        unit = max(scale, size[0] / _SCENERY.width, size[1] / _SCENERY.height)
        view = Box(0, 0, size[0] / unit, size[1] / unit).move_to(midbottom=_SCENERY.midbottom)
        drawing = asset(f"art/rooms/{stage.scenery}.svg").read_text(encoding="utf-8")
        head = f'<svg width="{small[0]}" height="{small[1]}" viewBox="{" ".join(map(str, view))}">'
        wall.blit(shapes.svg(re.sub("<svg[^>]*>", head, drawing), small))
    return pygame.transform.smoothscale(wall, size)


def _rail(width: int, wood: Colour, scale: float) -> Surface:
    sag, rail = SAG * scale, RAIL * scale
    bands = (
        (0.5, 1, theme.INK),
        (0.55, 0.8, wood),
        (0.35, 0.15, shapes.mixed(wood, (255, 220, 170), 0.25)),
        (1, 0.14, theme.GOLD),
    )
    paths = "".join(
        f'<path d="M0 {sag + down * rail}q{width / 2} {-2 * sag} {width} 0" fill="none"'
        f' stroke="{shapes.paint(colour)}" stroke-width="{thick * rail}"/>'
        for down, thick, colour in bands
    )
    deep = round(sag + 1.2 * rail)
    return shapes.svg(f'<svg width="{width}" height="{deep}">{paths}</svg>', (width, deep))
