"""The cards of a run, which can be copied, changed and gilded."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.blackjack.hand import Points, Total, total_of
from game.core.cards import Card, card_of


class Gild(StrEnum):
    POINTS = auto()
    MULT = auto()


class RunCard(NamedTuple):
    """They sort by suit and rank."""

    suit: int
    rank: int
    id: int
    """Tells copies apart."""
    gild: Gild | None = None

    @property
    def card(self) -> Card:
        return card_of(self.rank, self.suit)

    @property
    def points(self) -> int:
        return _POINTS[self.rank]

    def __str__(self) -> str:
        return str(self.card)


Cards = tuple[RunCard, ...]
_POINTS = (0, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1)
HIDDEN = RunCard(0, 0, -1)
"""Stands for a face-down card in what a player sees."""


def numbered(cards: Iterable[Card], first: int = 0) -> Cards:
    return tuple(RunCard(int(c.suit), int(c.rank), n) for n, c in enumerate(cards, first))


def points_of(cards: Cards) -> Points:
    return tuple([_POINTS[card.rank] for card in cards])


def total(cards: Cards) -> Total:
    return total_of(points_of(cards))
