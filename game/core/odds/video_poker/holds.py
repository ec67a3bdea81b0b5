"""What each of the 32 ways to hold a video poker hand pays back.

No draw is ever listed. `Totals` knows what all the hands that contain some cards pay between them.
Those that contain the held cards and none of the discards follow by inclusion and exclusion.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, islice
from math import comb
from typing import NamedTuple

import numpy as np

from game.core.cards import Card
from game.core.notation import Cards, as_cards
from game.core.odds.arrays import Ints
from game.core.poker.games import Game, game_named
from game.core.poker.lookup import check_hand
from game.core.steps import Steps, finish

SUBSETS = np.arange(32)[:, None] >> np.arange(5) & 1
"""A row for each way to choose among five cards; its number has a bit for each one chosen."""
DRAWS = [comb(47, 5 - subset.bit_count()) for subset in range(32)]
POWERS = 5 ** np.arange(13)
"""Ranks, here from 0 to 12, are known by the sum of these, as in `poker.lookup`."""
_A_STEP = 200
_MOST_REMEMBERED = 4


@dataclass(frozen=True, slots=True)
class Hold:
    keep: tuple[Card, ...]
    payback: Fraction
    """On average, for each chip bet, stake included."""


class Totals(NamedTuple):
    """For each set of up to five ranks, the pay of all the hands that contain such cards."""

    keys: Ints
    """In rising order."""
    unsuited: Ints
    """As if there were no flushes."""
    flushes: Ints
    """What flushes add, if the cards are of one suit. A wild card is of every suit."""


_remembered: dict[tuple[Game, tuple[int, ...]], Totals] = {}


def holds(hand: Cards, paytable: str = "9/6", bet: int = 5) -> list[Hold]:
    """All 32 holds of five cards, best first.

    >>> holds("Ah Kh Qh Jh 5h")[0]
    Hold(keep=(<Ah>, <Kh>, <Qh>, <Jh>), payback=Fraction(866, 47))
    """
    return finish(holds_steps(hand, paytable, bet))


def holds_steps(hand: Cards, paytable: str, bet: int) -> Steps[list[Hold]]:
    cards = as_cards(hand)
    check_hand(cards, 5, 5)
    game = game_named(paytable)
    totals = yield from totals_steps(game, bet)
    at = totals.keys.searchsorted(SUBSETS @ POWERS[[card.rank - 2 for card in cards]])
    kept = [tuple(card for card, bit in zip(cards, bits, strict=True) if bit) for bits in SUBSETS]
    suited = [len({card.suit for card in keep if card.rank != game.wild}) <= 1 for keep in kept]
    paid = without_discards(totals.unsuited[at] + totals.flushes[at] * suited).tolist()
    by_keep = dict(zip(kept, map(Fraction, paid, DRAWS), strict=True))
    keeps = (keep for size in range(5, -1, -1) for keep in combinations(cards, size))
    found = [Hold(keep, by_keep[keep]) for keep in keeps]
    return sorted(found, key=lambda hold: hold.payback, reverse=True)


def without_discards(paid: Ints) -> Ints:
    """From the hands that contain each of the `SUBSETS`, take those with another of the five."""
    for card in range(5):
        halves = paid.reshape(16 >> card, 2, -1)
        halves[:, 0] -= halves[:, 1]
    return paid


def rank_sets(size: int) -> Iterator[tuple[int, ...]]:
    every = combinations_with_replacement(range(13), size)
    return (ranks for ranks in every if size < 5 or ranks[0] != ranks[4])


def totals_steps(game: Game, bet: int) -> Steps[Totals]:
    pays = game.pays(bet)
    question = game, tuple(pays.values())
    if known := _remembered.get(question):
        return known
    sizes = [(yield from _whole_hands(game, pays))]
    for size in range(4, -1, -1):
        yield
        sizes.append(_one_card_fewer(game, sizes[-1], size))
    yield
    totals = _in_order(*np.concatenate(sizes, axis=1))
    if len(_remembered) >= _MOST_REMEMBERED:
        _remembered.clear()
    _remembered[question] = totals
    return totals


def _whole_hands(game: Game, pays: dict[str, int]) -> Steps[Totals]:
    def paid(ranks: list[int], suited: bool) -> int:
        line = game.line_for(ranks, suited)
        return pays[line.name] if line else 0

    def row(places: tuple[int, ...]) -> tuple[int, int, int]:
        ranks = [place + 2 for place in places]
        naturals = [rank for rank in ranks if rank != game.wild]
        unsuited, may_be_suited = paid(ranks, False), len(set(naturals)) == len(naturals)
        more = paid(ranks, True) - unsuited if may_be_suited else 0
        return sum(5**place for place in places), unsuited, more

    rows, parts = map(row, rank_sets(5)), []
    while part := list(islice(rows, _A_STEP)):
        parts.append(np.array(part))
        yield
    return _in_order(*np.concatenate(parts).T)


def _one_card_fewer(game: Game, larger: Totals, size: int) -> Totals:
    """Adding each card in turn meets a hand once for each of its cards that was missing."""
    keys = POWERS[np.array(list(rank_sets(size)), dtype=np.int64)].sum(axis=1)
    counts = keys[:, None] // POWERS % 5
    at = larger.keys.searchsorted(keys[:, None] + POWERS).clip(max=len(larger.keys) - 1)
    left, is_wild = 4 - counts, np.arange(2, 15) == game.wild
    has_a_suit = counts[:, ~is_wild].any(axis=1, keepdims=True)
    left_in_suit = np.where(has_a_suit & ~is_wild, counts == 0, left)
    unsuited, flushes = larger.unsuited[at] * left, larger.flushes[at] * left_in_suit
    return _in_order(keys, unsuited.sum(axis=1) // (5 - size), flushes.sum(axis=1) // (5 - size))


def _in_order(keys: Ints, unsuited: Ints, flushes: Ints) -> Totals:
    order = keys.argsort()
    return Totals(keys[order], unsuited[order], flushes[order])
