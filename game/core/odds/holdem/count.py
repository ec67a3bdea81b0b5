"""Counts every Hold'em deal without dealing each.

First every deal is judged as if there were no flushes, so that only ranks matter. Then, a suit at
a time, the deals in which someone makes a flush are judged again; there a card is just its rank
and whether it is of that suit. A flush needs three of its suit on the board, so no deal is judged
again for two suits. Pockets that look alike in a pass are of one kind, and a match-up of kinds is
judged once, however many deals it stands for. Suits that could change places share one pass.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest
from math import comb, inf, prod
from typing import Any, NamedTuple

import numpy as np

from game.core.odds import poker_draws as draws
from game.core.odds.arrays import Floats, Ints
from game.core.odds.holdem.scores import KnownCards, Scorer, Scores, Tally, in_suit, winners_of
from game.core.poker.lookup import SUIT_MASK

_MOST_MATCH_UPS = 1_000_000  # each takes eight bytes
_AT_ONCE = 60_000  # numbers in an array: this sets the length of a step
_MATCH_UPS_AT_ONCE = 2_000
_MATCH_UP_WORK = 8  # work is measured in hands judged
_CHOOSE = np.array([[comb(have, take) for take in range(5)] for have in range(5)], dtype=np.int16)


class _Kinds(NamedTuple):
    """One player's pockets in one pass."""

    of_pocket: Ints
    ranks: Ints
    """For each kind, its row among the pairs of ranks."""
    suited: Ints
    """For each kind, its bits in the pass's suit."""


class _MatchUps(NamedTuple):
    ranks: Ints
    suited: Ints
    """As in `_Kinds`, with a row for each player."""
    deals: Floats
    left: Ints
    """A row for each match-up: the cards of each rank that may come, the pass's suit aside."""


class _Pass(NamedTuple):
    suit: int | None
    copies: int
    kinds: list[_Kinds]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(each.ranks) for each in self.kinds)


