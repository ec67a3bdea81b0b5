"""How the dealer finishes, and so what standing is worth.

Every multiset of cards with which the dealer can finish is listed once, with its number of
orderings. Its chance is that number times a product of falling factorials of the cards left, over
a falling factorial of their sum. Naturals are not listed, so all is joint with there being none.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from game.core.odds.arrays import Bytes, Floats, Ints
from game.core.odds.draws import HIGH, LOW, Draws, distinct_rows

FINALS = ("17", "18", "19", "20", "21", "bust")
_MOST_CARDS = 22
_HANDS_AT_ONCE = 256
"""Few enough for their terms to stay in the processor's cache."""


class _Finishes(NamedTuple):
    counts: Bytes
    finals: Ints
    """Places in FINALS."""
    orderings: Floats


@cache
def _finishes(up: int, hits_soft_17: bool) -> _Finishes:
    done: list[tuple[tuple[int, ...], int, float]] = []
    drawing: Counter[tuple[tuple[int, ...], int]] = Counter({((0,) * 10, up): 1})
    while drawing:
        hands, drawing = drawing, Counter()
        for (counts, hard), orderings in hands.items():
            soft = hard <= 11 and (up == 1 or counts[0] > 0)
            value = hard + 10 * soft
            if value < 17 or (value == 17 and soft and hits_soft_17):
                for index in range(10):
                    more = (*counts[:index], counts[index] + 1, *counts[index + 1 :])
                    drawing[more, hard + index + 1] += orderings
            elif value != 21 or sum(counts) > 1:
                done.append((counts, min(value, 22) - 17, float(orderings)))
    cards, finals, ways = zip(*done, strict=True)
    return _Finishes(np.array(cards, dtype=np.int8), np.array(finals), np.array(ways))


def final_chances(up: int, hits_soft_17: bool, unseen: Ints) -> Floats:
    """The chance of each of FINALS."""
    counts, finals, orderings = _finishes(up, hits_soft_17)
    ways = orderings * _falling(unseen)[np.arange(10), counts].prod(axis=1)
    chances = ways * _inverse(_falling(unseen.sum(keepdims=True))[0])[counts.sum(axis=1)]
    return np.bincount(finals, chances, minlength=len(FINALS)).astype(np.float64)


class _Factored(NamedTuple):
    """The finishes as matrices: their high cards down, their low cards and size across."""

    high: Ints
    low: Ints
    sizes: Ints
    results: Bytes
    """Orderings times the result, for a player on 16 or less, then on 17, and so on to 21."""


@cache
def _factored(up: int, hits_soft_17: bool, ties_push: bool) -> _Factored:
    cards, finals, orderings = _finishes(up, hits_soft_17)
    counts = cards.astype(np.int64)
    high, rows = distinct_rows(counts[:, HIGH])
    low, columns = distinct_rows(np.column_stack([counts[:, LOW], counts.sum(axis=1)]))
    result = stand_results(np.arange(16, 22)[:, None], np.array([17, 18, 19, 20, 21, 0]), ties_push)
    results = np.zeros((6, len(high), len(low)), dtype=np.int8)  # no finish has over 78 orderings
    results[:, rows, columns] = result[:, finals] * orderings
    return _Factored(high, low[:, :-1], low[:, -1], results)


def stand_results(mine: Ints, theirs: Ints, ties_push: bool) -> Floats:
    return np.where(mine > theirs, 1.0, np.where((mine == theirs) & ties_push, 0.0, -1.0))


def stand_values(
    up: int, hits_soft_17: bool, ties_push: bool, unseen: Ints, draws: Draws, totals: Ints
) -> Floats:
    """What standing is worth after each of `draws`, which bring the hand to `totals`.

    Thousands of hands meet thousands of finishes, but each side has only a hundred or so different
    sets of high cards. So one matrix product sums the high cards away, and few terms are left.
    """
    dealer = _factored(up, hits_soft_17, ties_push)
    falling = _falling(unseen[:, None] - np.arange(_MOST_CARDS))

    def ways(values: slice, mine: Ints, theirs: Ints) -> Floats:
        product = np.ones((len(mine), len(theirs)))
        for table, drawn, wanted in zip(falling[values], mine.T, theirs.T, strict=True):
            product *= table.take(wanted, axis=1).take(drawn, axis=0)
        return product

    high_ways = ways(HIGH, draws.high, dealer.high)
    summed = np.empty((6 * len(draws.high), len(dealer.low)))
    for results, into in zip(dealer.results, summed.reshape(6, len(draws.high), -1), strict=True):
        np.matmul(high_ways, results.astype(np.float64), out=into)
    deals = _inverse(_falling(unseen.sum() - np.arange(_MOST_CARDS))).take(dealer.sizes, axis=1)
    low_ways = ways(LOW, draws.low, dealer.low)
    rows = len(draws.high) * np.maximum(totals - 16, 0) + draws.high_row
    values = np.empty(len(rows))
    for start in range(0, len(rows), _HANDS_AT_ONCE):
        hands = slice(start, start + _HANDS_AT_ONCE)
        terms = low_ways.take(draws.low_row[hands], axis=0)
        terms *= deals.take(draws.sizes[hands], axis=0)
        values[hands] = np.vecdot(terms, summed.take(rows[hands], axis=0))
    return values


def _falling(left: Ints) -> Floats:
    """Adds an axis: in how many orders 0, 1, 2 and so on of `left` cards can be drawn."""
    terms = np.maximum(left[..., None] - np.arange(-1.0, 14), 0)
    terms[..., 0] = 1
    return terms.cumprod(axis=-1)


def _inverse(ways: Floats) -> Floats:
    """What cannot be drawn has no chance."""
    return np.divide(1, ways, out=np.zeros_like(ways), where=ways > 0)
