"""The Tower's pictures: charms, portraits, gilded cards and each floor's room."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.tower.cards import Gild, RunCard
from game.core.tower.content.changes import GILDING
from game.core.tower.content.charms import CHARMS
from game.ui.art import cards
from game.ui.art.cards import CardSprite
from game.ui.art.medallion import medallion
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import Box, Point
from game.ui.kit.theme import Backdrop, Colour

RARITY_COLOURS = (theme.MUTED, theme.MINT, theme.PINK)
POINTS_COLOUR, MULT_COLOUR = theme.SKY, theme.PINK
_DISCS = ((36, 48, 100), (18, 74, 84), (84, 28, 84))
_GILDS = {Gild.POINTS: POINTS_COLOUR, Gild.MULT: theme.GOLD}


class Palette(NamedTuple):
    centre: Colour
    rim: Colour
    accent: Colour


_FLOORS = (
    Palette((14, 96, 76), (4, 30, 32), theme.MINT),
    Palette((52, 36, 140), (12, 8, 44), (110, 230, 255)),
    Palette((100, 26, 92), (30, 8, 40), theme.ROSE),
    Palette((54, 70, 88), (12, 18, 28), (200, 220, 235)),
    Palette((16, 78, 142), (6, 18, 52), theme.SKY),
    Palette((122, 26, 38), (34, 6, 14), theme.GOLD),
)
_OPEN_SKY = Palette((30, 24, 72), (2, 2, 10), theme.CREAM)
SHOP = Palette((16, 80, 90), (6, 24, 36), theme.MINT)


def palette(floor: int) -> Palette:
    return _FLOORS[floor - 1] if floor <= len(_FLOORS) else _OPEN_SKY


def draw_room(canvas: Canvas, colours: Palette) -> None:
    canvas.surface.blit(_room(canvas.surface.size, colours))


@cached(2)
def _room(size: shapes.Size, colours: Palette) -> Surface:
    """A pool of light, under a fan of rays and arcs like a picture house's ceiling."""
    room = shapes.pool_of_light(size, Backdrop(colours.centre, colours.rim))
    width, height = size
    hub, reach = pygame.Vector2(width * 0.6, height * 1.12), pygame.Vector2(-width - height, 0)
    light = pygame.Color(0, 0, 0).lerp(colours.accent, 0.045)  # too faint to show jagged edges
    rays = Surface(size)
    for ray in range(0, 48, 2):
        edges = [hub + reach.rotate(180 * n / 47) for n in (ray, ray + 1)]
        pygame.draw.polygon(rays, light, [hub, *edges])
    for far in (0.3, 0.33, 0.86, 0.88):
        pygame.draw.circle(rays, light, hub, height * (far + 1 / 300), round(height / 150))
    room.blit(rays, special_flags=pygame.BLEND_RGB_ADD)
    return room


def draw_charm(canvas: Canvas, id: str, centre: Point, diameter: float, dim: bool = False) -> None:
    canvas.image(charm_picture(id, canvas.pixels(diameter), dim), centre)


def draw_boss(canvas: Canvas, id: str, centre: Point, diameter: float) -> None:
    pixels = canvas.pixels(diameter)
    canvas.image(medallion(f"bosses/{id}", pixels, (92, 30, 72), theme.PINK), centre)


def draw_icon(canvas: Canvas, name: str, centre: Point, size: float) -> None:
    canvas.image(_icon(name, canvas.pixels(size)), centre)


def charm_picture(id: str, pixels: int, dim: bool = False) -> Surface:
    rarity = CHARMS[id].rarity
    return medallion(f"charms/{id}", pixels, _DISCS[rarity], RARITY_COLOURS[rarity], 0.92, dim)


@cached(6)
def _icon(name: str, pixels: int) -> Surface:
    return shapes.svg_file(name, (pixels, pixels))


def run_card_picture(canvas: Canvas, card: RunCard | None, width: float) -> Surface:
    plain = cards.card_picture(canvas, card.card if card else None, width)
    return _gilded(plain, canvas.pixels(width), card.gild) if card and card.gild else plain


def draw_run_card(canvas: Canvas, card: RunCard, box: Box) -> None:
    canvas.image(run_card_picture(canvas, card, box.width), box.center)
    canvas.note(Mark("card", box, str(card)))


@cached(24)  # each keeps its plain card alive too
def _gilded(plain: Surface, width: int, gild: Gild) -> Surface:
    """A foil rim, and a seal that says what it gives, as colour alone would not."""
    picture, colour, height = plain.copy(), _GILDS[gild], round(width * cards.CARD_ASPECT)
    rim = shapes.rounded((width, height), width // 14, None, colour, max(2, width // 22))
    card = picture.blit(rim, rim.get_rect(center=picture.get_rect().center))
    words = str(GILDING[gild]).replace(" points", " pts")
    text, middle = lettering.line(words, theme.BOLD, max(8, width // 6), theme.INK)
    seal = shapes.rounded((text.width + width // 8, width // 4), width, colour, theme.INK, 1)
    seal.blit(text, ((seal.width - text.width) // 2, seal.height // 2 - middle))
    picture.blit(seal, seal.get_rect(bottomleft=(card.left, card.bottom)))
    return picture


class RunCardSprite(CardSprite):
    """Its face is a `RunCard`."""

    def _picture_at_rest(self, canvas: Canvas, width: float) -> Surface:
        return run_card_picture(canvas, self.showing, width)
