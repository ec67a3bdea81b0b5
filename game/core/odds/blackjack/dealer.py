"""How the dealer finishes, and so what standing is worth.

Every multiset of cards with which the dealer can finish is listed once, with its number of
orderings. Its chance is that number times a product of falling factorials of the cards left, over
a falling factorial of their sum. Naturals are not listed, so all is joint with there being none.
The dealer may stand on 17 or on 18.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.core.blackjack.hand import ACE
from game.core.blackjack.rulebook import BETS_WON, Dealer, dealer_draws, showdown
from game.core.odds.arrays import Bytes, Floats, Ints, Narrow, Unseen
from game.core.odds.blackjack.draws import HIGH, LOW, POINTS, Draws, distinct_rows

FINALS = ("17", "18", "19", "20", "21", "bust")
_BUST = 22
_FINAL_TOTALS = np.arange(17, _BUST + 1)
_STANDING_TOTALS = np.arange(16, 22)
"""16 does for any lower total too: they all win only if the dealer busts."""
_MOST_CARDS = 22
_MOST_DRAWN = 14
"""The longest run of cards that a dealer who stands on 17 or 18 can draw."""
_HANDS_AT_ONCE = 256
"""Few enough for their terms to stay in the processor's cache."""


class _Finishes(NamedTuple):
    counts: Bytes
    finals: Ints
    """Places in FINALS."""
    orderings: Floats


@cache
def _finishes(up: int, dealer: Dealer) -> _Finishes:
    draws = np.array(
        [
            [dealer_draws(dealer, value, soft) for value in range(_BUST + 1)]
            for soft in (False, True)
        ]
    )
    done = []
    counts, orderings = np.zeros((1, 10), dtype=np.int64), np.ones(1)
    while len(counts):  # each pass draws one more card
        more = (counts[:, None] + np.eye(10, dtype=np.int64)).reshape(-1, 10)
        counts, places = distinct_rows(more)
        orderings = np.bincount(places, orderings.repeat(10)).astype(np.float64)
        hard = up + counts @ POINTS
        soft = (hard <= 11) & ((up == ACE) | (counts[:, 0] > 0))
        values = np.minimum(hard + 10 * soft, _BUST)
        goes_on = draws[soft.astype(np.int64), values]
        ends = ~goes_on & ((values != 21) | (counts.sum(axis=1) > 1))
        done.append((counts[ends].astype(np.int8), values[ends] - 17, orderings[ends]))
        counts, orderings = counts[goes_on], orderings[goes_on]
    return _Finishes(*map(np.concatenate, zip(*done, strict=True)))


def final_chances(up: int, dealer: Dealer, unseen: Unseen) -> Floats:
    """The chance of each of FINALS."""
    counts, finals, orderings = _finishes(up, dealer)
    ways = orderings * _falling(unseen)[np.arange(10), counts].prod(axis=1)
    chances = ways * _inverse(_falling(unseen.sum(keepdims=True))[0])[counts.sum(axis=1)]
    return np.bincount(finals, chances, minlength=len(FINALS)).astype(np.float64)


class _Factored(NamedTuple):
    """The finishes as matrices: their high cards down, their low cards and size across."""

    high: Ints
    low: Ints
    sizes: Ints
    results: Narrow
    """Orderings times the result, for a player on 16 or less, then on 17, and so on to 21."""


@cache
def factored(up: int, dealer: Dealer) -> _Factored:
    cards, finals, orderings = _finishes(up, dealer)
    counts = cards.astype(np.int64)
    high, rows = distinct_rows(counts[:, HIGH])
    low, columns = distinct_rows(np.column_stack([counts[:, LOW], counts.sum(axis=1)]))
    result = stand_results(dealer)[np.ix_(_STANDING_TOTALS, _FINAL_TOTALS)]
    # These are the largest tables that are kept, so they take the narrowest type that is safe.
    holds_either_sign = np.min_scalar_type(-1 - int(orderings.max()))
    results = np.zeros((len(_STANDING_TOTALS), len(high), len(low)), dtype=holds_either_sign)
    results[:, rows, columns] = result[:, finals] * orderings
    return _Factored(high, low[:, :-1], low[:, -1], results)


@cache
def stand_results(dealer: Dealer) -> Floats:
    """The bets that standing wins, by the player's total and then the dealer's."""
    totals = range(_BUST + 1)
    won = [[BETS_WON[showdown(dealer, mine, theirs)] for theirs in totals] for mine in totals]
    return np.array(won, dtype=np.float64)


def stand_values(up: int, dealer: Dealer, unseen: Unseen, draws: Draws, totals: Ints) -> Floats:
    """What standing is worth after each of `draws`, which bring the hand to `totals`.

    Thousands of hands meet thousands of finishes, but each side has only a hundred or so different
    sets of high cards. So one matrix product sums the high cards away, and few terms are left.
    """
    finishes = factored(up, dealer)
    falling = _falling(unseen[:, None] - np.arange(_MOST_CARDS))

    def ways(values: slice, mine: Ints, theirs: Ints) -> Floats:
        product = np.ones((len(mine), len(theirs)))
        for table, drawn, wanted in zip(falling[values], mine.T, theirs.T, strict=True):
            product *= table.take(wanted, axis=1).take(drawn, axis=0)
        return product

    high_ways = ways(HIGH, draws.high, finishes.high)
    by_total = np.empty((len(_STANDING_TOTALS), len(draws.high), len(finishes.low)))
    for results, into in zip(finishes.results, by_total, strict=True):
        np.matmul(high_ways, results.astype(np.float64), out=into)
    summed = by_total.reshape(-1, len(finishes.low))
    deals = _inverse(_falling(unseen.sum() - np.arange(_MOST_CARDS))).take(finishes.sizes, axis=1)
    low_ways = ways(LOW, draws.low, finishes.low)
    rows = len(draws.high) * np.maximum(totals - _STANDING_TOTALS[0], 0) + draws.high_row
    values = np.empty(len(rows))
    for start in range(0, len(rows), _HANDS_AT_ONCE):
        hands = slice(start, start + _HANDS_AT_ONCE)
        terms = low_ways.take(draws.low_row[hands], axis=0)
        terms *= deals.take(draws.sizes[hands], axis=0)
        values[hands] = np.vecdot(terms, summed.take(rows[hands], axis=0))
    return values


def _falling(left: Unseen) -> Floats:
    """Adds an axis: in how many orders 0, 1, 2 and so on of `left` cards can be drawn."""
    drawn_before = np.arange(-1.0, _MOST_DRAWN)
    terms = np.maximum(left[..., None] - drawn_before, 0)
    terms[..., 0] = 1  # there is one way to draw nothing
    return terms.cumprod(axis=-1)


def _inverse(ways: Floats) -> Floats:
    """What cannot be drawn has no chance."""
    return np.divide(1, ways, out=np.zeros_like(ways), where=ways > 0)
