"""A line of words with cards among them, each a rank and its suit's sign."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import Card
from game.ui.art.cards import pip_on_dark, rank_label
from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Style

_PIP, _SPACE = 0.9, 0.28
"""Widths, as shares of the type's size."""


class Phrase(NamedTuple):
    """Made smaller if it must be."""

    parts: Sequence[str | Card]
    style: Style

    def height(self, canvas: Canvas, width: float) -> float:
        return Line("", self.style).height(canvas, width)

    def draw(self, canvas: Canvas, box: Box) -> None:
        style, x = self.style, box.left
        while self._width(canvas, style) > box.width and style.size > 1:
            style = style.sized(style.size - 0.5)
        for part in self.parts:
            ink = style.tinted(theme.CREAM) if isinstance(part, Card) else style
            x = canvas.text(_text(part), (x, box.centery), ink, "left").right
            if isinstance(part, Card):
                sign = pip_on_dark(canvas, part.suit, style.size)
                canvas.image(sign, (x + style.size * 0.41, box.centery))
                x += style.size * _PIP
            x += style.size * _SPACE

    def _width(self, canvas: Canvas, style: Style) -> float:
        pips = sum(isinstance(part, Card) for part in self.parts)
        between = style.size * (_PIP * pips + _SPACE * (len(self.parts) - 1))
        return between + sum(canvas.measure(_text(part), style) for part in self.parts)


def _text(part: str | Card) -> str:
    return rank_label(part) if isinstance(part, Card) else part
