"""The Tower's pictures: charms, portraits, inked cards and each floor's room."""

from typing import NamedTuple

from pygame import Surface

from game.core.tower.cards import RunCard
from game.core.tower.content.charms import CHARMS
from game.ui.art import cards
from game.ui.art.cards import CardSprite
from game.ui.art.medallion import cameo, medallion
from game.ui.art.stage import Stage
from game.ui.kit import shapes, theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import Box, Point
from game.ui.kit.theme import Backdrop, Colour

RARITY_COLOURS = (theme.MUTED, theme.MINT, theme.PINK)
POINTS_COLOUR, MULT_COLOUR = theme.SKY, theme.ROSE
_DISCS = ((36, 48, 100), (18, 74, 84), (84, 28, 84))
_INKS = {
    "silver": (176, 190, 214),
    "wine": (170, 60, 160),
    "glass": (120, 220, 255),
    "lead": (96, 104, 124),
    "thorn": (130, 170, 40),
    "gold": theme.GOLD,
    "jade": (30, 190, 130),
    "pearl": (255, 170, 200),
    "mercury": (255, 190, 140),
    "amber": (235, 120, 20),
    "venom": theme.RED,
    "moss": (40, 120, 50),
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
SHOP = Stage(Backdrop((16, 80, 90), (6, 24, 36)), "shop", Backdrop((74, 44, 30), (26, 14, 12)))
BAR = SHOP._replace(wall=Backdrop((96, 44, 40), (30, 10, 16)), scenery="floor-5")


def palette(floor: int) -> Palette:
    return _FLOORS[floor - 1] if floor <= len(_FLOORS) else _OPEN_SKY


def stage_of(floor: int) -> Stage:
    return Stage(Backdrop(*palette(floor)[:2]), f"floor-{min(floor, len(_FLOORS) + 1)}", _FELT)


def draw_charm(canvas: Canvas, id: str, centre: Point, diameter: float, dim: bool = False) -> None:
    canvas.image(charm_picture(id, canvas.pixels(diameter), dim), centre)


def draw_opponent(canvas: Canvas, id: str, centre: Point, diameter: float) -> None:
    canvas.image(cameo(id, canvas.pixels(diameter), (92, 30, 72), theme.PINK), centre)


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


@cached(8)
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