class Count:
    def __init__(self, deal: KnownCards, scorer: Scorer) -> None:
        self._deal, self._scorer = deal, scorer
        self._runouts = draws.rank_sets(deal.to_come)
        rows = [draws.rank_sets(2).keys.searchsorted(scorer.keys(each)) for each in deal.ranges]
        self._pairs = sorted(set(np.concatenate(rows).tolist()))
        self._passes = [
            _Pass(
                suit, copies, [_kinds(*each, suit) for each in zip(deal.ranges, rows, strict=True)]
            )
            for suit, copies in [(None, 1), *_unlike_suits(deal).items()]
            if suit is None or self._suited_to_come(suit)
        ]
        self.work = sum(map(self._work_of, self._passes))
        """About how many hands will be judged, at most."""
        self.deals = 0
        """How many there are, whatever their weights, once it has run."""
        self._cards_left = 52 - 2 * len(deal.ranges) - (deal.board | deal.dead).bit_count()

    def run(self, tally: Tally) -> Iterator[int]:
        """Add every deal to `tally`, yielding the work of each step."""
        pair_keys = draws.rank_sets(2).keys + self._scorer.keys(np.array([self._deal.board]))
        plain = np.zeros((len(pair_keys), len(self._runouts.keys)), dtype=np.int16)
        for pair in self._pairs:
            plain[pair] = self._scorer.without_flushes(self._runouts.keys + pair_keys[pair])
            yield len(self._runouts.keys)
        for each in self._passes:
            deals, seated = np.zeros(prod(each.shape)), 0
            for places, weights in _seatings(self._deal, each.kinds):
                np.add.at(deals, places, weights)
                seated += len(places)
                yield len(places)
            self.deals = seated * comb(self._cards_left, self._deal.to_come)
            if each.suit is None:
                yield from self._judge_ranks(each, deals, plain, tally)
                continue
            for suited in self._suited_to_come(each.suit):
                yield from self._judge_flushes(each, each.suit, suited, deals, plain, tally)

    def _suited_to_come(self, suit: int) -> range:
        """How many more of the suit may come, if a flush is to be possible."""
        return range(max(0, 3 - self._on_board(suit).bit_count()), self._deal.to_come + 1)

    def _on_board(self, suit: int) -> int:
        return int(in_suit(self._deal.board, suit))

    def _work_of(self, each: _Pass) -> float:
        match_ups, players = prod(each.shape), len(each.kinds)
        if match_ups > _MOST_MATCH_UPS:
            return inf
        judged = float(match_ups * _MATCH_UP_WORK)
        if each.suit is None:
            judged += match_ups * len(self._runouts.keys)
        else:
            on_board = self._on_board(each.suit).bit_count()
            held = [np.bitwise_count(kinds.suited) for kinds in each.kinds]
            free = max(0, round(13 - on_board - sum(counts.mean() for counts in held)))
            for suited in self._suited_to_come(each.suit):
                no_flush = prod(int((counts < 5 - on_board - suited).sum()) for counts in held)
                others = len(draws.rank_sets(self._deal.to_come - suited).keys)
                judged += (match_ups - no_flush) * comb(free, suited) * others
        return judged * players + prod(map(len, self._deal.ranges))

    def _match_ups(self, each: _Pass, deals: Floats, at_once: int) -> Iterator[_MatchUps]:
        gone = self._deal.board | self._deal.dead
        suits = [suit for suit in range(4) if suit != each.suit]
        left = len(suits) - np.sum([_bits(in_suit(gone, suit)) for suit in suits], axis=0)
        at_once = max(1, min(at_once, _MATCH_UPS_AT_ONCE))
        for start in range(0, len(deals), _AT_ONCE):
            met = start + np.flatnonzero(deals[start : start + _AT_ONCE])
            for part in _slices(len(met), at_once):
                chosen = list(zip(each.kinds, np.unravel_index(met[part], each.shape), strict=True))
                ranks = np.array([kinds.ranks[which] for kinds, which in chosen])
                suited = np.array([kinds.suited[which] for kinds, which in chosen])
                held = draws.rank_sets(2).counts[ranks].sum(axis=0) - _bits(suited.sum(axis=0))
                yield _MatchUps(ranks, suited, deals[met[part]], left - held)

    def _judge_ranks(
        self, each: _Pass, deals: Floats, plain: Scores, tally: Tally
    ) -> Iterator[int]:
        size = len(self._runouts.keys) * len(each.kinds)
        boards = _ways_to_draw(self._deal.to_come)
        for met in self._match_ups(each, deals, 2 * _AT_ONCE // size):
            ways = boards.given(met.left) * met.deals[:, None]
            tally += np.bincount(winners_of(plain[met.ranks]), ways.ravel(), len(tally))
            yield len(met.deals) * size

    def _judge_flushes(
        self, each: _Pass, suit: int, suited: int, deals: Floats, plain: Scores, tally: Tally
    ) -> Iterator[int]:
        """Those with `suited` cards of the suit to come."""
        gone = int(in_suit(self._deal.board | self._deal.dead, suit))
        coming = draws.suited_sets(suited).without(gone)
        others = draws.rank_sets(self._deal.to_come - suited)
        columns = self._runouts.keys.searchsorted(coming.keys[:, None] + others.keys)
        on_board, other_ways = self._on_board(suit), _ways_to_draw(self._deal.to_come - suited)
        needed, size = 5 - suited - on_board.bit_count(), len(others.keys) * len(each.kinds)
        for met in self._match_ups(each, deals, _AT_ONCE // (len(coming.keys) + size)):
            has_flush = np.bitwise_count(met.suited).max(axis=0) >= needed
            is_free = met.suited.sum(axis=0)[:, None] & coming.bits == 0
            match_ups, sets = np.nonzero(is_free & has_flush[:, None])
            ways = other_ways.given(met.left) * (met.deals[:, None] * float(each.copies))
            yield len(met.deals)
            for part in _slices(len(sets), _AT_ONCE // (size + len(each.kinds))):
                rows, chosen = match_ups[part], sets[part]
                starts = met.ranks.take(rows, axis=1) * plain.shape[1]
                scores = plain.take(starts[:, :, None] + columns[chosen])
                weights = ways[rows].ravel()
                tally -= np.bincount(winners_of(scores), weights, len(tally))
                flushes = met.suited.take(rows, axis=1) | (coming.bits[chosen] | on_board)
                np.maximum(scores, self._scorer.suited[flushes][:, :, None], out=scores)
                tally += np.bincount(winners_of(scores), weights, len(tally))
                yield scores.size


class _Ways:
    """In how many ways each set of ranks can be drawn, for many decks at once."""

    def __init__(self, sets: draws.RankSets) -> None:
        most = max(1, int(sets.counts[0].sum()))
        ranks = np.argsort(sets.counts == 0, axis=1, kind="stable")[:, :most]
        self._factors = (5 * ranks + np.take_along_axis(sets.counts, ranks, axis=1)).T.copy()

    def given(self, left: Ints) -> Scores:
        choices = _CHOOSE[left].reshape(len(left), -1)
        ways: Scores = choices.take(self._factors, axis=1).prod(axis=1, dtype=np.int16)
        return ways


@cache
def _ways_to_draw(size: int) -> _Ways:
    return _Ways(draws.rank_sets(size))


def _kinds(pockets: Ints, ranks: Ints, suit: int | None) -> _Kinds:
    looks = ranks << 13 | (0 if suit is None else in_suit(pockets, suit))
    kinds, of_pocket = np.unique(looks, return_inverse=True)
    return _Kinds(of_pocket, kinds >> 13, kinds & SUIT_MASK)


def _unlike_suits(deal: KnownCards) -> Counter[int]:
    """One of each group of suits that could change places, and the size of its group."""
    sets = [*deal.ranges, np.array([deal.board]), np.array([deal.dead])]

    def are_alike(one: int, other: int) -> bool:
        swap = 1 << 13 * one | 1 << 13 * other
        for masks, weights in zip_longest(sets, deal.weights or ()):
            swapped = masks ^ (in_suit(masks, one) ^ in_suit(masks, other)) * swap
            order = swapped.argsort()
            if (swapped[order] != masks).any():
                return False
            if weights is not None and (weights[order] != weights).any():
                return False
        return True

    return Counter(next((o for o in range(suit) if are_alike(o, suit)), suit) for suit in range(4))


def _seatings(deal: KnownCards, kinds: Sequence[_Kinds]) -> Iterator[tuple[Ints, Floats | float]]:
    """For every way to give each player a pocket, the place of its match-up and its weight."""

    def seat(player: int, taken: Ints, places: Ints, weights: Any) -> Iterator[tuple[Ints, Any]]:
        pockets, own, waiting = deal.ranges[player], kinds[player], len(kinds) - player
        for part in _slices(len(taken), _AT_ONCE // waiting // len(pockets) + 1):
            fits = taken[part, None] & pockets == 0
            further = (places[part, None] * len(own.ranks) + own.of_pocket)[fits]
            weighed = (weights[part, None] * deal.weights[player])[fits] if deal.weights else 1.0
            if waiting == 1:
                yield further, weighed
            else:
                yield further[:0], 1.0  # a pause, as later players may find no cards for long
                yield from seat(player + 1, (taken[part, None] | pockets)[fits], further, weighed)

    return seat(0, np.zeros(1, np.int64), np.zeros(1, np.int64), np.ones(1))


def _bits(masks: Ints) -> Ints:
    return masks[..., None] >> np.arange(13) & 1


def _slices(length: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, length, size))
