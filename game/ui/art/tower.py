"""The Tower's pictures: charms, portraits, inked cards and each floor's room."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.tower.cards import RunCard
from game.core.tower.content.charms import CHARMS
from game.ui.art import cards
from game.ui.art.cards import CardSprite
from game.ui.art.medallion import medallion
from game.ui.kit import shapes, theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import Box, Point
from game.ui.kit.theme import Backdrop, Colour

RARITY_COLOURS = (theme.MUTED, theme.MINT, theme.PINK)
POINTS_COLOUR, MULT_COLOUR = theme.SKY, theme.GOLD
_DISCS = ((36, 48, 100), (18, 74, 84), (84, 28, 84))
_INKS = {
    "silver": (176, 190, 214),
    "wine": (170, 60, 160),
    "glass": (120, 220, 255),
    "lead": (96, 104, 124),
    "thorn": (130, 170, 40),
    "gold": theme.GOLD,
    "jade": (30, 190, 130),
}
_FELT = Backdrop((12, 72, 62), (3, 28, 30))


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


def draw_room(canvas: Canvas, colours: Palette, table_edge: float = 0) -> None:
    """With a table in front, if its far edge is given."""
    canvas.surface.blit(
        _room(canvas.surface.size, colours, canvas.pixels(table_edge), canvas.scale)
    )


@cached(1)
def _room(size: shapes.Size, colours: Palette, edge: int, scale: float) -> Surface:
    """A pool of light, under a fan of rays and arcs like a picture house's ceiling."""
    room = shapes.pool_of_light(size, Backdrop(colours.centre, colours.rim))
    width, height = size
    hub, reach = (
        pygame.Vector2(width / 2, edge * 1.2 or height * 1.12),
        pygame.Vector2(-width - height, 0),
    )
    light = pygame.Color(0, 0, 0).lerp(colours.accent, 0.06)  # too faint to show jagged edges
    rays = Surface(size)
    for ray in range(0, 48, 2):
        edges = [hub + reach.rotate(180 * n / 47) for n in (ray, ray + 1)]
        pygame.draw.polygon(rays, light, [hub, *edges])
    for far in (0.3, 0.33, 0.86, 0.88):
        pygame.draw.circle(rays, light, hub, height * (far + 1 / 300), round(height / 150))
    room.blit(rays, special_flags=pygame.BLEND_RGB_ADD)
    if edge:
        _paint_table(room, edge, scale)
    return room


def _paint_table(room: Surface, edge: int, scale: float) -> None:
    """Its far rail curves away at both ends."""
    (width, height), sag, rail = room.size, round(64 * scale), 22 * scale
    felt, deep = shapes.pool_of_light((width, height - edge), _FELT), sag + round(2 * rail)

    def curve(down: float) -> str:
        return f"M0 {sag + down}Q{width / 2} {down - sag} {width} {sag + down}"

    def drawn(paths: str) -> Surface:
        return shapes.svg(f'<svg width="{width}" height="{deep}">{paths}</svg>', (width, deep))

    strip = drawn(f'<path d="{curve(rail / 2)}V{deep}H0Z" fill="#fff"/>')
    strip.blit(felt, special_flags=pygame.BLEND_RGB_MULT)
    bands = (
        (0.5, 1, "#0b1020"),
        (0.55, 0.8, "#63391f"),
        (0.35, 0.15, "#8d5a34"),
        (1, 0.14, "#ffc845"),
    )
    lines = (
        f'<path d="{curve(down * rail)}" fill="none" stroke="{paint}"'
        f' stroke-width="{thick * rail}"/>'
        for down, thick, paint in bands
    )
    room.blits([(strip, (0, edge)), (drawn("".join(lines)), (0, edge))])
    room.blit(felt, (0, edge + deep), (0, deep, width, height))


def draw_charm(canvas: Canvas, id: str, centre: Point, diameter: float, dim: bool = False) -> None:
    canvas.image(charm_picture(id, canvas.pixels(diameter), dim), centre)


def draw_opponent(canvas: Canvas, id: str, centre: Point, diameter: float) -> None:
    pixels = canvas.pixels(diameter)
    canvas.image(medallion(f"dealers/{id}", pixels, (92, 30, 72), theme.PINK), centre)


def draw_token(
    canvas: Canvas, name: str, centre: Point, diameter: float, dim: bool = False
) -> None:
    """A trick, an ink or a prize, by the path of its picture."""
    canvas.image(medallion(name, canvas.pixels(diameter), theme.NAVY, theme.SKY, 0.92, dim), centre)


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
    return _inked(plain, canvas.pixels(width), card.ink) if card and card.ink else plain


def draw_run_card(canvas: Canvas, card: RunCard, box: Box) -> None:
    canvas.image(run_card_picture(canvas, card, box.width), box.center)
    canvas.note(Mark("card", box, str(card)))


@cached(24)  # each keeps its plain card alive too
def _inked(plain: Surface, width: int, ink: str) -> Surface:
    """A rim, and a seal below the index, as colour alone would not tell the inks apart."""
    picture, colour, height = plain.copy(), _INKS[ink], round(width * cards.CARD_ASPECT)
    rim = shapes.rounded((width, height), width // 14, None, colour, max(2, width // 18))
    card = picture.blit(rim, rim.get_rect(center=picture.get_rect().center))
    seal = medallion(f"inks/{ink}", width * 2 // 5, theme.INK, colour, 0.9)
    picture.blit(seal, seal.get_rect(bottomleft=card.bottomleft))
    return picture


class RunCardSprite(CardSprite):
    """Its face is a `RunCard`."""

    def _picture_at_rest(self, canvas: Canvas, width: float) -> Surface:
        return run_card_picture(canvas, self.showing, width)
