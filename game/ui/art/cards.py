"""Cards, as pictures and as sprites. Measures are on a card of 250 by 350."""

import math
from collections.abc import Sequence
from typing import Any

import pygame
from pygame import Surface

from game.core import Card, Rank, Suit
from game.core.cards import RANK_LETTERS
from game.ui.kit import lettering
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import Box, centred
from game.ui.kit.motion import Tween
from game.ui.kit.shapes import Size, blurred, clear, packed, rounded, svg_file
from game.ui.kit.sprites import FLIGHT, Piece, Pose, Slot
from game.ui.kit.theme import BOLD, CREAM, INK, MINT, PINK, RED, SKY, Colour

CARD_ASPECT = 1.4
SMALL_CARD = 66
INDEX_SHARE = 0.235
"""How much of a card's width must show for its rank and suit to be read."""
INDEX_HEIGHT = 0.32
"""And how much of its height."""

_BLACK, _BLUE, _GREEN = (20, 26, 51), (26, 84, 232), (0, 126, 138)
"""The green leans to blue, or without red and green it would be the red."""
_RIM = (200, 192, 172)

_LEFT, _MIDDLE, _RIGHT = 87, 125, 163
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (68, 282)]
_SIDES = [(_LEFT, 175), (_RIGHT, 175)]
_INNER = [(x, y) for x in (_LEFT, _RIGHT) for y in (139, 211)]
_PIPS = {
    2: [(_MIDDLE, 76), (_MIDDLE, 274)],
    3: [(_MIDDLE, 76), (_MIDDLE, 175), (_MIDDLE, 274)],
    4: _CORNERS,
    5: [*_CORNERS, (_MIDDLE, 175)],
    6: [*_CORNERS, *_SIDES],
    7: [*_CORNERS, *_SIDES, (_MIDDLE, 121)],
    8: [*_CORNERS, *_SIDES, (_MIDDLE, 121), (_MIDDLE, 229)],
    9: [*_CORNERS, *_INNER, (_MIDDLE, 175)],
    10: [*_CORNERS, *_INNER, (_MIDDLE, 103), (_MIDDLE, 247)],
}
_LIGHT_TWO_COLOURS = CREAM, PINK, PINK, CREAM
_LIGHT_FOUR_COLOURS = CREAM, PINK, SKY, MINT


def card_picture(
    canvas: Canvas, card: Card | None, width: float, small: float = SMALL_CARD
) -> Surface:
    """On a small card pips would be specks, so it gets one large index instead."""
    return _picture(card, canvas.pixels(width), canvas.vision.extra_colours, width < small)


def draw_card(canvas: Canvas, card: Card | None, box: Box) -> None:
    """A card that never moves; those that do are sprites."""
    canvas.image(card_picture(canvas, card, box.width), box.center)
    canvas.note(Mark("card", box, str(card or "")))


def draw_hand(
    cards: Sequence[Card | None], width: float, canvas: Canvas, box: Box, spacing: float = 1.08
) -> None:
    for card, place in zip(cards, fan(len(cards), box, width, spacing), strict=True):
        draw_card(canvas, card, place)


def fan(count: int, box: Box, card_width: float, spacing: float) -> list[Box]:
    """Cards across the middle of a box, `spacing` card widths apart if there is room.

    They close up until only their indices show, and after that they shrink.
    """
    gaps = max(count - 1, 0)
    width = min(card_width, box.height / CARD_ASPECT, box.width / (1 + gaps * INDEX_SHARE))
    step = min(spacing * width, (box.width - width) / gaps) if gaps else 0
    first = box.centerx - step * gaps / 2
    return [
        centred(first + n * step, box.centery, width, width * CARD_ASPECT) for n in range(count)
    ]


def suit_colour(suit: Suit, four_colours: bool) -> Colour:
    return ((_BLACK, RED, _BLUE, _GREEN) if four_colours else (_BLACK, RED, RED, _BLACK))[suit]


def rank_label(card: Card) -> str:
    return "10" if card.rank == Rank.TEN else RANK_LETTERS[card.rank - 2]


@cached(48)
def pip(suit: Suit, pixels: int, colour: Colour) -> Surface:
    return svg_file(f"suits/{suit.name.lower()}", (pixels, pixels), colour)


def pip_on_dark(canvas: Canvas, suit: Suit, type_size: float) -> Surface:
    """A suit's sign to follow a rank in a line of light type."""
    tints = _LIGHT_FOUR_COLOURS if canvas.vision.extra_colours else _LIGHT_TWO_COLOURS
    return pip(suit, canvas.pixels(type_size * 0.72), canvas.shade(tints[suit]))


@cached(64)
def _picture(card: Card | None, width: int, four_colours: bool, index_only: bool) -> Surface:
    """A card, or its back for None, in the middle of its shadow."""
    whole = _shadow(width).copy()
    body = _face(card, width, four_colours, index_only) if card else svg_file("back", _size(width))
    whole.blit(body, body.get_rect(center=whole.get_rect().center))
    return whole


