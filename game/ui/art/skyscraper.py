"""The Tower from the street, at night. Measures are on a picture of 400 by 720."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.art.tower import palette
from game.ui.kit import shapes, theme
from game.ui.kit.cache import Strokes, cached, cached_in_strokes, scenery
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TOP_BAR, Box, centred
from game.ui.kit.shapes import Size, packed
from game.ui.kit.theme import Colour

_WIDTH, _HEIGHT, _STREET = 400, 720, 704
_WIDTHS = (348, 304, 272, 240, 204, 164)
_LEVELS = (_STREET, 596, 512, 428, 346, 268, 194)
"""Where each floor begins, and then the roof."""
_TOP = len(_WIDTHS)
_WALL, _UNLIT, _BRASS = (20, 22, 52), (40, 46, 88), "#ffc845"
_SPADE = "M0-20C6-10 18-5 18 4C18 13 7 15 2 8L6 20H-6L-2 8C-7 15-18 13-18 4C-18-5-6-10 0-20Z"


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


def draw_night(canvas: Canvas, tower: Box, lit: int) -> None:
    """A backdrop: the city, and the tower with its first `lit` floors alight."""
    size, place = canvas.surface.size, canvas.rect(tower)
    canvas.surface.blit(_city(size, place.midbottom, place.height))
    canvas.surface.blit(_tower(place.size, min(lit, _TOP + 1)), place)


def draw_lift(canvas: Canvas, tower: Box, level: float) -> None:
    """The car on its way up the shaft; level 0 is the street."""
    below, unit = math.floor(level), tower.width / _WIDTH
    start, end = (floor_box(tower, n).centery if n else tower.bottom for n in (below, below + 1))
    size = canvas.pixels(100 * unit)
    canvas.image(_car(size), (tower.centerx, start + (end - start) * (level - below)))


def _mix(colour: Colour, other: Colour, share: float) -> str:
    return shapes.paint(shapes.mixed(colour, other, share))


def _rect(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {more}/>'


def _disc(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" {more}/>'


def _line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _neon(path: str, colour: Colour, is_on: bool) -> str:
    if not is_on:
        return _line(path, _mix(_UNLIT, colour, 0.22), 2)
    tube = _mix(colour, colour, 0)
    haze = "".join(_line(path, tube, width, 0.1) for width in (20, 14, 9, 6))
    return haze + _line(path, tube, 3.2) + _line(path, _mix(colour, theme.CREAM, 0.8), 1.2)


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


def _arch(x: float, top: float, bottom: float, half: float) -> str:
    return f"M{x - half} {bottom}V{top + half}A{half} {half} 0 0 1 {x + half} {top + half}V{bottom}"


def _guest(x: float, feet: float) -> str:
    body = f"M{x - 6} {feet}V{feet - 10}Q{x} {feet - 18} {x + 6} {feet - 10}V{feet}Z"
    return f'<path d="{body}" fill="#141634"/>' + _disc(x, feet - 18.5, 3.8, "#141634")


def _window(floor: int, x: float, top: float, bottom: float, glass: str) -> str:
    """Each floor has a shape of its own."""
    middle, frame = (top + bottom) / 2, "#141634"
    match floor:
        case 2:
            diamond = f"M{x} {top}L{x + 14} {middle}L{x} {bottom}L{x - 14} {middle}Z"
            return f'<path d="{diamond}" fill="{glass}"/>' + _line(f"M{x} {top}V{bottom}", frame, 1)
        case 3:
            drapes = "".join(
                f"M{x} {top}Q{x + side * 0.2} {middle} {x + side} {middle + 8}V{top}Z"
                for side in (-13, 13)
            )
            pane = f'<path d="{_arch(x, top, bottom, 13)}Z" fill="{glass}"/>'
            return pane + f'<path d="{drapes}" fill="{frame}" fill-opacity=".5"/>'
        case 4:
            spokes = f"M{x - 9} {middle}h18M{x} {middle - 9}v18"
            spokes += f"M{x - 6} {middle - 6}l12 12M{x + 6} {middle - 6}l-12 12"
            rim = _disc(x, middle, 17, "none", f'stroke="{glass}" stroke-width="1.5"')
            return rim + _disc(x, middle, 13, glass) + _line(spokes, frame, 1.8)
        case 5:
            drink = f"M{x - 9} {middle - 9}h18l-9 11zM{x} {middle + 2}v11m-5 0h10"
            drink += f"M{x} {middle - 4}l6-11"
            return _rect(x - 16, top, 32, bottom - top, glass, 'rx="2"') + _line(drink, frame, 1.8)
    pane = f'<path d="{_arch(x, top, bottom, 12)}Z" fill="{glass}"/>'
    return pane + _line(f"M{x - 12} {top + 13}h24M{x} {top}v13", frame, 1.4)


def _floor(floor: int, is_lit: bool) -> Iterator[str]:
    colours, half = palette(floor), _WIDTHS[floor - 1] / 2
    top, bottom = _LEVELS[floor], _LEVELS[floor - 1]
    wall = _mix(_WALL, colours.centre, 0.9 if is_lit else 0.14)
    yield _fade(f"wall{floor}", top, bottom, (wall, 1), (_mix(_WALL, colours.rim, 0.3), 1))
    yield _rect(-half, top, 2 * half, bottom - top, f"url(#wall{floor})")
    light = _mix(colours.accent, theme.CREAM, 0.7), _mix(colours.accent, theme.INK, 0.08)
    dark = _mix(_UNLIT, colours.accent, 0.1), _mix(_UNLIT, theme.INK, 0.4)
    yield _fade(f"glass{floor}", top, bottom, *((c, 1) for c in (light if is_lit else dark)))
    count, random = (4, 4, 3, 2, 2, 2)[floor - 1], Random(floor)
    step, sill = (half - 28) / count, bottom - (24 if floor == 1 else 14)
    for x in (side * (22 + step * (n + 0.5)) for side in (-1, 1) for n in range(count)):
        yield _window(floor, x, top + 21, sill, f"url(#glass{floor})")
        if is_lit and floor in (1, 3, 6) and random.random() < 0.55:
            yield _guest(x + random.uniform(-4, 4), sill)
    yield _rect(-half, top, 5, bottom - top, "#fff", 'fill-opacity=".1"')
    yield _rect(half - 6, top, 6, bottom - top, "#000", 'fill-opacity=".3"')
    yield _rect(-half - 5, top - 2, 2 * half + 10, 9, "#0d1028", 'rx="2"')
    ledge = f"M{-half - 3} {top + 20}V{top + 7}H{half + 3}V{top + 20}"
    yield _neon(ledge, colours.accent, is_lit)


def _crown(is_lit: bool) -> Iterator[str]:
    roof = _LEVELS[-1]
    if is_lit:
        yield _glow("crown", 0, 128, 126, _BRASS, 0.55)
    yield _line("M0 110V62", _BRASS if is_lit else "#4a5080", 3)
    for half, rise in ((24, 100), (42, 80), (62, 58)):
        top = roof - rise
        dome = f"M{-half} {roof}V{top + half * 0.9}Q{-half} {top + 8} 0 {top}"
        dome += f"Q{half} {top + 8} {half} {top + half * 0.9}V{roof}"
        yield f'<path d="{dome}Z" fill="#191b42"/>' + _neon(dome, theme.GOLD, is_lit)
    for angle in range(-72, 73, 24):
        fill = "#ffe7a8" if is_lit else _mix(_UNLIT, theme.GOLD, 0.1)
        turn = f"translate(0 {roof - 3}) rotate({angle})"
        yield f'<path transform="{turn}" d="M-4.5-20L0-46L4.5-20Z" fill="{fill}"/>'
    sign = f'<path d="{_SPADE}" fill="#191b42"/>' + _neon(_SPADE, theme.PINK, is_lit)
    yield f'<g transform="translate(0 46)">{sign}</g>'


def _shaft() -> Iterator[str]:
    yield _rect(-17, _LEVELS[-1] + 12, 34, _STREET - _LEVELS[-1] - 12, "#0b1020", 'opacity=".88"')
    yield _line(f"M-17 {_LEVELS[-1] + 12}V650M17 {_LEVELS[-1] + 12}V650", _BRASS, 1.2, 0.6)
    for y in range(_LEVELS[-1] + 24, 650, 14):
        yield _line(f"M-8 {y + 4}L0 {y}L8 {y + 4}", _BRASS, 1, 0.22)


def _entrance() -> Iterator[str]:
    yield _glow("door", 0, 690, 90, _BRASS, 0.6)
    yield _rect(-26, 672, 52, _STREET - 672, "#fff0c4")
    yield _line(f"M-13 672V{_STREET}M0 672V{_STREET}M13 672V{_STREET}", "#9a5b32", 1.5)
    yield '<path d="M-50 658H50L60 676H-60Z" fill="#d7263d" stroke="#ffc845" stroke-width="1.5"/>'
    yield from (_disc(x, 671, 1.9, "#fff0c4") for x in range(-50, 51, 10))
    yield f'<path d="M-26 {_STREET}H26L44 {_HEIGHT}H-44Z" fill="#d7263d"/>'


def _picture(parts: list[str], view: str, size: Size) -> Surface:
    head = f'<svg width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none">'
    return shapes.svg(head + "".join(parts) + "</svg>", size)


class _Sheet:
    """A picture on which to paint in the tower's measures, a part at a time."""

    def __init__(self, picture: Surface, origin: tuple[float, float], unit: float) -> None:
        self.picture, self._origin, self._unit = picture, origin, unit

    def rect(self, box: Box) -> Rect:
        (x, y), unit = self._origin, self._unit
        left, top = round(x + box.left * unit), round(y + box.top * unit)
        return Rect(left, top, round(box.width * unit), round(box.height * unit))

    def fill(self, box: Box, colour: str) -> None:
        self.picture.fill(colour, self.rect(box).clip(self.picture.get_rect()))

    def paint(self, parts: Iterable[str], within: Rect) -> None:
        place = "translate({} {}) scale({})".format(*self._origin, self._unit)
        shapes.draw_svg(self.picture, f'<g transform="{place}">{"".join(parts)}</g>', within)


