"""Pictures on a disc with a ring, such as the faces at a table."""

import pygame
from pygame import Surface

from game.ui.kit import shapes, theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point
from game.ui.kit.theme import Colour


@cached(80)
def medallion(
    name: str, pixels: int, disc: Colour, ring: Colour, share: float = 1, dim: bool = False
) -> Surface:
    size, inner = (pixels, pixels), round(pixels * share)
    whole = shapes.rounded(size, pixels, disc)
    picture = shapes.svg_file(name, (inner, inner))
    whole.blit(picture, picture.get_rect(center=whole.get_rect().center))
    whole.blit(shapes.rounded(size, pixels, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MIN)
    whole.blit(shapes.rounded(size, pixels, None, ring, max(2, pixels // 28)))
    if dim:
        whole.fill((90, 90, 110, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return whole


PLAYERS = ("Mabel", "Otis", "Priya", "Kenji")


def draw_player(canvas: Canvas, seat: int, centre: Point, diameter: float) -> None:
    name, pixels = f"people/{PLAYERS[seat].lower()}", canvas.pixels(diameter)
    canvas.image(medallion(name, pixels, theme.NAVY_LIT, theme.CREAM), centre)


def draw_dealer(canvas: Canvas, which: int, centre: Point, diameter: float) -> None:
    name, pixels = f"people/dealer-{which}", canvas.pixels(diameter)
    canvas.image(medallion(name, pixels, theme.NAVY_LIT, theme.GOLD), centre)
