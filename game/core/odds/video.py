"""What each of the 32 ways to hold a video poker hand pays back."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from game.core.cards import Card
from game.core.notation import Cards, as_cards
from game.core.odds import poker_draws as draws
from game.core.odds.arrays import Ints
from game.core.poker.lookup import check_hand
from game.core.poker.video import check_terms, line_of, pay_lines


@dataclass(frozen=True, slots=True)
class Hold:
    keep: tuple[Card, ...]
    payback: Fraction
    """On average, for each chip bet, stake included."""


def holds(hand: Cards, paytable: str = "9/6", bet: int = 5) -> list[Hold]:
    """All 32 holds of five cards at Jacks or Better, best first.

    >>> holds("Ah Kh Qh Jh 5h")[0]
    Hold(keep=(<Ah>, <Kh>, <Qh>, <Jh>), payback=Fraction(866, 47))
    """
    cards = as_cards(hand)
    check_hand(cards, 5, 5)
    check_terms(paytable, bet)
    pays, flush_bonus = _pays(paytable, bet)
    fives, left = draws.rank_sets(5).keys, draws.ranks_left(cards)
    found = []
    for drawn in range(6):
        keys, ways = draws.rank_sets(drawn).keys, draws.rank_sets(drawn).ways(left)
        keys, ways = keys[ways > 0], ways[ways > 0]
        for keep in combinations(cards, 5 - drawn):
            paid = pays[fives.searchsorted(keys + draws.key_of(keep))] @ ways
            for suit in range(4):
                if all(card.suit == suit for card in keep):
                    in_suit = draws.suited_sets(drawn).without(draws.bits_of(cards, suit))
                    paid += flush_bonus[in_suit.bits | draws.bits_of(keep, suit)].sum()
            found.append(Hold(keep, Fraction(int(paid), comb(47, drawn))))
    return sorted(found, key=lambda hold: hold.payback, reverse=True)


@cache
def _pays(paytable: str, bet: int) -> tuple[Ints, Ints]:
    """What five ranks pay unsuited, and by bit mask, how much more if they are of one suit."""
    lines, suited = pay_lines(paytable, bet), draws.suited_sets(5)
    pays, suited_pays = (
        np.array([lines.get(line_of(hand), 0) for hand in hands])
        for hands in (draws.unsuited_fives(), draws.suited_fives())
    )
    bonus = np.zeros(1 << 13, dtype=np.int64)
    bonus[suited.bits] = suited_pays - pays[draws.rank_sets(5).keys.searchsorted(suited.keys)]
    return pays, bonus
