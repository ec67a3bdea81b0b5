"""Every way to draw some poker cards, grouped by their ranks.

A draw is known by its key, a sum of powers of five, as in `poker.lookup`. Suits matter only for
flushes, so those draws are listed apart and used as a correction.
"""

from functools import cache
from itertools import chain, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from game.core.odds.arrays import Bytes, Ints


class RankSets(NamedTuple):
    keys: Ints
    """In rising order."""
    counts: Bytes
    """A row for each key, a column for each rank."""


class SuitedSets(NamedTuple):
    keys: Ints
    bits: Ints

    def without(self, gone: int) -> "SuitedSets":
        possible = self.bits & gone == 0
        return SuitedSets(self.keys[possible], self.bits[possible])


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
