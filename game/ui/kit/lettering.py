"""Fonts, and text as pictures."""

import io
import math
from functools import cache
from pathlib import Path
from unicodedata import category

import fontpkg_barlow_semi_condensed
import fontpkg_bungee
import pygame
from pygame import Surface

from game.ui.kit import pad_marks
from game.ui.kit.cache import cached
from game.ui.kit.shapes import blurred, clear, packed
from game.ui.kit.theme import DISPLAY, PINK, Colour

CAP_HEIGHT = 0.71
"""Of a font's size; near enough for both of ours."""


_SMALL = 18
"""Below this many pixels, text is drawn at twice the size and shrunk, which spaces it evenly."""


@cached(20)  # each takes a tenth of a megabyte
def font(face: str, pixels: int) -> pygame.Font:
    path = fontpkg_barlow_semi_condensed.ROOT / "files" / f"BarlowSemiCondensed-{face}.ttf"
    if face == DISPLAY:
        path = fontpkg_bungee.ROOT / "files" / "Bungee-Regular.ttf"
    return pygame.Font(io.BytesIO(_font_file(path)), max(pixels, 1))


@cache
def _font_file(path: Path) -> bytes:
    """Given a path, SDL goes back to the disk dozens of times for each new letter."""
    return path.read_bytes()


@cached(300)  # the grid of ranges alone has 169
def line(text: str, face: str, pixels: int, colour: Colour) -> tuple[Surface, int]:
    """One line of text, and how far below its top the middle of a capital lies."""
    if pad_marks.ANY_MARK.search(text):
        return _line_with_marks(text, face, pixels, colour)
    if pixels >= _SMALL:
        picture = font(face, pixels).render(_drawable(text, face), True, colour)
        return picture, round(font(face, pixels).get_ascent() - pixels * CAP_HEIGHT / 2)
    large = font(face, 2 * pixels).render(_drawable(text, face), True, colour)
    even = clear((large.width + large.width % 2, large.height + 4 - large.height % 2), colour)
    # The baseline must land on a whole pixel, or every letter is blurred along it.
    ascent = font(face, 2 * pixels).get_ascent()
    even.blit(large, (0, ascent % 2))
    middle = round((ascent + ascent % 2) / 2 - pixels * CAP_HEIGHT / 2)
    return pygame.transform.smoothscale_by(even, 0.5), middle


def _line_with_marks(text: str, face: str, pixels: int, colour: Colour) -> tuple[Surface, int]:
    picture, left = clear((width_of(text, face, pixels), 2 * pixels), colour), 0
    for piece in filter(None, pad_marks.ANY_MARK.split(text)):
        if pad_marks.ANY_MARK.match(piece):
            part = pad_marks.picture(piece, pixels, colour)
            middle = part.height // 2
        else:
            part, middle = line(piece, face, pixels, colour)
        picture.blit(part, (left, pixels - middle))
        left += width_of(piece, face, pixels)
    return picture, pixels


@cached(500)
def width_of(text: str, face: str, pixels: int) -> int:
    if len(pieces := pad_marks.ANY_MARK.split(text)) > 1:
        marks = sum(pad_marks.size_of(mark, pixels)[0] for mark in pieces[1::2])
        return marks + sum(width_of(words, face, pixels) for words in pieces[::2])
    times = 1 if pixels >= _SMALL else 2
    return -(-font(face, times * pixels).size(_drawable(text, face))[0] // times)


def _drawable(text: str, face: str) -> str:
    """The fonts have no suits, and `render` raises on a NUL or on text of no width."""
    if face == DISPLAY:
        text = text.replace(" ", "  ")  # Bungee's own space is too thin to part words
    if text.isascii() and text.isprintable():
        return text
    lettered = text.translate(str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc"))
    return "".join(" " if category(letter)[0] in "CMZ" else letter for letter in lettered)


@cached(100)
def wrap(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in (piece for whole in text.split(" ") for piece in _cut(whole, face, pixels, width)):
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and width_of(longer, face, pixels) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(lines)


def _cut(word: str, face: str, pixels: int, width: int) -> list[str]:
    """A path can be longer than a line."""
    if len(word) < 2 or width_of(word, face, pixels) <= width:
        return [word]
    fits = max(1, sum(width_of(word[:end], face, pixels) <= width for end in range(1, len(word))))
    fits = max(word.rfind("/", 1, fits), word.rfind("\\", 1, fits)) + 1 or fits
    return [word[:fits], *_cut(word[fits:], face, pixels, width)]


@cached(4)
def neon(text: str, face: str, pixels: int, colour: Colour) -> tuple[Surface, int]:
    """Text with a pink drop and a glow, centred on the text."""
    letters, middle = line(text, face, pixels, colour)
    spread, drop = pixels // 3, max(1, pixels // 22)
    sign = blurred(letters, spread, PINK, 170)
    sign.blit(line(text, face, pixels, PINK)[0], (spread + drop, spread + drop))
    sign.blit(letters, (spread, spread))
    return sign, middle + spread


@cached(8)
def arched(text: str, face: str, pixels: int, colour: Colour, radius: int) -> Surface:
    """Text along the bottom of a circle, as it is printed on a felt."""
    # Laid out at twice the size and then shrunk, the letters keep to the curve.
    pixels, radius, text = 2 * pixels, 2 * radius, _drawable(text, face)
    large = font(face, pixels)
    length = large.size(text)[0]
    sag = radius * (1 - math.cos(length / 2 / radius))
    picture = clear((length + 2 * pixels, round(sag + 2 * pixels)), colour)
    for place, letter in enumerate(text):
        angle = (large.size(text[: place + 1])[0] - large.size(letter)[0] / 2 - length / 2) / radius
        glyph = pygame.transform.rotozoom(
            large.render(letter, True, colour), math.degrees(angle), 1
        )
        x = picture.width / 2 + radius * math.sin(angle)
        y = picture.height - pixels - radius * (1 - math.cos(angle))
        picture.blit(glyph, glyph.get_rect(center=(round(x), round(y))))
    return packed(pygame.transform.smoothscale_by(picture, 0.5))
