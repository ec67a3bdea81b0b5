"""Thousands of shoes, end to end in one array, with the count at every card worked out ahead.

A *place* is an index into that array, so one number names both a shoe and how far it is dealt.
All that a counter knows there is one number too, a *mark*:

    (the running count in halves, raised to 0 or more) * (the shoe size + 1) + the cards unseen

Each card that is seen adds a fixed amount to the mark, and a table turns a mark into a true count.
"""

from functools import lru_cache

import numpy as np

from game.core.blackjack.hand import TEN
from game.core.counting.systems import DECK, VALUES, System, cards_judged
from game.core.errors import InputError
from game.core.make_up import whole_decks
from game.core.odds.arrays import Bytes, Ints, Narrow
from game.core.steps import Steps

COUNTS = range(-40, 41)
"""The true counts that are told apart, well past any ramp or index. Arrays hold an index to it."""
_POINT_BITS = 0b1111
_SHUFFLED_AT_ONCE = 100_000  # cards: few enough to stay in the processor's cache


class Counter:
    """How cards move the mark, and what each mark means."""

    def __init__(self, decks: int, system: System, estimate: str) -> None:
        self.shoe = whole_decks(decks)
        halves = np.array([0, *(2 * system.tags[value] for value in VALUES)])
        if (halves % 1).any():
            raise InputError(f"{system.name} cannot be simulated: tags must be whole or halves")
        highest = int(halves[1:].clip(0) @ self.shoe.values)
        width = self.shoe.size + 1
        self.first_mark = highest * width + self.shoe.size
        self.adds: Narrow = (halves * width - 1).astype(np.int32)
        """By a card's points."""
        running = np.arange(-highest, highest + 1)[:, None] / 2
        judged = np.array([cards_judged(unseen, estimate) for unseen in range(width)])
        true = np.floor(running * DECK / judged).clip(COUNTS[0], COUNTS[-1])
        self.counts: Bytes = (true - COUNTS[0]).astype(np.int8).ravel()
        """By mark."""

    def mark(self, cards: Bytes, marks: Narrow) -> None:
        """Fill in the `marks` of whole shoes: what is known before each card is dealt."""
        marks[..., 0] = self.first_mark
        marks[..., 1:] = self.adds.take(cards[..., :-1])
        marks.cumsum(axis=-1, out=marks)


counter_for = lru_cache(maxsize=4)(Counter)


class Shoes:
    """A row for each shoe. A row has one spare place, to stand for a shoe that is dealt out."""

    def __init__(self, how_many: int, counter: Counter, random: np.random.Generator) -> None:
        self.size = counter.shoe.size
        self.counter = counter
        self.cards: Bytes = np.full((how_many, self.size + 1), TEN, np.int8)
        """Their points."""
        self.tops: Ints = np.arange(how_many) * (self.size + 1)
        """The place of each shoe's first card."""
        self._marks: Narrow = np.empty(self.cards.shape, np.int32)
        self._random = random

    def shuffle_steps(self) -> Steps[None]:
        """Give each card a random number, with its points in the last four bits, and sort them.

        NumPy sorts much faster than it shuffles. Two numbers tie in a few shoes of 10,000, and then
        the lower of two neighbours comes first, which no simulation is long enough to notice.
        """
        points = np.array([card.points for card in self.counter.shoe.cards], np.uint32)
        at_once = _SHUFFLED_AT_ONCE // self.size
        for first in range(0, len(self.cards), at_once):
            cards, marks = self.cards[first : first + at_once], self._marks[first : first + at_once]
            halves = self._random.bit_generator.random_raw((len(cards), self.size // 2))
            lots = halves.view(np.uint32)
            lots &= ~np.uint32(_POINT_BITS)
            lots |= points
            lots.sort()
            cards[:, :-1] = lots & _POINT_BITS
            self.counter.mark(cards, marks)
            yield

    def shuffle_discards(self, place: int) -> int:
        """For a round that began at `place` and ran out of cards. Returns where it now begins.

        The last cards move to the top of the row, and the shuffled discards go behind them.
        """
        shoe, dealt = divmod(place, self.size + 1)
        cards, marks = self.cards[shoe], self._marks[shoe]
        before_the_shuffle = marks[dealt:].copy()
        cards[:-1] = np.concatenate([cards[dealt:-1], self._random.permutation(cards[:dealt])])
        self.counter.mark(cards, marks)
        marks[: len(before_the_shuffle)] = before_the_shuffle
        return place - dealt

    # A round that runs out of cards reads on into the next row, or off the end, until it is over.
    # It is then played again, so these two only have to give some answer: hence "clip".

    def card_at(self, places: Ints) -> Bytes:
        return self.cards.take(places, mode="clip")

    def count_at(self, places: Ints, hidden: Narrow | int = 0) -> Bytes:
        """`hidden` is what a card that was dealt face down would add to the mark."""
        return self.counter.counts.take(self._marks.take(places, mode="clip") - hidden, mode="clip")
