"""What a split is worth.

Two hands are worth twice one hand played best with the other pair card gone. For resplits, walk
the sequences of pair and non-pair second cards, and take the better of always and never.
"""

from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.blackjack.hand import TEN, Action
from game.core.blackjack.rulebook import Turn, legal_actions
from game.core.blackjack.rules import Rules
from game.core.odds.arrays import Unseen
from game.core.odds.blackjack.naturals import takes_extra_bets
from game.core.odds.blackjack.solver import solve
from game.core.steps import Steps


class _HandValue(NamedTuple):
    """Of one split hand."""

    whole: float
    unpaired: float
    """The part that comes from second cards that do not pair it again."""
    first_bet: float
    """What a natural takes from one bet, where that has been taken off every hand."""


def split_value(
    rules: Rules, pair: int, up: int, unseen: Unseen, max_hands: int, resplit_above: float = -np.inf
) -> Steps[float]:
    """A joint value. `unseen` leaves out both cards of the pair.

    Resplits are not looked at if two hands come to less than `resplit_above`, unless a new pair
    could not be hit: then resplitting can pay even where splitting does not.
    """
    one_hand = [_one_hand(rules, pair, up, unseen)]
    first_bet = one_hand[0].first_bet
    never = 2 * one_hand[0].whole + first_bet
    copies, cards = float(unseen[pair - 1]), float(unseen.sum())
    again = legal_actions(rules, Turn((pair, pair), hands=2))
    is_hopeless = never < resplit_above and Action.HIT in again
    if Action.SPLIT not in again or max_hands == 2 or not copies or is_hopeless:
        return never
    # A sequence holds at most max_hands - 2 pair cards, and as many others before its last.
    for gone in range(1, int(min(copies, 2 * (max_hands - 2), cards - 1)) + 1):
        yield
        one_hand.append(
            _one_hand(rules, pair, up, unseen - gone * np.eye(10, dtype=np.int64)[pair - 1])
        )

    @cache
    def weighted(pairs: int, others: int, unpaired: bool) -> float:
        """The chance of one such sequence, times the next hand's value after it."""
        if others:  # what is left of any card, once the pair cards are taken away
            return weighted(pairs, others - 1, unpaired) - weighted(pairs + 1, others - 1, unpaired)
        if pairs >= len(one_hand):
            return 0.0
        chance, hand = prod((copies - n) / (cards - n) for n in range(pairs)), one_hand[pairs]
        return chance * (hand.unpaired if unpaired else hand.whole)

    def always(pairs: int, others: int) -> float:
        """The hands that still wait for a second card, once these second cards have come."""
        waiting = 2 + pairs - others
        if 2 + pairs == max_hands:
            return waiting * weighted(pairs, others, unpaired=False)
        if not waiting:
            return 0.0
        this_hand = weighted(pairs, others, unpaired=True)
        return this_hand + always(pairs, others + 1) + always(pairs + 1, others)

    return max(never, always(0, 0) + first_bet)


def _one_hand(rules: Rules, pair: int, up: int, unseen: Unseen) -> _HandValue:
    most = 21 if _allowed(rules, pair, Action.HIT).any() else pair + TEN
    solution = solve(rules, (pair,), (up,), unseen, most)
    rows = solution.draws.after[0]  # one for each second card
    best = np.full(len(rows), -np.inf)
    for action, values in solution.plays().items():
        np.maximum(best, values[rows], out=best, where=_allowed(rules, pair, action))
    lost_to_a_natural = (1 - solution.no_natural) * takes_extra_bets(rules, up)
    weighted = solution.next_card[0] * (best - lost_to_a_natural[rows])
    whole = float(weighted.sum())
    return _HandValue(whole, whole - float(weighted[pair - 1]), float(lost_to_a_natural[0]))


@lru_cache
def _allowed(rules: Rules, pair: int, action: Action) -> NDArray[np.bool]:
    """Whether a split hand may be played that way, for each second card."""
    turns = (Turn((pair, second), hands=2) for second in range(1, 11))
    return np.array([action in legal_actions(rules, turn) for turn in turns])
