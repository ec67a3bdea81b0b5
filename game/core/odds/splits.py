"""What a split is worth.

Two hands are worth twice one hand played best with the other pair card gone. For resplits, walk
the sequences of pair and non-pair second cards, and take the better of always and never.
"""

from functools import cache
from math import prod

import numpy as np

from game.core.blackjack.rules import Rules
from game.core.odds.arrays import Ints
from game.core.odds.solver import solve
from game.core.steps import Steps


def split_value(
    rules: Rules, pair: int, up: int, unseen: Ints, max_hands: int, resplit_above: float = -np.inf
) -> Steps[float]:
    """Joint with no natural. `unseen` leaves out both cards of the pair.

    Resplits are not looked at if two hands come to less than `resplit_above`.
    """
    one_hand = [_one_hand(rules, pair, up, unseen)]
    never = 2 * one_hand[0][0]
    copies, cards = int(unseen[pair - 1]), int(unseen.sum())
    if pair == 1 or max_hands == 2 or not copies or never < resplit_above:
        return never
    # A sequence holds at most max_hands - 2 pair cards, and as many others before its last.
    for gone in range(1, min(copies, 2 * (max_hands - 2), cards - 1) + 1):
        yield
        one_hand.append(
            _one_hand(rules, pair, up, unseen - gone * np.eye(10, dtype=np.int64)[pair - 1])
        )

    @cache
    def weighted(pairs: int, others: int, part: int) -> float:
        """The chance of one such sequence, times the next hand's value after it."""
        if others:  # what is left of any card, once the pair cards are taken away
            return weighted(pairs, others - 1, part) - weighted(pairs + 1, others - 1, part)
        if pairs >= len(one_hand):
            return 0.0
        return prod((copies - n) / (cards - n) for n in range(pairs)) * one_hand[pairs][part]

    def always(pairs: int, others: int) -> float:
        waiting = 2 + pairs - others
        if 2 + pairs == max_hands:
            return waiting * weighted(pairs, others, 0)
        if not waiting:
            return 0.0
        return weighted(pairs, others, 1) + always(pairs, others + 1) + always(pairs + 1, others)

    return max(never, always(0, 0))


def _one_hand(rules: Rules, pair: int, up: int, unseen: Ints) -> tuple[float, float]:
    """The value of one split hand, and the part of that which comes from non-pair second cards."""
    solution = solve(rules, [pair], [up], unseen)
    rows = solution.draws.after[0]
    values = solution.stand[rows]
    if pair != 1:
        played = np.maximum(values, solution.hit[rows])
        if rules.double and rules.double_after_split:
            played = np.maximum(played, solution.double[rows])
        values = np.where(solution.totals[rows] == 21, values, played)
    weighted = solution.next_card[0] * values
    return float(weighted.sum()), float(weighted.sum() - weighted[pair - 1])
