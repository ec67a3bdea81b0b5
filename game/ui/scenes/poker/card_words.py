"""Many cards in one line of type: each rank once, followed by its suits."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.core import Card, Suit
from game.ui.art import cards
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour

_PIP, _SPACE = 0.78, 0.35
"""Widths, for type of size 1."""


class Word(NamedTuple):
    """A rank followed by its suits, or a label."""

    text: str
    colour: Colour
    suits: Sequence[Suit] = ()

    @property
    def width(self) -> float:
        return 0.55 * len(self.text) + _PIP * len(self.suits) + _SPACE


def by_rank(some: Sequence[Card], colour: Colour = theme.CREAM) -> list[Word]:
    in_order = sorted(some, key=lambda card: (-card.rank, card.suit))
    return [
        Word(rank, colour, [card.suit for card in group])
        for rank, group in groupby(in_order, cards.rank_label)
    ]


def size_of(words: Sequence[Word], width: float) -> float:
    return min(theme.TERM.size, width / (sum(word.width for word in words) or 1))


def draw_words(words: Sequence[Word], canvas: Canvas, box: Box) -> float:
    """Returns where they end."""
    size, x = size_of(words, box.width), box.left
    for word in words:
        style = theme.TERM.sized(size).tinted(word.colour)
        x = canvas.text(word.text, (x, box.centery), style, "left").right
        for suit in word.suits:
            canvas.image(cards.pip_on_dark(canvas, suit, size), (x + size * 0.44, box.centery))
            x += size * _PIP
        x += size * _SPACE
    return x
