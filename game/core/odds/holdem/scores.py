"""Scores for many seven-card hands at once. A set of cards is a mask, a bit for each card."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.odds import poker_draws as draws
from game.core.odds.arrays import Floats, Ints
from game.core.poker.lookup import SUIT_MASK, SUITED, UNSUITED
from game.core.poker.ranking import HandRank
from game.core.steps import Steps

Scores = NDArray[np.int16]
"""Numbers above zero that order as the hands do."""
Tally = NDArray[np.float64]
"""Deals by who wins them: the index has a bit for each winner. Without weights they are whole."""

_HANDS_A_STEP = 150
_made: list["Scorer"] = []


class KnownCards(NamedTuple):
    ranges: tuple[Ints, ...]
    """Each player's pockets, less those that the known cards block."""
    board: int
    dead: int
    weights: tuple[Floats, ...] | None = None
    """Of those pockets; None if no player's differ."""

    @property
    def to_come(self) -> int:
        return 5 - self.board.bit_count()


class Scorer(NamedTuple):
    sevens: Ints
    """The keys of all sets of seven ranks, in rising order."""
    unsuited: Scores
    """For each of those."""
    suited: Scores
    """The best flush among the ranks of a suit's bits; zero for fewer than five."""
    key_of_bits: Ints

    def keys(self, masks: Ints) -> Ints:
        keys: Ints = np.sum([self.key_of_bits[in_suit(masks, suit)] for suit in range(4)], axis=0)
        return keys

    def without_flushes(self, keys: Ints) -> Scores:
        """Five of a rank get a score that means nothing."""
        return self.unsuited.take(self.sevens.searchsorted(keys), mode="clip")

    def score(self, masks: Ints) -> Scores:
        scores = self.without_flushes(self.keys(masks))
        for suit in range(4):
            np.maximum(scores, self.suited[in_suit(masks, suit)], out=scores)
        return scores


def in_suit(masks: Ints | int, suit: int) -> Ints:
    return np.asarray(masks >> 13 * suit & SUIT_MASK)


def winners_of(scores: Scores) -> Ints:
    """Places in a tally, given a row of scores for each player."""
    best = scores.max(axis=0)
    winners = np.zeros(best.shape, dtype=np.int16)
    for player, own in enumerate(scores):
        winners += (own == best) * np.int16(1 << player)
    return winners.ravel().astype(np.int64)


def scorer_steps() -> Steps[Scorer]:
    """Made once, and kept: it takes half a megabyte."""
    if not _made:
        _made[:] = [(yield from _make_scorer())]
    return _made[0]


def _make_scorer() -> Steps[Scorer]:
    keys = draws.rank_sets(5).keys
    yield
    bits, masks = draws.suited_sets(5).bits, np.arange(1 << 13)
    plain = yield from _strengths(UNSUITED[key] for key in keys.tolist())
    flushes = yield from _strengths(SUITED[each] for each in bits.tolist())
    ladder = np.sort(np.append(plain, flushes))
    suited = np.zeros(1 << 13, dtype=np.int16)
    suited[bits] = ladder.searchsorted(flushes) + 1
    key_of_bits = np.zeros_like(masks)
    for rank in range(13):
        suited = np.maximum(suited, suited[masks & ~(1 << rank)])
        key_of_bits += (masks >> rank & 1) * 5**rank
    scores = (ladder.searchsorted(plain) + 1).astype(np.int16)
    for _ in range(2):
        keys, scores = yield from _one_card_more(keys, scores)
    return Scorer(keys, scores, suited, key_of_bits)


def _strengths(hands: Iterable[HandRank]) -> Steps[Ints]:
    strengths = []
    for hand in hands:
        strengths.append(int.from_bytes(bytes((hand.category, *hand.ranks)), "big"))
        if len(strengths) % _HANDS_A_STEP == 0:
            yield
    return np.array(strengths, dtype=np.int64)


def _one_card_more(keys: Ints, scores: Scores) -> Steps[tuple[Ints, Scores]]:
    """Adding a card keeps the better five. A rank at a time, as all at once would take 20 MB."""
    has_room, longer = {}, np.zeros(0, dtype=np.int64)
    for card in (5**rank for rank in range(13)):
        yield
        has_room[card] = keys // card % 5 < 4
        longer = np.sort(np.append(longer, keys[has_room[card]] + card))
        longer = longer[np.diff(longer, prepend=0) > 0]
    best = np.zeros(len(longer), dtype=np.int16)
    for card, rows in has_room.items():
        yield
        np.maximum.at(best, longer.searchsorted(keys[rows] + card), scores[rows])
    return longer, best
