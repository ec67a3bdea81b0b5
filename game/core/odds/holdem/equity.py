"""Hold'em equity: from every deal that can still come, or from a sample if they are too many."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf, prod, sqrt

import numpy as np

from game.core.errors import InputError, wrong_type
from game.core.notation import Cards
from game.core.odds.arrays import Floats, Ints
from game.core.odds.holdem.count import Count
from game.core.odds.holdem.sample import DEALS, Sampler
from game.core.odds.holdem.scores import KnownCards, Scorer, scorer_steps
from game.core.poker.holdem import Player, check_players
from game.core.poker.ranges import Range, mask_of
from game.core.steps import Steps, finish

SEED = 17
MOST_WORK = 400_000_000
"""Hands to judge, beyond which it samples: a few seconds' worth."""
_POT = 2520  # splits evenly among two to nine players


@dataclass(frozen=True, slots=True)
class PlayerEquity:
    wins: float
    ties: float
    """Of the `boards`. They are whole unless weighted ranges were counted."""
    equity: float
    """The average share of the pot."""
    standard_error: float = 0.0
    """Of `equity`, if that is from a sample."""


@dataclass(frozen=True, slots=True)
class Equity:
    boards: int
    """The deals counted or sampled: each is a pocket for every player, and a board."""
    players: tuple[PlayerEquity, ...]
    exact: bool = True


def equity(
    hands: Iterable[Player], board: Cards = (), dead: Cards = (), seed: int = SEED
) -> Equity:
    """For two to nine hands or ranges. The board so far has 0, 3, 4 or 5 cards.

    It counts every deal unless that would take more than a few seconds; then it samples by `seed`.

    >>> flop = equity(["Ah Kh", "Qs Qd"], board="Qh 7h 2c")
    >>> flop.boards, [player.wins for player in flop.players]
    (990, [253, 737])
    >>> turn = equity(["Ah Kh", "TT+, AQs+"], board="Qh 7h 2c 3d", dead="4h")
    >>> turn.exact, turn.boards
    (True, 1161)
    """
    job = finish(prepare(hands, board, dead, seed))
    for _ in job.run():
        pass
    return job.result()


def prepare(
    hands: Iterable[Player], board: Cards = (), dead: Cards = (), seed: int = SEED
) -> Steps["EquityJob"]:
    if not isinstance(seed, int) or seed < 0:
        raise wrong_type(seed, "a seed that is a whole number of 0 or more")
    ranges, shared, out = check_players(hands, board, dead)
    yield
    live = _unblocked(ranges, mask_of(shared + out))
    scorer = yield from scorer_steps()
    yield
    deal = KnownCards(live, mask_of(shared), mask_of(out), _weights(ranges, live))
    return EquityJob(deal, scorer, seed)


def _unblocked(ranges: Iterable[Range], gone: int) -> tuple[Ints, ...]:
    """A range that is left with one pocket blocks the others in its turn."""
    live = [np.array(list(each.masks), dtype=np.int64) for each in ranges]
    live = [each[each & gone == 0] for each in live]
    unknown = set(range(len(live)))
    while known := {seat for seat in unknown if len(live[seat]) == 1}:
        unknown -= known
        gone = sum(int(live[seat][0]) for seat in known)
        for seat in unknown:
            live[seat] = live[seat][live[seat] & gone == 0]
    return tuple(live)


def _weights(ranges: Sequence[Range], live: Sequence[Ints]) -> tuple[Floats, ...] | None:
    weights = tuple(
        np.array([each.masks[mask] for mask in masks.tolist()])
        for each, masks in zip(ranges, live, strict=True)
    )
    return weights if any(map(np.ptp, weights)) else None


class EquityJob:
    """The work on one question, in short steps. Each run starts afresh."""

    def __init__(self, deal: KnownCards, scorer: Scorer, seed: int) -> None:
        self._deal, self._scorer, self._seed = deal, scorer, seed
        self._count = Count(deal, scorer) if prod(map(len, deal.ranges)) <= MOST_WORK else None
        self.work = self._count.work if self._count else inf
        self.can_count = self.work <= MOST_WORK
        self._tally = np.zeros(1 << len(deal.ranges))
        self._sample: Sampler | None = None

    @property
    def has_deals(self) -> bool:
        return bool(self._tally.any())

    def run(self) -> Iterator[float]:
        """Count, or else sample, yielding about what share of the work is done."""
        if not (self._count and self.can_count):
            yield from self.sample()
            return
        self._tally, self._sample, done = np.zeros_like(self._tally), None, 0
        for work in self._count.run(self._tally):
            done += work
            yield min(1, done / self.work)

    def sample(self, deals: int = DEALS) -> Iterator[float]:
        self._tally = np.zeros_like(self._tally)
        self._sample = Sampler(self._deal, self._scorer, self._seed)
        yield from self._sample.run(self._tally, deals)

    def result(self) -> Equity:
        """Of a finished count, or of a sample so far."""
        if not self.has_deals:
            raise InputError(
                "deals are so rare at this table that sampling met none; widen a range"
            )
        deals, tally = int(self._tally.sum()), self._tally.astype(np.int64)
        if self._count and self._deal.weights and not self._sample:
            deals = self._count.deals
            # Rounded, as what flushes take back from a weighted tally leaves dust.
            tally = (self._tally * deals / self._tally.sum()).round(9).clip(0)
        by_winners = {winners: n for winners, n in enumerate(tally.tolist()) if n}
        seats = range(len(self._deal.ranges))
        players = tuple(self._share_of(seat, by_winners, deals) for seat in seats)
        return Equity(deals, players, exact=not self._sample)

    def _share_of(self, seat: int, tally: Mapping[int, float], deals: int) -> PlayerEquity:
        shares = [(_POT // won.bit_count(), n) for won, n in tally.items() if won >> seat & 1]
        pots, squares = (sum(share**power * n for share, n in shares) for power in (1, 2))
        wins, error = tally.get(1 << seat, 0), 0.0
        if self._sample:
            spread = sqrt(self._sample.widening * (squares * deals - pots**2) / deals) / _POT
            # A sample in which nothing varied may still have missed a rare deal.
            error = max(spread, 1) / deals
        return PlayerEquity(wins, sum(n for _, n in shares) - wins, pots / (_POT * deals), error)
