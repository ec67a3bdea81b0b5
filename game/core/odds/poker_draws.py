"""Every way to draw some poker cards, grouped by their ranks.

A draw is known by its key, a sum of powers of five, as in `poker.lookup`. Suits matter only for
flushes, so those draws are listed apart and used as a correction.
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from game.core.cards import Card
from game.core.odds.arrays import Bytes, Ints
from game.core.poker.lookup import SUITED, UNSUITED
from game.core.poker.ranking import HandRank


class RankSets(NamedTuple):
    keys: Ints
    """In rising order."""
    counts: Bytes
    """A row for each key, a column for each rank."""

    def ways(self, available: Ints) -> Ints:
        """In how many ways each can be drawn, given the copies left of each rank."""
        choose = np.array([[comb(have, take) for take in range(5)] for have in available])
        ways: Ints = choose[np.arange(13), self.counts].prod(axis=1)
        return ways


class SuitedSets(NamedTuple):
    keys: Ints
    bits: Ints

    def without(self, gone: int) -> "SuitedSets":
        possible = self.bits & gone == 0
        return SuitedSets(self.keys[possible], self.bits[possible])


def key_of(cards: Iterable[Card]) -> int:
    return sum(int(5 ** (card.rank - 2)) for card in cards)


def bits_of(cards: Iterable[Card], suit: int) -> int:
    return sum(1 << (card.rank - 2) for card in cards if card.suit == suit)


def ranks_left(gone: Iterable[Card]) -> Ints:
    return 4 - np.bincount([card.rank - 2 for card in gone], minlength=13)


@cache
def rank_sets(size: int) -> RankSets:
    total = comb(12 + size, size)
    ranks = np.fromiter(chain(*combinations_with_replacement(range(13), size)), dtype=np.int64)
    places = 13 * np.arange(total).repeat(size) + ranks
    counts = np.bincount(places, minlength=13 * total).reshape(total, 13)
    counts = counts[counts.max(axis=1) <= 4]
    keys = counts @ 5 ** np.arange(13)
    order = np.argsort(keys)
    return RankSets(keys[order], counts[order].astype(np.int8))


@cache
def suited_sets(size: int) -> SuitedSets:
    keys, counts = rank_sets(size)
    distinct = counts.max(axis=1) <= 1
    return SuitedSets(keys[distinct], counts[distinct] @ (1 << np.arange(13)))


def unsuited_fives() -> list[HandRank]:
    return [UNSUITED[key] for key in rank_sets(5).keys.tolist()]


def suited_fives() -> list[HandRank]:
    return [SUITED[bits] for bits in suited_sets(5).bits.tolist()]
