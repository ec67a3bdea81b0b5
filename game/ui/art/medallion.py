"""A picture on a disc with a ring."""

import pygame
from pygame import Surface

from game.ui.kit import shapes
from game.ui.kit.cache import Strokes, cached_in_strokes
from game.ui.kit.theme import Colour


@cached_in_strokes(80)
def medallion(
    name: str, pixels: int, disc: Colour, ring: Colour, share: float = 1, dim: bool = False
) -> Strokes[Surface]:
    size, inner = (pixels, pixels), round(pixels * share)
    whole = shapes.rounded(size, pixels, disc)
    yield
    picture = shapes.svg_file(name, (inner, inner))
    yield
    whole.blit(picture, picture.get_rect(center=whole.get_rect().center))
    whole.blit(shapes.rounded(size, pixels, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MIN)
    yield
    whole.blit(shapes.rounded(size, pixels, None, ring, max(2, pixels // 28)))
    if dim:
        whole.fill((90, 90, 110, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return whole
