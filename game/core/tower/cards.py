"""The cards of a run, which can be copied, changed and inked."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.blackjack.hand import ACE, Total
from game.core.cards import Card, Rank, card_of

PICTURES = range(Rank.JACK, Rank.ACE)
_POINTS = (0, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, ACE)


class RunCard(NamedTuple):
    """They sort by suit and rank."""

    suit: int
    rank: int
    id: int
    """Tells copies apart."""
    ink: str = ""

    @property
    def card(self) -> Card:
        return card_of(self.rank, self.suit)

    @property
    def points(self) -> int:
        return _POINTS[self.rank]

    @property
    def value(self) -> int:
        """On its own, when an ace is 11."""
        return 11 if self.rank == Rank.ACE else self.points

    def raised(self, by: int) -> "RunCard":
        """A two is above an ace."""
        return self._replace(rank=(self.rank - Rank.TWO + by) % len(Rank) + Rank.TWO)

    def __str__(self) -> str:
        return str(self.card)


Cards = tuple[RunCard, ...]


def numbered(cards: Iterable[Card], first: int = 0) -> Cards:
    return tuple(RunCard(int(c.suit), int(c.rank), n) for n, c in enumerate(cards, first))


def total(cards: Cards, limit: int = 21) -> Total:
    return total_of([_POINTS[card.rank] for card in cards], limit)


def total_of(points: list[int], limit: int = 21) -> Total:
    """An ace counts 11 unless that would pass the limit."""
    hard = sum(points)
    is_soft = hard + 10 <= limit and ACE in points
    return Total(hard + 10 if is_soft else hard, is_soft)
