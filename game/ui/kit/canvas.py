"""Drawing in design units, at the window's real pixel size."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.kit import lettering, pad_marks, shapes, theme
from game.ui.kit.layout import (
    DESIGN_HEIGHT,
    DESIGN_WIDTH,
    Align,
    Box,
    Point,
    centred,
    left_of,
    point_along,
    scaled,
)
from game.ui.kit.theme import EDGE, PANEL, PLAIN, Backdrop, Colour, Decor, Style

_LEADING = 1.25
_LARGE = 30
"""Type grows no further than this."""


class Vision(NamedTuple):
    """What a player has asked for, to see better."""

    text_size: float = 1
    """Text grows by up to so much, as far as it has room."""
    high_contrast: bool = False
    blue_and_orange: bool = False
    extra_colours: bool = False
    """More colours, to tell things apart."""


class Mark(NamedTuple):
    """Something that was drawn. Tests read these to learn what a player would see."""

    kind: str
    """Text, a panel, or a game's own word for a picture."""
    box: Box
    text: str = ""
    style: Style | None = None
    behind: Colour | None = None


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.vision = Vision()
        self.marks: list[Mark] | None = None
        """Set to a list to have everything that is drawn noted in it."""
        self._upright_width: float = DESIGN_WIDTH
        self.attach(surface)
        self.decorate(PLAIN)

    def decorate(self, decor: Decor) -> None:
        self.decor = decor
        self._shades = dict(zip(PLAIN.shades, decor.shades, strict=True))
        self._shades |= theme.HIGH_CONTRAST if self.vision.high_contrast else {}
        self._shades |= theme.BLUE_AND_ORANGE if self.vision.blue_and_orange else {}

    def suit(self, vision: Vision) -> None:
        self.vision = vision
        self.decorate(self.decor)

    def shade(self, colour: Colour) -> Colour:
        """The theme's colours follow the place, and the player's vision."""
        return self._shades.get(colour, colour)

    def dimmed(self, colour: Colour) -> Colour:
        """For scenery, which high contrast darkens."""
        return shapes.mixed(colour, (0, 0, 0), 0.6) if self.vision.high_contrast else colour

    def dimmed_pool(self, colours: Backdrop) -> Backdrop:
        return Backdrop(self.dimmed(colours.centre), self.dimmed(colours.rim))

    def grown(self, style: Style) -> Style:
        """At the player's text size."""
        size = min(style.size * self.vision.text_size, _LARGE)
        return style.sized(size) if size > style.size else style

    def grown_within(self, text: str, style: Style, width: float, height: float) -> Style:
        """As near to that as one line can be in this room, and never smaller than it was."""
        if (large := self.grown(style)) is style or not text:
            return style
        across = large.size * (width - 2) / self.measure(text, large)
        return style.sized(max(style.size, int(min(large.size, across, height / 1.1))))

    @contextmanager
    def usual_text(self) -> Iterator[None]:
        vision, self.vision = self.vision, self.vision._replace(text_size=1)
        try:
            yield
        finally:
            self.vision = vision

    def attach(self, surface: Surface) -> None:
        self.surface = surface
        self.fit(self._upright_width)

    def fit(self, upright_width: float) -> None:
        """A tall window is at least `upright_width` units wide, and 1280 high."""
        surface, self._upright_width = self.surface, upright_width
        is_tall = surface.height > surface.width
        width, height = (upright_width, DESIGN_WIDTH) if is_tall else (DESIGN_WIDTH, DESIGN_HEIGHT)
        self.scale = min(surface.width / width, surface.height / height)
        self.box = Box(0, 0, surface.width / self.scale, surface.height / self.scale)

    @property
    def is_tall(self) -> bool:
        return self.box.height > self.box.width

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> Rect:
        k = self.scale
        return Rect(round(box.x * k), round(box.y * k), round(box.w * k), round(box.h * k))

    @contextmanager
    def zoomed(self, box: Box, times: float) -> Iterator[Box]:
        """Draw larger. Yields the box that now stands for `box`."""
        scale, first = self.scale, len(self.marks or ())
        self.scale *= times
        try:
            yield scaled(box, 1 / times)
        finally:
            self.scale = scale
            if self.marks:
                self.marks[first:] = [
                    m._replace(box=scaled(m.box, times)) for m in self.marks[first:]
                ]

    @contextmanager
    def clipped(self, pixels: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(pixels))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def note(self, mark: Mark) -> None:
        if self.marks is not None:
            self.marks.append(mark)

    def backdrop(self, colours: Backdrop) -> None:
        colours = self.dimmed_pool(colours) if self.vision.high_contrast else colours
        self.surface.blit(shapes.backdrop(self.surface.size, colours))

    def veil(self) -> None:
        """Darken all that has been drawn, to put an overlay in front of it."""
        self.surface.fill((70, 70, 90), special_flags=pygame.BLEND_RGB_MULT)
        if self.marks:
            self.marks.clear()

    def fill(self, box: Box, colour: Colour) -> None:
        rect, colour = self.rect(box), self.shade(colour)
        rect.size = max(1, rect.width), max(1, rect.height)
        self.surface.fill(colour, rect)

    def panel(
        self,
        box: Box,
        fill: Colour | None = PANEL,
        edge: Colour | None = EDGE,
        radius: float = 14,
        line: float = 1.4,
    ) -> None:
        rect = self.rect(box)
        if rect.width < 2 or rect.height < 2:
            return
        width = max(1, self.pixels(line)) if edge else 0
        edge = theme.MUTED if edge == EDGE and self.vision.high_contrast else edge
        fill, edge = fill and self.shade(fill), edge and self.shade(edge)
        shapes.draw_rounded(self.surface, rect, self.pixels(radius), fill, edge, width)
        if fill and self.marks is not None:
            self.marks.append(Mark("panel", box))

    def dot(
        self, at: Point, radius: float, fill: Colour | None, edge: Colour | None = None
    ) -> None:
        self.panel(centred(*at, 2 * radius, 2 * radius), fill, edge, radius, line=2)

    def polyline(self, points: list[Point], colour: Colour, width: float = 2) -> None:
        colour = self.shade(colour)
        scaled = [pygame.Vector2(point) * self.scale for point in points]
        for start, end in pairwise(scaled):
            pygame.draw.aaline(self.surface, colour, start, end, max(1, self.pixels(width)))

    def image(self, picture: Surface, centre: Point) -> None:
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def measure(self, text: str, style: Style) -> float:
        return lettering.width_of(text, style.face, round(style.size * self.scale)) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style,
        align: Align = "center",
        fit: float = 0,
        neon: bool = False,
    ) -> Box:
        """One line, with the middle of its capitals at `at`, made smaller if wider than `fit`."""
        if not text:
            return Box(at, (0, 0))
        k = self.scale
        if style.colour in self._shades:
            style = style.tinted(self._shades[style.colour])
        pixels = round(style.size * k)
        picture, middle = lettering.line(text, style.face, pixels, style.colour)
        while fit and picture.width > fit * k and pixels > 6:
            pixels = min(pixels - 1, int(pixels * fit * k / picture.width) + 1)
            picture, middle = lettering.line(text, style.face, pixels, style.colour)
        width, height = picture.width / k, pixels / k * 0.9
        box = Box(left_of(at[0], width, align), at[1] - height / 2, width, height)
        if self.marks is not None and pad_marks.ANY_MARK.fullmatch(text):
            self.marks.append(Mark("pad", box, text))
        elif self.marks is not None:
            self.marks.append(
                Mark("text", box, text, style.sized(pixels / k), self._colour_at(box))
            )
        left = round(box.x * k)
        if neon:
            glowing, middle = lettering.neon(text, style.face, pixels, style.colour)
            left -= (glowing.width - picture.width) // 2
            picture = glowing
        self.surface.blit(picture, (left, round(at[1] * k) - middle))
        return box

    def paragraph(self, text: str, box: Box, style: Style, align: Align = "left") -> float:
        """Wrapped text from the top of a box, made smaller if it must be. Returns its bottom."""
        style = self.grown(style)
        while True:
            lines = lettering.wrap(
                text, style.face, self.pixels(style.size), self.pixels(box.width)
            )
            leading = style.size * _LEADING
            if len(lines) * leading <= box.height + 1 or style.size <= 10:
                break
            style = style.sized(style.size - 1)
        x = point_along(box, align)[0]
        for number, words in enumerate(lines):
            self.text(words, (x, box.top + (number + 0.5) * leading), style, align, box.width)
        return box.top + len(lines) * leading

    def paragraph_height(self, text: str, width: float, style: Style) -> float:
        style = self.grown(style)
        lines = lettering.wrap(text, style.face, self.pixels(style.size), self.pixels(width))
        return len(lines) * style.size * _LEADING

    def pill(
        self,
        text: str,
        at: Point,
        style: Style,
        fill: Colour,
        edge: Colour | None = None,
        align: Align = "center",
        height: float = 0,
    ) -> Box:
        if not pad_marks.ANY_MARK.sub("", text):  # a pad's mark has a body of its own
            return self.text(text, at, style, align)
        height = height or style.size * 1.65
        width = max(height * 1.5, self.measure(text, style) + height * 0.8)
        box = Box(left_of(at[0], width, align), at[1] - height / 2, width, height)
        self.panel(box, fill, edge, radius=height / 2, line=2)
        self.text(text, box.center, style)
        return box

    def _colour_at(self, box: Box) -> Colour | None:
        point = self.rect(box).center
        if not self.surface.get_rect().collidepoint(point):
            return None
        red, green, blue, _ = self.surface.get_at(point)
        return red, green, blue
