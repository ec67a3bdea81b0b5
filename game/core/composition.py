"""Which cards a shoe is made of."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from game.core.cards import Card, deck, place_in_deck

Counts = tuple[int, ...]
"""How many cards there are of each value: aces first, ten-value cards last."""


def count_values(cards: Iterable[Card]) -> Counts:
    counts = [0] * 10
    for card in cards:
        counts[card.points - 1] += 1
    return tuple(counts)


class Composition:
    """Every card that a shoe holds, copies and all.

    >>> whole_decks(2).size, whole_decks(2).values
    (104, (8, 8, 8, 8, 8, 8, 8, 8, 8, 32))
    """

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards

    @property
    def size(self) -> int:
        return len(self.cards)

    @cached_property
    def values(self) -> Counts:
        return count_values(self.cards)

    def values_without(self, seen: Iterable[Card]) -> Counts:
        """None goes below nought, though a stacked shoe can show more copies than there are."""
        gone = count_values(seen)
        return tuple(max(0, have - less) for have, less in zip(self.values, gone, strict=True))

    def is_exactly(self, cards: Iterable[Card]) -> bool:
        """Whether these are the same cards, each as many times, in any order."""
        try:
            return sorted(map(place_in_deck, cards)) == self._places
        except AttributeError:  # one of them is no card
            return False

    @cached_property
    def _places(self) -> list[int]:
        return sorted(map(place_in_deck, self.cards))


@lru_cache
def whole_decks(decks: int) -> Composition:
    return Composition(deck() * decks)