@cached_in_strokes(3)
def _tower(size: Size, lit: int) -> Strokes[Surface]:
    sheet = _Sheet(shapes.clear(size), (size[0] / 2, 0), size[1] / _HEIGHT)
    crown = sheet.rect(Box(-128, 0, 256, 256) if lit > _TOP else Box(-66, 22, 132, 176))
    half = crown.height // 2
    parts = [
        (_crown(lit > _TOP), Rect(crown.x, crown.y + down, crown.w, half)) for down in (0, half)
    ]
    for floor in range(_TOP, 0, -1):
        box = floor_box(Box(-_WIDTH / 2, 0, _WIDTH, _HEIGHT), floor)
        parts.append((_floor(floor, floor <= lit), sheet.rect(box.inflate(30, 10))))
    parts.append((_shaft(), sheet.rect(Box(-20, 200, 40, 510))))
    parts.append((_entrance(), sheet.rect(Box(-92, 598, 184, 124))))
    for part, within in parts:
        yield
        sheet.paint(part, within)
    yield
    return packed(sheet.picture)


@cached(2)
def _car(size: int) -> Surface:
    cab = f'<path d="{_arch(0, -24, 22, 15)}Z" fill="#fff6dc" stroke="{_BRASS}" stroke-width="4"/>'
    rider = f'<g transform="scale(1.4)">{_guest(0, 14.5)}</g>'
    return _picture([_glow("g", 0, 0, 50, _BRASS, 1), cab, rider], "-50 -50 100 100", (size, size))


