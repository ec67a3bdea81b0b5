"""A video poker game's exact return: the best hold of each of the 2,598,960 deals, averaged.

Only which cards share a suit matters, so a deal is five ranks and one of 51 suit patterns.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, product
from math import comb, factorial, lcm, perm

import numpy as np

from game.core.odds.arrays import Ints
from game.core.odds.video_poker.holds import (
    DRAWS,
    POWERS,
    SUBSETS,
    Totals,
    rank_sets,
    totals_steps,
    without_discards,
)
from game.core.poker.games import Game, game_named
from game.core.steps import Steps, finish

_COMMON_DRAWS = lcm(*DRAWS)
"""A denominator for every hold, so that the whole sum is in integers."""
_SCALES = _COMMON_DRAWS // np.array(DRAWS)[:, None]
_ORDERS = factorial(5)
_A_STEP = 1000


def return_percent(paytable: str = "9/6", bet: int = 5) -> float:
    return finish(return_steps(paytable, bet))


def return_steps(paytable: str, bet: int) -> Steps[float]:
    game = game_named(paytable)
    totals = yield from totals_steps(game, bet)
    paid, hands, patterns = 0, rank_sets(5), list(_suit_patterns())
    while some := list(islice(hands, _A_STEP)):
        yield
        paid += yield from _best_holds(game, totals, np.array(some), patterns)
    return float(100 * Fraction(paid, comb(52, 5) * _ORDERS * _COMMON_DRAWS))


def _suit_patterns() -> Iterator[tuple[int, ...]]:
    """The suits of five cards, numbered as they first appear."""
    for suits in product(range(1), range(2), range(3), range(4), range(4)):
        if all(suit <= max(suits[:place]) + 1 for place, suit in enumerate(suits[1:], 1)):
            yield suits


def _best_holds(
    game: Game, totals: Totals, ranks: Ints, patterns: list[tuple[int, ...]]
) -> Steps[int]:
    """The sum over every deal, in every order, of these ranks: a row for each five."""
    at = totals.keys.searchsorted(SUBSETS @ POWERS[ranks].T)
    unsuited, flushes = totals.unsuited[at], totals.flushes[at]
    naturals = np.arange(32)[:, None] & (ranks + 2 != game.wild) @ (1 << np.arange(5))
    same_rank = ranks[:, :, None] == ranks[:, None, :]
    orders = _ORDERS // np.tril(same_rank).sum(axis=2).prod(axis=1)
    paid = 0
    for suits in patterns:
        yield
        same_suit = np.equal.outer(suits, suits)
        no_card_twice = ~same_rank[:, np.tril(same_suit, -1)].any(axis=1)
        of_one_suit = ((SUBSETS @ ~same_suit) * SUBSETS).sum(axis=1) == 0
        holds = without_discards(unsuited + flushes * of_one_suit[naturals]) * _SCALES
        paid += int(holds.max(axis=0) @ (orders * no_card_twice)) * perm(4, max(suits) + 1)
    return paid