@cached(6)
def halo(width: int, colour: Colour) -> Surface:
    glow = blurred(_blank(width + width // 14, colour), width // 8, colour)
    rim = 2 * (width // 45 + 1)
    ring = rounded((width + rim, _size(width)[1] + rim), width // 11, colour)
    glow.blit(ring, ring.get_rect(center=glow.get_rect().center))
    return packed(glow)


@cached(4)
def shade(width: int) -> Surface:
    veil = _blank(width, INK).copy()
    veil.fill((255, 255, 255, 105), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


def _size(width: int) -> Size:
    return width, round(width * CARD_ASPECT)


@cached(4)
def _blank(width: int, fill: Colour, rim: Colour | None = None) -> Surface:
    return rounded(_size(width), max(3, round(width * 0.072)), fill, rim, 1 if rim else 0)


@cached(4)
def _shadow(width: int) -> Surface:
    spread, drop = max(3, width // 24), max(1, width // 50)
    soft = blurred(_blank(width, INK), spread, (0, 4, 10), 150)
    whole = clear((soft.width + 2 * drop, soft.height + 2 * drop))
    whole.blit(soft, (drop, 2 * drop))
    return whole


def _face(card: Card, width: int, four_colours: bool, index_only: bool) -> Surface:
    face = _blank(width, CREAM, _RIM).copy()
    unit, colour = width / 250, suit_colour(card.suit, four_colours)

    def stamp(mark: Surface, x: float, y: float, upside_down: bool = False) -> None:
        mark = pygame.transform.flip(mark, upside_down, upside_down)
        face.blit(mark, mark.get_rect(center=(round(x * unit), round(y * unit))))

    def suit(size: float) -> Surface:
        return pip(card.suit, max(4, round(size * unit)), colour)

    if index_only:
        stamp(_index(card, round(165 * unit), round(200 * unit), colour), 125, 96)
        stamp(suit(135), 125, 252)
        return face
    if card.rank == Rank.ACE:
        stamp(svg_file("ace", face.size), 125, 175)
        stamp(suit(110), 125, 175)
    elif card.rank > Rank.TEN:
        name = f"courts/{card.rank.name}-{card.suit.name}".lower()
        stamp(svg_file(name, face.size, colour), 125, 175)
    else:
        for x, y in _PIPS[card.rank]:
            stamp(suit(64 if card.rank <= 3 else 52 if card.rank <= 8 else 47), x, y, y > 175)
    index = _index(card, round(68 * unit), round(48 * unit), colour)
    for mark, y in ((index, 38), (suit(36), 88)):
        stamp(mark, 31, y)
        stamp(mark, 250 - 31, 350 - y, upside_down=True)
    return face


def _index(card: Card, pixels: int, widest: int, colour: Colour) -> Surface:
    """The rank, centred on its capitals; a ten is squeezed to the width of the rest."""
    text, middle = lettering.line(rank_label(card), BOLD, pixels, colour)
    centred = clear((text.width, 2 * middle), colour)
    centred.blit(text)
    return pygame.transform.smoothscale(centred, (min(widest, text.width), centred.height))


FLIP = 0.24


class CardSprite(Piece):
    """Leaves the shoe face down, and turns over whenever its slot shows another face."""

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        self._before: Any = None
        self._after: Any = None
        self._flip = Tween()
        self._turn_to(slot.face, slot.delay + FLIGHT - FLIP)

    @property
    def showing(self) -> Any:
        return self._after if self._flip.progress >= 0.5 else self._before

    @property
    def moving(self) -> bool:
        return self._flight.running or self._flip.running

    def take(self, slot: Slot) -> None:
        super().take(slot)
        self._turn_to(slot.face)

    def update(self, seconds: float) -> None:
        self._flip.update(seconds)
        super().update(seconds)

    def draw_beneath(self, canvas: Canvas) -> None:
        if self.slot.lit and not self.leaving:
            glow = halo(canvas.pixels(self.slot.pose.width), canvas.shade(self.slot.glow))
            canvas.image(glow, self.pose[:2])
        if canvas.marks is not None and not self.slot.pose.angle:
            x, y, width, _ = self.pose
            box = centred(x, y, width, width * CARD_ASPECT)
            canvas.note(Mark("card", box, str(self.showing or "")))

    def _turn_to(self, face: Any, delay: float = 0) -> None:
        if face != self._after:
            self._before, self._after = self.showing, face
            self._flip.start(FLIP * self.slot.slowly, delay)

    def _looks(self) -> object:
        return self.showing, self._flip.progress, self.slot.dim, self.slot.pose.width

    def _picture_at_rest(self, canvas: Canvas, width: float) -> Surface:
        return card_picture(canvas, self.showing, width)

    def _paint(self, canvas: Canvas, pose: Pose) -> Surface:
        rest = self.slot.pose.width
        picture = self._picture_at_rest(canvas, rest)
        if self.slot.dim and not self._flip.running:
            picture, veil = picture.copy(), shade(canvas.pixels(rest))
            picture.blit(veil, veil.get_rect(center=picture.get_rect().center))
        turn = math.pi * self._flip.progress
        # Smoothing is slow, and nobody misses it while a card is going fast.
        hurried = self.leaving or self._flight.progress < 0.5
        if self._flip.running or pose.width != rest:
            zoom = pose.width / rest * (1 + 0.08 * math.sin(turn))
            size = max(2.0, picture.width * zoom * abs(math.cos(turn))), picture.height * zoom
            scale = pygame.transform.scale if hurried else pygame.transform.smoothscale
            picture = scale(picture, size)
        if abs(pose.angle) <= 0.5:
            return picture
        if hurried:
            return pygame.transform.rotate(picture, pose.angle)
        return pygame.transform.rotozoom(picture, pose.angle, 1)
