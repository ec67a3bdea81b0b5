"""Pictures on a disc with a ring, such as charms and faces."""

import pygame
from pygame import Surface

from game.ui.art import cast
from game.ui.kit import shapes
from game.ui.kit.cache import cached
from game.ui.kit.theme import Colour


@cached(80)
def medallion(
    name: str, pixels: int, disc: Colour, ring: Colour, share: float = 1, dim: bool = False
) -> Surface:
    inner = round(pixels * share)
    whole = _framed(shapes.svg_file(name, (inner, inner)), pixels, disc, ring)
    if dim:
        whole.fill((90, 90, 110, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return whole


@cached(36)
def cameo(id: str, pixels: int, disc: Colour, ring: Colour, mood: str = "idle") -> Surface:
    """One of the cast."""
    return _framed(cast.portrait(id, pixels, mood), pixels, disc, ring)


def _framed(picture: Surface, pixels: int, disc: Colour, ring: Colour) -> Surface:
    size = pixels, pixels
    whole = shapes.rounded(size, pixels, disc)
    whole.blit(picture, picture.get_rect(center=whole.get_rect().center))
    whole.blit(shapes.rounded(size, pixels, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MIN)
    whole.blit(shapes.rounded(size, pixels, None, ring, max(2, pixels // 28)))
    return whole
