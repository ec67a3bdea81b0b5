"""Smooth shapes. pygame's own rounded rectangles are jagged, so these go through SVG."""

import io
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.kit.assets import asset
from game.ui.kit.cache import cached
from game.ui.kit.theme import Backdrop, Colour

Size = tuple[int, int]
_SMALL_PANEL = 32_000
"""In pixels. Below this, one blit is much quicker than two and three fills."""
_WALLPAPER = (13, 13, 13)
"""The light that its pattern adds."""


def clear(size: Size, tint: Colour = (0, 0, 0)) -> Surface:
    """A transparent surface. Its `tint` is what bleeds into edges when it is scaled."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*tint, 0))
    return surface


def packed(picture: Surface) -> Surface:
    """A copy that is quicker to blit, as its solid runs need no blending, but slow to transform."""
    copy = picture.copy()
    copy.set_alpha(255, pygame.RLEACCEL)
    return copy


def svg(text: str, size: Size) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), size).convert_alpha()


def svg_file(name: str, size: Size, colour: Colour | None = None) -> Surface:
    text = asset(f"art/{name}.svg").read_text(encoding="utf-8")
    return svg(text.replace("currentColor", paint(colour)), size)


def paint(colour: Colour | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour) if colour else "none"


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, _ = pygame.Color(first).lerp(second, share)
    return red, green, blue


def rounded(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None = None, line: float = 0
) -> Surface:
    width, height = size
    radius = min(radius, width // 2, height // 2)
    return svg(
        f'<svg width="{width}" height="{height}"><rect x="{line / 2}" y="{line / 2}"'
        f' width="{width - line}" height="{height - line}" rx="{radius - line / 2}"'
        f' fill="{paint(fill)}" stroke="{paint(edge)}" stroke-width="{line}"/></svg>',
        size,
    )


@cached(64)
def _panel(size: Size, radius: int, fill: Colour | None, edge: Colour | None, line: int) -> Surface:
    return packed(rounded(size, radius, fill, edge, line))


def draw_rounded(
    surface: Surface, rect: Rect, radius: int, fill: Colour | None, edge: Colour | None, line: int
) -> None:
    """A large one is two caps with plain fills between: a picture of it would take megabytes."""
    cap = radius + line + 1
    if rect.height < 3 * cap or rect.width * rect.height < _SMALL_PANEL:
        surface.blit(_panel(rect.size, radius, fill, edge, line), rect)
        return
    caps = _panel((rect.width, 2 * cap), radius, fill, edge, line)
    surface.blit(caps, rect, (0, 0, rect.width, cap))
    surface.blit(caps, (rect.x, rect.bottom - cap), (0, cap, rect.width, cap))
    middle = rect.inflate(0, -2 * cap)
    parts = [(fill, middle)]
    parts += [(edge, Rect(x, middle.y, line, middle.height)) for x in (rect.x, rect.right - line)]
    for colour, part in parts:
        if colour:  # fill() would shift a part that starts off the surface, not cut it
            surface.fill(colour, part.clip(surface.get_rect()))


def blurred(shape: Surface, spread: int, colour: Colour, strength: int = 255) -> Surface:
    """A soft silhouette, `spread` pixels larger on every side. Blurs a small copy, for speed."""
    size = shape.width + 2 * spread, shape.height + 2 * spread
    padded = clear(size)
    padded.blit(shape, (spread, spread))
    shrink = max(1.0, spread / 4)
    small = pygame.transform.smoothscale(padded, (size[0] / shrink + 1, size[1] / shrink + 1))
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 1)
    small.fill((0, 0, 0, strength), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return pygame.transform.smoothscale(small, size)


@cached(1)
def backdrop(size: Size, colours: Backdrop) -> Surface:
    return pool_of_light(size, colours)


def pool_of_light(size: Size, colours: Backdrop) -> Surface:
    """With a fine grain that hides the steps of the gradient."""
    centre = pygame.Color(colours.centre)
    stops = ""
    for far in (step / 10 for step in range(11)):
        shade = centre.lerp(colours.rim, far * far * (3 - 2 * far))
        stops += f'<stop offset="{far}" stop-color="{shade.hex[:7]}"/>'
    pool = svg(
        '<svg width="320" height="320"><radialGradient id="g" gradientUnits="userSpaceOnUse"'
        f' cx="160" cy="142" r="236">{stops}</radialGradient>'
        '<rect x="-9" y="-9" width="340" height="340" fill="url(#g)"/></svg>',
        (160, 160),
    )
    # Smoothing is slow, and the shade hardly changes within four pixels.
    quarter = pygame.transform.smoothscale(pool.convert(32), (size[0] // 4 + 1, size[1] // 4 + 1))
    picture = Surface(size)
    pygame.transform.scale(quarter, size, picture)
    tile = max(32, min(size) // 8) if colours.wallpaper else 128
    noise = Random(17).randbytes(tile * tile)
    grain = pygame.image.frombytes(noise, (tile, tile), "P")
    grain.set_palette([(level % 4,) * 3 for level in range(256)])
    grain = grain.convert(32)
    if colours.wallpaper:  # it rides on the grain, and so costs next to nothing
        grain.blit(svg_file(f"wallpaper/{colours.wallpaper}", grain.size, _WALLPAPER))
    places = [(x, y) for x in range(0, size[0], tile) for y in range(0, size[1], tile)]
    picture.fblits([(grain, place) for place in places], pygame.BLEND_RGB_ADD)
    return picture
