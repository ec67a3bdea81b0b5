"""A blackjack table's room: the carpet, the rail and the felt, in each table's own colours."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art.stage import Stage
from game.ui.kit import shapes
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.shapes import mixed
from game.ui.kit.theme import Backdrop, Colour

RAIL = 30
_CARPET = (20, 14, 34)


class Cloth(NamedTuple):
    """The felts are dark enough for gold lettering to keep a contrast of 4.5 to 1."""

    felt: Colour
    rail: Colour
    dealer: str
    """Who works here."""

    @property
    def shadow(self) -> Colour:
        return mixed(self.felt, (2, 6, 16), 0.62)

    @property
    def print(self) -> Colour:
        """For the lines and words on the felt, which must not outshine the totals."""
        return mixed(self.felt, (255, 250, 230), 0.62)

    @property
    def stage(self) -> Stage:
        wall = Backdrop(mixed(self.felt, (70, 22, 66), 0.78), _CARPET)
        return Stage(wall, "casino", Backdrop(self.felt, self.shadow), self.rail)


_WALNUT, _BLACK, _OXBLOOD, _TAN = (104, 58, 34), (38, 36, 46), (108, 30, 38), (150, 104, 58)
CLOTHS = {
    "Open House": Cloth((12, 92, 104), _TAN, "ruby"),
    "Classic": Cloth((11, 98, 77), _WALNUT, "moses"),
    "Casino": Cloth((22, 68, 134), _BLACK, "felix"),
    "Custom": Cloth((78, 50, 126), _WALNUT, "ruby"),
    "Strip": Cloth((118, 32, 92), _BLACK, "felix"),
    "High Limit": Cloth((44, 48, 60), _OXBLOOD, "moses"),
    "Double Deck": Cloth((54, 92, 40), _OXBLOOD, "ruby"),
    "Reno": Cloth((112, 66, 28), _BLACK, "moses"),
    "Atlantic City": Cloth((10, 84, 120), _WALNUT, "ruby"),
    "Europe": Cloth((102, 28, 50), _WALNUT, "felix"),
    "Macau": Cloth((140, 28, 26), _TAN, "moses"),
}


def cloth_of(table_name: str) -> Cloth:
    return CLOTHS.get(table_name, CLOTHS["Custom"])


def draw_table(canvas: Canvas, cloth: Cloth, felt: Box) -> None:
    """For a drill, with no dealer. Only `felt` is painted, and the rail curves along its bottom."""
    cloth = cloth._replace(felt=canvas.dimmed(cloth.felt))
    rect = canvas.rect(felt).inflate(0, 2)
    canvas.surface.blit(_whole(rect.size, cloth, canvas.pixels(RAIL)), rect)


def draw_thumbnail(canvas: Canvas, box: Box, cloth: Cloth) -> None:
    rect = canvas.rect(box)
    canvas.surface.blit(_thumbnail(rect.size, cloth, canvas.pixels(12)), rect)


@cached(1)
def _whole(size: shapes.Size, cloth: Cloth, rail: int) -> Surface:
    return _painted(size, cloth, rail)


@cached(12)
def _thumbnail(size: shapes.Size, cloth: Cloth, rail: int) -> Surface:
    picture = _painted(size, cloth, rail).convert_alpha()
    picture.blit(shapes.rounded(size, rail, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def _painted(size: shapes.Size, cloth: Cloth, rail: int) -> Surface:
    picture = shapes.pool_of_light(size, Backdrop(cloth.felt, cloth.shadow))
    width, rise = size[0], 3 * rail
    height = rise + 2 * rail

    def curve(down: float) -> str:
        """Flat in the middle, where the hands lie, and turning up at the ends."""
        top, low = down * rail, rise + (down + 1) * rail
        left = f"M{-rail} {top}C{width * 0.01} {low} {width * 0.06} {low} {width / 2} {low}"
        return f"{left}S{width * 0.99} {low} {width + rail} {top}"

    def band(down: float, thick: float, colour: Colour, opacity: float = 1) -> str:
        paint = f'stroke="{shapes.paint(colour)}" stroke-opacity="{opacity}"'
        return f'<path d="{curve(down)}" fill="none" stroke-width="{thick * rail}" {paint}/>'

    white, black = (255, 240, 220), (0, 0, 0)
    layers = (
        f'<path d="{curve(0.5)}V{height}H{-rail}Z" fill="{shapes.paint(_CARPET)}"/>',
        band(0.5, 1.5, black, 0.22),
        band(0.5, 1, cloth.rail),
        band(0.86, 0.3, black, 0.3),
        band(0.34, 0.3, white, 0.1),
        band(0.3, 0.08, white, 0.22),
        band(0.02, 0.07, (255, 200, 69)),
    )
    drawing = f'<svg width="{width}" height="{height}">{"".join(layers)}</svg>'
    picture.blit(shapes.svg(drawing, (width, height)), (0, size[1] - height))
    return picture
