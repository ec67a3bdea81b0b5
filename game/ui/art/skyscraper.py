"""The Tower from the street, at night. Measures are on a picture of 400 by 720."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.kit import shapes
from game.ui.kit.assets import asset
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TOP_BAR, Box, Point, centred, scaled
from game.ui.kit.shapes import Size, packed
from game.ui.kit.theme import Colour

_WIDTH, _HEIGHT, _STREET = 400, 720, 704
_WIDTHS = (348, 304, 272, 240, 204, 164)
_LEVELS = (_STREET, 596, 512, 428, 346, 268, 194)
"""Where each floor begins, and then the roof."""
_TOP = len(_WIDTHS)


def standing(canvas: Canvas, x: float, widest: float, ground: float = 0) -> Box:
    """The largest tower that fits between the top bar and the ground."""
    ground = ground or canvas.box.bottom
    width = min(widest, (ground - TOP_BAR) * _WIDTH / _HEIGHT)
    return Box(0, 0, width, width * _HEIGHT / _WIDTH).move_to(midbottom=(x, ground))


def floor_box(tower: Box, floor: int) -> Box:
    """Above the last floor there is only the crown."""
    unit = tower.width / _WIDTH
    width, top, bottom = 110, 110, _LEVELS[-1]
    if floor <= _TOP:
        width, top, bottom = _WIDTHS[floor - 1], _LEVELS[floor], _LEVELS[floor - 1]
    middle = tower.top + (top + bottom) / 2 * unit
    return centred(tower.centerx, middle, width * unit, (bottom - top) * unit)


def draw_night(canvas: Canvas, tower: Box, lit: int, clock: float = 0) -> None:
    """A backdrop: the city, and the tower with its first `lit` floors alight."""
    size, place = canvas.surface.size, canvas.rect(tower)
    canvas.surface.blit(_city(size, place.midbottom, place.height))
    for side in () if canvas.vision.high_contrast else (-1, 1):
        lean = side * 0.24 + 0.2 * math.sin(clock * (0.5 + side / 9))
        _draw_searchlight(canvas, (tower.centerx + side * tower.width / 4, tower.bottom), lean)
    canvas.surface.blit(_tower(place.size, min(lit, _TOP + 1)), place)


def _draw_searchlight(canvas: Canvas, foot: Point, lean: float) -> None:
    """In strips of added light, as pygame cannot blend a polygon."""
    x, ground = (canvas.pixels(side) for side in foot)
    strip, window = max(2, ground // 240), canvas.surface.get_rect()
    for rise in range(0, ground, strip):
        width, glow = 4 + rise * 0.17, round(4 + 26 * (1 - rise / ground))
        beam = Rect(x + rise * lean - width / 2, ground - rise - strip, width, strip)
        canvas.surface.fill((glow, glow, glow + 6), beam.clip(window), pygame.BLEND_RGB_ADD)


def draw_lift(canvas: Canvas, tower: Box, level: float) -> None:
    """The car on its way up the shaft; level 0 is the street."""
    below, unit = math.floor(level), tower.width / _WIDTH
    start, end = (floor_box(tower, n).centery if n else tower.bottom for n in (below, below + 1))
    size = canvas.pixels(100 * unit)
    canvas.image(_car(size), (tower.centerx, start + (end - start) * (level - below)))


def _rect(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>'


def _disc(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" {more}/>'


def _fade(id: str, top: float, bottom: float, *stops: tuple[str, float]) -> str:
    """A gradient down the picture, through evenly spaced colours and opacities."""
    steps = "".join(
        f'<stop offset="{n / (len(stops) - 1)}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for n, (colour, opacity) in enumerate(stops)
    )
    ends = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}"'
    return f'<linearGradient id="{id}" {ends}>{steps}</linearGradient>'


def _glow(id: str, x: float, y: float, radius: float, colour: str, strength: float) -> str:
    stops = "".join(
        f'<stop offset="{far}" stop-color="{colour}" stop-opacity="{strength * (1 - far) ** 2}"/>'
        for far in (0, 0.25, 0.5, 0.75, 1)
    )
    place = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    gradient = f'<radialGradient id="{id}" {place}>{stops}</radialGradient>'
    return gradient + _disc(x, y, radius, f"url(#{id})")


def _picture(parts: list[str], view: str, size: Size) -> Surface:
    head = f'<svg width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none">'
    return shapes.svg(head + "".join(parts) + "</svg>", size)


@cached(2)
def _tower(size: Size, lit: int) -> Surface:
    """The dark picture down to the highest floor that is alight, and the lit one below it."""
    picture, unit = shapes.clear(size), size[1] / _HEIGHT
    cut = round(unit * (0 if lit > _TOP else _LEVELS[lit] - 2 if lit else _HEIGHT))
    for name, top, height in (("dark", 0, cut), ("lit", cut, size[1] - cut)):
        if height:
            drawing = asset(f"art/skyscraper/{name}.svg").read_text(encoding="utf-8")
            view = f"{-_WIDTH / 2} {top / unit} {_WIDTH} {height / unit}"
            picture.blit(_picture(drawing.splitlines()[1:-1], view, (size[0], height)), (0, top))
    return packed(picture)


@cached(2)
def _car(size: int) -> Surface:
    return shapes.svg_file("skyscraper/car", (size, size))


def _skyline(view: Box, tallest: int, wall: Colour, lamps: float) -> Iterator[str]:
    random, x = Random(tallest), view.left
    stone, lamp = shapes.paint(wall), shapes.paint(shapes.mixed(wall, (255, 217, 138), lamps))
    while x < view.right:
        width, top = random.randint(44, 92), _STREET - random.randint(tallest // 3, tallest)
        yield _rect(x, top, width + 1, _STREET - top + 1, stone)
        yield _rect(x + width / 4, top - random.choice((0, 9, 18)), width / 2, 20, stone)
        for across, y in product(range(8, width - 9, 12), range(top + 12, _STREET - 10, 16)):
            if random.random() < 0.16:
                yield _rect(x + across, y, 4, 7, lamp)
        x += width


@cached(1)
def _city(size: Size, foot: tuple[int, int], tower_height: int) -> Surface:
    """In the tower's own measures, so that the street meets its door."""
    unit, random = tower_height / _HEIGHT, Random(17)
    view = Box(-foot[0] / unit, _HEIGHT - foot[1] / unit, size[0] / unit, size[1] / unit)
    frame, whole = " ".join(map(str, view)), view.inflate(40, 40)
    dusk = ("#080b1e", 1), ("#131540", 1), ("#2b1a56", 1), ("#58215e", 1)
    sky = [_fade("sky", view.top, _STREET, *dusk), _rect(*whole.topleft, *whole.size, "url(#sky)")]
    sky += [_glow("haze", 0, 470, 480, "#b04ad0", 0.42), _glow("moon", -150, 120, 130, "#fff", 0.3)]
    # Soft gradients are slow to paint, and lose nothing by being stretched.
    picture = pygame.transform.smoothscale(_picture(sky, frame, (360, 240)).convert(32), size)
    for _ in range(round(view.width * view.height / 7000)):
        at = random.uniform(0, size[0]), random.uniform(0, (460 - view.top) * unit)
        pygame.draw.aacircle(
            picture, (84, 86, 140), at, max(1, round(random.uniform(0.5, 1.3) * unit))
        )
    moon = ['<path d="M-148 91A29 29 0 1 0-124 134A24.7 24.7 0 0 1-148 91Z" fill="#fbf6e9"/>']
    streets = [
        *_skyline(view, 250, (34, 24, 72), 0.16),
        *_skyline(view, 130, (18, 18, 47), 0.3),
        _rect(whole.left, _STREET, whole.width, whole.height, "#080b1a"),
    ]
    for parts, box in ((moon, Box(-183, 87, 66, 66)), (streets, view.clip(whole.move_to(top=430)))):
        place = Rect(scaled(box.move(-view.x, -view.y), unit))
        picture.blit(_picture(parts, " ".join(map(str, box)), (place.w + 1, place.h + 1)), place)
    return picture
