"""What standing, hitting and doubling are worth, for a hand and all that it can become.

Values here are joint with the dealer having no natural: divide by `no_natural` only at the end.
The hole card is as good as drawn after the player's cards, which accounts for the peek.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.blackjack.rules import Rules
from game.core.odds.arrays import Floats, Ints
from game.core.odds.dealer import stand_results, stand_values
from game.core.odds.draws import Draws, draws_within


class Solution(NamedTuple):
    """Each array has a row for each of `draws`; row 0 is the hand as it is."""

    draws: Draws
    totals: Ints
    next_card: Floats
    no_natural: Floats
    bust: Floats
    stand: Floats
    hit: Floats
    double: Floats


def solve(rules: Rules, hand: Sequence[int], dealer: Sequence[int], unseen: Ints) -> Solution:
    """`hand` and `dealer` are the cards' points, with an ace as 1."""
    draws = draws_within(21 - sum(hand))
    totals = _totals(sum(hand) + draws.points, (draws.counts[:, 0] > 0) | (1 in hand))
    left = np.maximum(unseen - draws.counts, 0)
    cards_left = left.sum(axis=1, keepdims=True)
    next_card = left / np.maximum(cards_left, 1)
    no_natural, no_natural_after = np.ones(len(left)), np.ones(left.shape)
    if rules.open_dealer:
        stand = stand_results(totals, _totals(np.array(sum(dealer)), 1 in dealer), rules.ties_push)
    else:
        stand = stand_values(dealer[0], rules.hits_soft_17, rules.ties_push, unseen, draws, totals)
        if dealer[0] in (1, 10):
            partner = 10 - dealer[0]  # the index of the value that would make a natural
            no_natural -= next_card[:, partner]
            partners = left[:, [partner]] - np.eye(10)[partner]
            no_natural_after -= partners / np.maximum(cards_left - 1, 1)
    bust = (next_card * no_natural_after * (draws.after == len(left))).sum(axis=1)

    best = np.append(stand, 0)  # the extra row is where busts lead
    double = 2 * (np.vecdot(next_card, best[draws.after]) - bust)
    may_hit, hit = (totals < 21) | rules.open_dealer, -bust
    for rows in draws.levels:
        hit[rows] += np.vecdot(next_card[rows], best[draws.after[rows]])
        np.maximum(best[rows], hit[rows], out=best[rows], where=may_hit[rows])
    return Solution(draws, totals, next_card, no_natural, bust, stand, hit, double)


def _totals(hard: Ints, has_ace: NDArray[np.bool] | bool) -> Ints:
    return hard + 10 * (has_ace & (hard <= 11))
