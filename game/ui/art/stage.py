"""The room around a dealer: a furnished wall, and the table in front of it."""

import math
import re
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.kit import shapes
from game.ui.kit.assets import asset
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Backdrop, Colour

SAG, RAIL = 44, 22
"""How far the rail curves down at its ends, and its thickness."""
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
    room = Surface(size)
    room.blit(_wall((size[0], edge + round((SAG + RAIL) * scale)), stage, scale))
    _paint_table(room, stage, edge, scale)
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


def _paint_table(room: Surface, stage: Stage, edge: int, scale: float) -> None:
    (width, height), sag, rail = room.size, round(SAG * scale), RAIL * scale
    felt, deep = shapes.pool_of_light((width, height - edge), stage.felt), sag + round(2 * rail)

    def curve(down: float) -> str:
        return f"M0 {sag + down}Q{width / 2} {down - sag} {width} {sag + down}"

    def drawn(paths: str) -> Surface:
        return shapes.svg(f'<svg width="{width}" height="{deep}">{paths}</svg>', (width, deep))

    strip = drawn(f'<path d="{curve(rail / 2)}V{deep}H0Z" fill="#fff"/>')
    strip.blit(felt, special_flags=pygame.BLEND_RGB_MULT)
    bands = (
        (0.5, 1, "#0b1020"),
        (0.55, 0.8, shapes.paint(stage.rail)),
        (0.35, 0.15, shapes.paint(shapes.mixed(stage.rail, (255, 220, 170), 0.25))),
        (1, 0.14, "#ffc845"),
    )
    lines = (
        f'<path d="{curve(down * rail)}" fill="none" stroke="{paint}"'
        f' stroke-width="{thick * rail}"/>'
        for down, thick, paint in bands
    )
    room.blits([(strip, (0, edge)), (drawn("".join(lines)), (0, edge))])
    room.blit(felt, (0, edge + deep), (0, deep, width, height))
