"""Thousands of shoes, side by side in one array, and a count that costs one addition a card."""

from functools import lru_cache

import numpy as np

from game.core.composition import Composition, whole_decks
from game.core.counting.systems import DECK, VALUES, System, cards_judged
from game.core.errors import InputError
from game.core.odds.arrays import Bytes, Ints, Narrow
from game.core.steps import Steps

COUNTS = range(-40, 41)
"""The true counts that are told apart, well past any ramp or index. Arrays hold an index to it."""
_POINT_BITS = 0b1111
_SHUFFLED_AT_ONCE = 50_000  # cards: few enough to stay in the processor's cache


class Counter:
    """All that a counter knows of a shoe is one number, its *mark*:

        (the running count in halves, raised to 0 or more) * (the shoe size + 1) + the cards unseen

    So each card that is seen adds a fixed amount to it, and one table gives its true count.
    """

    def __init__(self, decks: int, system: System, estimate: str) -> None:
        self.shoe = whole_decks(decks)
        halves = np.array([0, *(2 * system.tags[value] for value in VALUES)])
        if (halves % 1).any():
            raise InputError(f"{system.name} cannot be simulated: tags must be whole or halves")
        lowest, highest = (
            int(tags[1:] @ self.shoe.values) for tags in (halves.clip(max=0), halves.clip(0))
        )
        width = self.shoe.size + 1
        self.first_mark = -lowest * width + self.shoe.size
        self.adds: Narrow = (halves * width - 1).astype(np.int32)
        """By a card's points."""
        running = np.arange(lowest, highest + 1)[:, None] / 2 + system.start(decks)
        judged = np.array([cards_judged(unseen, estimate) for unseen in range(width)])
        # As `true_count` does, but for every mark at once: there can be a million.
        if system.imbalance:
            counts = np.floor(running).repeat(width, axis=1)
        else:
            exact = running * DECK / judged + 0.5 * (system.rounding == "round")
            counts = np.trunc(exact) if system.rounding == "truncate" else np.floor(exact)
        self._counts: Bytes = (
            (counts.clip(COUNTS[0], COUNTS[-1]) - COUNTS[0]).astype(np.int8).ravel()
        )

    def true_counts(self, marks: Narrow) -> Bytes:
        return self._counts.take(marks, mode="wrap")  # see `Shoes.cards_at`


counter_for = lru_cache(maxsize=4)(Counter)


class Shoes:
    """A *place* is an index to all their cards, so it names a shoe and how far that is dealt.

    Shoes are dealt at much the same pace, so side by side their next cards lie close together.
    """

    def __init__(self, how_many: int, shoe: Composition, random: np.random.Generator) -> None:
        self.size, self.stride = shoe.size, how_many
        self.cards: Bytes = np.empty((self.size, how_many), np.int8)
        """Their points once shuffled, with a column for each shoe."""
        self.tops: Ints = np.arange(how_many)
        """The place of each shoe's first card. Its next is `stride` further on."""
        self._points = np.array([card.points for card in shoe.cards], np.uint32)
        self._random = random

    def shuffle_steps(self) -> Steps[None]:
        """Give each card a random number, with its points in the last four bits, and sort them.

        NumPy sorts much faster than it shuffles. Two numbers tie in a few shoes of 10,000, and then
        the lower of two neighbours comes first: far too slight a bias to show in any figure.
        """
        at_once = _SHUFFLED_AT_ONCE // self.size
        for first in range(0, self.stride, at_once):
            cards = self.cards[:, first : first + at_once].T
            pairs_of_lots = self._random.bit_generator.random_raw((len(cards), self.size // 2))
            lots = pairs_of_lots.view(np.uint32)
            lots &= ~np.uint32(_POINT_BITS)
            lots |= self._points
            lots.sort()
            cards[:] = lots.astype(np.int8) & _POINT_BITS
            yield

    def shuffle_discards(self, shoe: int, discards: int) -> None:
        """Move the shoe's last cards to its top, and shuffle its discards in behind them."""
        cards = self.cards[:, shoe]
        cards[:] = np.concatenate([cards[discards:], self._random.permutation(cards[:discards])])

    def cards_at(self, places: Ints) -> Bytes:
        """A round that runs out reads on from the top: it will be played again anyway."""
        return self.cards.take(places, mode="wrap")
