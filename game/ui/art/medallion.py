"""A picture on a disc with a ring."""

import pygame
from pygame import Surface

from game.ui.kit import shapes
from game.ui.kit.cache import cached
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