def _skyline(sheet: _Sheet, view: Box, tallest: int, wall: Colour, lamps: float) -> None:
    random, x = Random(tallest), view.left
    stone, lamp = shapes.paint(wall), _mix(wall, (255, 217, 138), lamps)
    while x < view.right:
        width, top = random.randint(44, 92), _STREET - random.randint(tallest // 3, tallest)
        sheet.fill(Box(x, top, width + 1, _STREET - top + 1), stone)
        sheet.fill(Box(x + width / 4, top - random.choice((0, 9, 18)), width / 2, 20), stone)
        for across in range(8, width - 9, 12):
            for y in range(top + 12, _STREET - 10, 16):
                if random.random() < 0.16:
                    sheet.fill(Box(x + across, y, 4, 7), lamp)
        x += width


def _beam(sheet: _Sheet, top: float, side: int) -> Strokes[None]:
    """A searchlight, in bands that keep close to it."""
    outline = f"M{side * 90} {_STREET}L{side * 190} {top}H{side * 310}Z"
    fade = _fade("beam", top, _STREET, ("#cfe0ff", 0), ("#cfe0ff", 0.17))
    for low, high in pairwise(step / 5 for step in range(6)):
        inner, outer = 88 + 100 * low, 92 + 220 * high
        upper, lower = (
            sheet.rect(Box(side * x, _STREET + (top - _STREET) * up, 0, 0))
            for x, up in ((outer, high), (inner, low))
        )
        sheet.paint([fade, f'<path d="{outline}" fill="url(#beam)"/>'], upper.union(lower))
        yield


@scenery(1)
def _city(size: Size, foot: tuple[int, int], tower_height: int) -> Strokes[Surface]:
    """In the tower's own measures, so that the street meets its door."""
    unit, random = tower_height / _HEIGHT, Random(17)
    view = Box(-foot[0] / unit, _HEIGHT - foot[1] / unit, size[0] / unit, size[1] / unit)
    frame, whole = " ".join(map(str, view)), view.inflate(40, 40)
    dusk = ("#080b1e", 1), ("#131540", 1), ("#2b1a56", 1), ("#58215e", 1)
    sky = [_fade("sky", view.top, _STREET, *dusk), _rect(*whole.topleft, *whole.size, "url(#sky)")]
    sky += [_glow("haze", 0, 470, 480, "#b04ad0", 0.42), _glow("moon", -150, 120, 130, "#fff", 0.3)]
    # Soft gradients are slow to paint, and lose nothing by being stretched.
    small = _picture(sky, frame, (200, 200)).convert(32)
    yield
    picture = yield from shapes.blank(size)
    pygame.transform.smoothscale(small, size, picture)
    sheet = _Sheet(picture, (foot[0], foot[1] - tower_height), unit)
    for _ in range(round(view.width * view.height / 7000)):
        yield
        x, y = random.uniform(view.left, view.right), random.uniform(view.top, 460)
        star = _disc(x, y, random.uniform(0.5, 1.3), "#aab4e6", 'opacity=".4"')
        sheet.paint([star], sheet.rect(centred(x, y, 6, 6)))
    moon = "M-148 91A29 29 0 1 0-124 134A24.7 24.7 0 0 1-148 91Z"
    sheet.paint([f'<path d="{moon}" fill="#fbf6e9"/>'], sheet.rect(centred(-150, 120, 66, 66)))
    for side in (-1, 1):
        yield from _beam(sheet, view.top, side)
    _skyline(sheet, view, 250, (34, 24, 72), 0.16)
    yield
    _skyline(sheet, view, 130, (18, 18, 47), 0.3)
    sheet.fill(Box(whole.left, _STREET, whole.width, whole.height), "#080b1a")
    return picture
