"""A video poker cabinet in its row on the casino floor, in each family of game's own colours."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.poker.games import game_named
from game.ui.kit import shapes, theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Point
from game.ui.kit.shapes import mixed, paint
from game.ui.kit.theme import Colour

_BLACK, _WHITE, _BRASS = (3, 4, 12), (255, 255, 255), (176, 122, 40)
_BULB, _BULB_GAP = 3.6, 22


class Livery(NamedTuple):
    """The glass is dark enough for gold lettering to keep a contrast of 4.5 to 1."""

    body: Colour
    glass: Colour
    neon: Colour
    emblem: str

    @property
    def deep(self) -> Colour:
        """For the panels on the screen."""
        return mixed(self.glass, _BLACK, 0.66)

    @property
    def rule(self) -> Colour:
        return mixed(self.glass, self.neon, 0.35)


_JACKS = Livery((168, 26, 52), (20, 44, 150), (110, 208, 255), "crown")
_LIVERIES = {
    "bonus": Livery((16, 124, 92), (8, 78, 74), (110, 255, 196), "star"),
    "double-bonus": Livery((196, 92, 20), (112, 22, 30), (255, 178, 96), "bolts"),
    "double-double-bonus": Livery((36, 76, 176), (54, 28, 126), (196, 164, 255), "gem"),
    "deuces": Livery((118, 40, 172), (102, 16, 84), (255, 140, 204), "jester"),
}


def livery_of(game_key: str) -> Livery:
    return _LIVERIES.get(game_named(game_key).family_key, _JACKS)


class CabinetLayout(NamedTuple):
    """Where the parts of a cabinet are."""

    floor: Box
    body: Box
    marquee: Box
    screen: Box
    zoom: float

    def __hash__(self) -> int:  # a `Box` has none, and a layout keys a cache
        return hash(tuple(self.body))


def draw_cabinet(canvas: Canvas, frame: CabinetLayout, livery: Livery) -> None:
    area = canvas.rect(frame.floor).inflate(0, 2)
    canvas.surface.blit(_cabinet(tuple(area), canvas.scale, frame, livery), area)


@cached(1)
def _cabinet(area: tuple[int, ...], scale: float, frame: CabinetLayout, livery: Livery) -> Surface:
    picture = Surface(area[2:])
    _Painter(picture, Rect(area), scale, frame, livery).paint()
    return picture


@cached(8)
def emblem(name: str, pixels: int) -> Surface:
    return shapes.svg_file(f"cabinet/{name}", (pixels, pixels))


def draw_chase(canvas: Canvas, frame: CabinetLayout, beat: int) -> None:
    """Every third bulb flares, a place further on at each beat."""
    flare = _bulb(canvas.pixels(_BULB * frame.zoom * 1.5), _WHITE, theme.GOLD)
    for at in _bulbs(frame)[beat % 3 :: 3]:
        canvas.image(flare, at)


def _bulbs(frame: CabinetLayout) -> list[Point]:
    """Clockwise around the marquee."""
    ring = frame.marquee.inflate(-18 * frame.zoom, -18 * frame.zoom)
    corners = [ring.topleft, ring.topright, ring.bottomright, ring.bottomleft, ring.topleft]
    places = []
    for side in range(4):
        start, end = pygame.Vector2(corners[side]), corners[side + 1]
        count = max(1, round(start.distance_to(end) / _BULB_GAP / frame.zoom))
        places += [start.lerp(end, step / count) for step in range(count)]
    return [(place.x, place.y) for place in places]


@cached(3)
def _bulb(radius: int, glass: Colour, glow: Colour) -> Surface:
    return shapes.svg(
        '<svg width="60" height="60"><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="30"'
        f' cy="30" r="30"><stop offset=".25" stop-color="{paint(glow)}" stop-opacity=".7"/>'
        f'<stop offset="1" stop-color="{paint(glow)}" stop-opacity="0"/></radialGradient>'
        f'<circle cx="30" cy="30" r="30" fill="url(#g)"/><circle cx="30" cy="30" r="12"'
        f' fill="{paint(glow)}"/><circle cx="30" cy="29" r="8" fill="{paint(glass)}"/></svg>',
        (5 * radius, 5 * radius),
    )


class _Painter:
    def __init__(
        self, picture: Surface, area: Rect, scale: float, frame: CabinetLayout, livery: Livery
    ) -> None:
        self._picture, self._area, self._scale = picture, area, scale
        self._frame, self._livery = frame, livery

    def paint(self) -> None:
        frame, livery = self._frame, self._livery
        self._picture.fill(mixed(livery.body, _BLACK, 0.86))
        self._neighbours()
        self._shell(self._rect(frame.body), livery, 0)
        marquee, screen = self._rect(frame.marquee), self._rect(frame.screen)
        self._glass(screen, livery.glass, mixed(livery.glass, _BLACK, 0.6))
        self._bezel(screen, livery.neon)
        self._glass(marquee, mixed(livery.body, _BLACK, 0.52), livery.deep, rays=48)
        track = self._pixels(18)
        self._rounded(marquee, 12, None, mixed(_BRASS, _BLACK, 0.62), track)
        self._rounded(marquee.inflate(-2 * track, -2 * track), 3, None, _BRASS, self._pixels(1))
        self._bezel(marquee, theme.GOLD)
        bulb = _bulb(self._pixels(_BULB), theme.CREAM, theme.GOLD)
        for at in _bulbs(frame):
            self._picture.blit(bulb, bulb.get_rect(center=self._rect(Box(at, (0, 0))).topleft))

    def _neighbours(self) -> None:
        """The next machines in the row, unlit, where a wide window has room for them."""
        frame, step = self._frame, self._rect(self._frame.body).width + self._pixels(36)
        for side, livery in ((-1, _LIVERIES["bonus"]), (1, _LIVERIES["double-double-bonus"])):
            body = self._rect(frame.body).move(side * step, 0)
            if body.colliderect(self._picture.get_rect()):
                self._shell(body, livery, 0.68)
                for part, colour in ((frame.marquee, livery.body), (frame.screen, livery.glass)):
                    glass, edge = mixed(colour, _BLACK, 0.8), mixed(livery.neon, _BLACK, 0.75)
                    rect = self._rect(part).move(side * step, 0)
                    self._rounded(rect, 12, glass, edge, self._pixels(3))
                unlit = _bulb(self._pixels(_BULB), _BRASS, mixed(_BRASS, _BLACK, 0.6))
                for at in _bulbs(frame):
                    centre = self._rect(Box(at, (0, 0))).move(side * step, 0).topleft
                    self._picture.blit(unlit, unlit.get_rect(center=centre))

    def _shell(self, body: Rect, livery: Livery, dark: float) -> None:
        """Lacquer that rounds off towards its edge, and a neon tube down each side."""
        body = Rect(body.topleft, (body.width, body.height + self._pixels(60)))
        lacquer, neon = mixed(livery.body, _BLACK, dark), mixed(livery.neon, _BLACK, dark)
        self._rounded(body, 26, mixed(lacquer, _BLACK, 0.25), None, 0)
        for inset, colour in (
            (6, lacquer),
            (3, mixed(lacquer, _WHITE, 0.3 * (1 - dark))),
            (0, mixed(lacquer, _BLACK, 0.5)),
        ):
            ring = body.inflate(-2 * self._pixels(inset), -2 * self._pixels(inset))
            self._rounded(ring, 26 - inset, None, colour, self._pixels(4))
        screen, margin = self._rect(self._frame.screen), self._pixels(21)
        tube = shapes.rounded((self._pixels(7), screen.height), self._pixels(4), neon)
        glow = shapes.blurred(tube, self._pixels(12), neon)
        core = mixed(neon, _WHITE, 0.8 * (1 - dark))
        for x in (body.left + margin, body.right - margin):
            for part in (glow, glow, tube):
                self._picture.blit(part, part.get_rect(center=(x, screen.centery)))
            filament = Rect(0, 0, self._pixels(2.5), screen.height - self._pixels(6))
            self._rounded(filament.move_to(center=(x, screen.centery)), 1, core, None, 0)
            for y in (screen.top + margin, screen.centery, screen.bottom - margin):
                clip = Rect(0, 0, self._pixels(13), self._pixels(6)).move_to(center=(x, y))
                self._rounded(clip, 2, mixed(_BRASS, _BLACK, dark), None, 0)

    def _glass(self, rect: Rect, centre: Colour, rim: Colour, rays: int = 0) -> None:
        """Lit from behind: a sign has rays, and a screen has scan lines."""
        light = shapes.pool_of_light((96, 96), theme.Backdrop(centre, rim))
        light = pygame.transform.box_blur(light, 2)
        rough = pygame.transform.smoothscale(light, (rect.width // 3, rect.height))
        pitch = max(3, self._pixels(3))
        for y in () if rays else range(0, rect.height, pitch):
            rough.fill((225, 225, 225), (0, y, rough.width, 1), pygame.BLEND_RGB_MULT)
        self._picture.blit(pygame.transform.scale(rough, rect.size), rect)
        if rays:
            self._rays(rect, rays)

    def _rays(self, rect: Rect, count: int) -> None:
        """Drawn at twice the height and shrunk, which smooths their long, shallow edges."""
        shine = Surface((rect.width, 2 * rect.height), 0, self._picture)
        hub, reach = (rect.width / 2, rect.height), 2 * rect.width
        for ray in range(0, count, 2):
            turns = [math.tau * edge / count for edge in (ray - 0.5, ray + 0.5)]
            tips = [(hub[0] + reach * math.cos(t), hub[1] + reach * math.sin(t) / 2) for t in turns]
            pygame.draw.polygon(shine, mixed(self._livery.body, (0, 0, 0), 0.84), [hub, *tips])
        shine = pygame.transform.smoothscale(shine, rect.size)
        self._picture.blit(shine, rect, special_flags=pygame.BLEND_RGB_ADD)

    def _bezel(self, glass: Rect, light: Colour) -> None:
        out, line = self._pixels(5), self._pixels(2)
        self._rounded(glass.inflate(2 * out, 2 * out), 14, None, _BLACK, out + line)
        self._rounded(glass, 10, None, light, line)

    def _rounded(
        self, rect: Rect, radius: float, fill: Colour | None, edge: Colour | None, line: int
    ) -> None:
        shapes.draw_rounded(self._picture, rect, self._pixels(radius), fill, edge, line)

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self._scale * self._frame.zoom))

    def _rect(self, box: Box) -> Rect:
        return Rect([round(side * self._scale) for side in box]).move(0, -self._area.top)
