"""What standing, hitting and doubling are worth, for a hand and all that it can become.

Values here are joint, as `naturals.py` defines: divide by `no_natural` only at the end.
The hole card is as good as drawn after the player's cards, which accounts for the peek, and
makes the sums the same where there is no hole card.
"""

from typing import NamedTuple

import numpy as np

from game.core.blackjack.hand import ACE, Action, Points, total_of
from game.core.blackjack.rulebook import NATURAL_PARTNER, dealer_of, highest_total_to_hit
from game.core.blackjack.rules import Rules
from game.core.odds.arrays import Floats, Ints, Unseen
from game.core.odds.blackjack.dealer import stand_results, stand_values
from game.core.odds.blackjack.draws import Draws, draws_within
from game.core.odds.blackjack.naturals import takes_extra_bets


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

    def plays(self) -> dict[Action, Floats]:
        """Standing comes first, so that it is chosen among equals."""
        return {Action.STAND: self.stand, Action.HIT: self.hit, Action.DOUBLE: self.double}


def solve(rules: Rules, hand: Points, dealer: Points, unseen: Unseen, most: int = 21) -> Solution:
    """`dealer` is the dealer's cards that are face up.

    A hand that may only stand need not be followed past the `most` points that it can reach.
    """
    draws = draws_within(most - sum(hand))
    hard, has_ace = sum(hand) + draws.points, (draws.counts[:, 0] > 0) | (ACE in hand)
    totals = np.where(has_ace & (hard <= 11), hard + 10, hard)
    left = np.maximum(unseen - draws.counts, 0)
    cards_left = left.sum(axis=1, keepdims=True)
    next_card = left / np.maximum(cards_left, 1)
    no_natural, no_natural_after = np.ones(len(left)), np.ones(left.shape)
    if rules.open_dealer:
        stand = stand_results(dealer_of(rules))[totals, total_of(dealer).value]
    else:
        stand = stand_values(dealer[0], dealer_of(rules), unseen, draws, totals)
        if dealer[0] in NATURAL_PARTNER:
            partner = NATURAL_PARTNER[dealer[0]] - 1  # its column
            no_natural -= next_card[:, partner]
            partners = left[:, [partner]] - np.eye(10)[partner]
            no_natural_after -= partners / np.maximum(cards_left - 1, 1)
    would_bust = draws.after == len(left)
    bust = (next_card * no_natural_after * would_bust).sum(axis=1)

    best = np.append(stand, 0)  # the extra row is where busts lead
    double = 2 * (np.vecdot(next_card, best[draws.after]) - bust)
    if takes_extra_bets(rules, dealer[0]):
        double -= 1 - no_natural
    may_hit, hit = totals <= highest_total_to_hit(rules), -bust
    for rows in draws.levels:
        hit[rows] += np.vecdot(next_card[rows], best[draws.after[rows]])
        np.maximum(best[rows], hit[rows], out=best[rows], where=may_hit[rows])
    return Solution(draws, totals, next_card, no_natural, bust, stand, hit, double)
