"""Every video poker deal, with what each of its holds returns.

Only which cards share a suit matters, so a deal is five ranks and one of 51 suit patterns.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, product
from math import comb, factorial, lcm, perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.odds.arrays import Ints
from game.core.odds.video_poker.holds import (
    DRAWS,
    POWERS,
    SUBSETS,
    Totals,
    rank_sets,
    without_discards,
)
from game.core.poker.games import Game

COMMON_DRAWS = lcm(*DRAWS)
"""A denominator for every hold, so that the whole sum is in integers."""
_SCALES = COMMON_DRAWS // np.array(DRAWS)[:, None]
_ORDERS = factorial(5)
_A_STEP, _RANK_SETS, _PATTERNS = 1000, 6175, 51
BATCHES = -(-_RANK_SETS // _A_STEP) * _PATTERNS


class Deals(NamedTuple):
    """Some with one pattern of suits. A table has a row for each of the `SUBSETS`."""

    ranks: Ints
    """Five for each deal."""
    suits: tuple[int, ...]
    weights: Ints
    """How often each is dealt, in any order. It is 0 for one that holds a card twice."""
    at: Ints
    """The place of each hold's ranks among the `Totals`."""
    is_suited: NDArray[np.bool_]
    paid: Ints
    """Over `COMMON_DRAWS`."""

    def total(self, paid: Ints) -> int:
        """Of one hold for each deal."""
        return int(paid @ (self.weights // self._suitings)) * self._suitings  # or it could overflow

    @property
    def _suitings(self) -> int:
        return perm(4, max(self.suits) + 1)


def as_percent(total: int) -> float:
    return float(100 * Fraction(total, comb(52, 5) * _ORDERS * COMMON_DRAWS))


def every_deal(game: Game, totals: Totals) -> Iterator[Deals]:
    hands, patterns = rank_sets(5), list(_suit_patterns())
    while some := list(islice(hands, _A_STEP)):
        ranks = np.array(some)
        at = totals.keys.searchsorted(SUBSETS @ POWERS[ranks].T)
        unsuited, flushes = totals.unsuited[at], totals.flushes[at]
        naturals = np.arange(32)[:, None] & (ranks + 2 != game.wild) @ (1 << np.arange(5))
        same_rank = ranks[:, :, None] == ranks[:, None, :]
        orders = _ORDERS // np.tril(same_rank).sum(axis=2).prod(axis=1)
        for suits in patterns:
            same_suit = np.equal.outer(suits, suits)
            no_card_twice = ~same_rank[:, np.tril(same_suit, -1)].any(axis=1)
            is_suited = (((SUBSETS @ ~same_suit) * SUBSETS).sum(axis=1) == 0)[naturals]
            paid = without_discards(unsuited + flushes * is_suited) * _SCALES
            weights = orders * no_card_twice * perm(4, max(suits) + 1)
            yield Deals(ranks, suits, weights, at, is_suited, paid)


def _suit_patterns() -> Iterator[tuple[int, ...]]:
    """The suits of five cards, numbered as they first appear."""
    for suits in product(range(1), range(2), range(3), range(4), range(4)):
        if all(suit <= max(suits[:place]) + 1 for place, suit in enumerate(suits[1:], 1)):
            yield suits
