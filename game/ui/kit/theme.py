"""Colours and type."""

from typing import NamedTuple

Colour = tuple[int, int, int]

INK = (11, 16, 32)
PANEL = (15, 21, 44)
NAVY = (27, 37, 80)
NAVY_LIT = (42, 56, 116)
EDGE = (66, 80, 140)
GOLD = (255, 200, 69)
GOLD_LIT = (255, 220, 130)
PINK = (255, 79, 123)
ROSE = (255, 150, 176)
MINT = (62, 230, 176)
SKY = (125, 196, 255)
CREAM = (251, 246, 233)
MUTED = (163, 174, 203)
FADED = (130, 141, 175)
RED = (215, 38, 61)
FELT_TEXT = (208, 240, 226)


HIGH_CONTRAST: dict[Colour, Colour] = {
    PANEL: (0, 0, 0),
    NAVY: (14, 18, 40),
    NAVY_LIT: (30, 40, 88),
    MUTED: CREAM,
    FELT_TEXT: CREAM,
    FADED: MUTED,
}
"""What the canvas paints in place of each, for a player who asks."""
BLUE_AND_ORANGE: dict[Colour, Colour] = {
    MINT: (96, 200, 255),
    PINK: (255, 128, 30),
    ROSE: (255, 176, 100),
}
"""The same, so that a win and a loss differ without red and green."""


class Backdrop(NamedTuple):
    centre: Colour
    rim: Colour
    wallpaper: str = ""
    """A tile in `assets/art/wallpaper`."""


NIGHT = Backdrop((50, 44, 116), INK)


class Decor(NamedTuple):
    """How one place differs from the next."""

    backdrop: Backdrop = NIGHT
    shades: tuple[Colour, ...] = (PANEL, NAVY, NAVY_LIT, EDGE)
    """What the canvas paints in place of these four. No lighter, to keep the contrast."""
    accent: Colour = GOLD
    emblem: str = ""
    """A picture in `assets/art/emblems`."""


PLAIN = Decor()

DISPLAY, REGULAR, BOLD = "display", "Medium", "Bold"


class Style(NamedTuple):
    face: str
    size: float
    colour: Colour = CREAM

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour)

    def sized(self, size: float) -> "Style":
        """For type that grows with a picture. All other text has one of the styles below."""
        return Style(self.face, size, self.colour)


HERO = Style(DISPLAY, 84, GOLD)
HEADLINE = Style(DISPLAY, 44, GOLD)
FIGURE = Style(DISPLAY, 30, GOLD)
TITLE = Style(DISPLAY, 24, GOLD)
LABEL = Style(DISPLAY, 20)
HEADING = Style(DISPLAY, 18, MINT)
TAG = Style(DISPLAY, 18)

LEAD = Style(REGULAR, 24)
BODY = Style(REGULAR, 20)
SMALL = Style(REGULAR, 18)
NOTE = Style(REGULAR, 18, MUTED)
FINE = Style(REGULAR, 16, MUTED)

LOUD = Style(BOLD, 24)
STRONG = Style(BOLD, 20)
TERM = Style(BOLD, 18)
CAPTION = Style(BOLD, 16, MUTED)
