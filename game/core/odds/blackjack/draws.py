"""Every set of cards that a blackjack hand can still draw without busting."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.core.odds.arrays import Bytes, Ints

POINTS = np.arange(1, 11)
LOW, HIGH = slice(0, 2), slice(2, 10)
"""Aces and twos, and the rest."""
_BASE = 32
"""Above any count of cards, so that a row of counts can be read as the digits of one number."""


class Draws(NamedTuple):
    """A row for each multiset of cards, in rising order of points. Row 0 is no cards."""

    counts: Bytes
    points: Ints
    after: Ints
    """The row reached by drawing each value next; one past the last row for a bust."""
    levels: list[slice]
    """Rows with equal points, highest first: each leads only to those before it."""
    sizes: Ints
    low: Ints
    """The different sets of low cards that rows have."""
    low_row: Ints
    """Which of those each row has."""
    high: Ints
    high_row: Ints


def distinct_rows(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows, and the place of each given row among them."""
    keys = counts @ _BASE ** np.arange(counts.shape[1])
    _, first, places = np.unique(keys, return_index=True, return_inverse=True)
    return counts[first], places


@cache
def draws_within(room: int) -> Draws:
    """`room` is 21 less the hand's total, counting aces as 1."""
    counts = np.zeros((1, 10), dtype=np.int64)
    for index in range(10):
        more = np.outer(np.arange(room // (index + 1) + 1), np.eye(10, dtype=np.int64)[index])
        counts = (counts[:, None] + more).reshape(-1, 10)
        counts = counts[counts @ POINTS <= room]
    digits = _BASE ** np.arange(10)
    # What one card of each value adds to a row's key. Points lead, so keys sort by them first.
    steps = POINTS * _BASE**10 + digits
    counts = counts[np.argsort(counts @ steps)]
    keys, points, sizes = counts @ steps, counts @ POINTS, counts.sum(axis=1)
    edges = points.searchsorted(np.arange(room + 2)).tolist()
    after = keys.searchsorted(keys[:, None] + steps)
    levels = [slice(edges[level], edges[level + 1]) for level in range(room, -1, -1)]
    parts = *distinct_rows(counts[:, LOW]), *distinct_rows(counts[:, HIGH])
    return Draws(counts.astype(np.int8), points, after, levels, sizes, *parts)
