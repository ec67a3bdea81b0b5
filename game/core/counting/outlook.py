"""What a counter can expect. Rounds are tallied at a flat bet, so any ramp is plain arithmetic."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from game.core.counting.ramp import Ramp
from game.core.counting.risk import n0, risk_of_ruin

BET = 100
"""Results are in hundredths of a bet. Being whole, they add up alike in any order."""
REACH = 6
"""Counts further from nought are too rare to be worth a line each."""


class Sums(NamedTuple):
    """Of some rounds' results."""

    rounds: int = 0
    net: float = 0
    squares: float = 0

    @property
    def mean(self) -> float:
        """In bets, as are the two below. All are 0 until there are rounds enough."""
        return self.net / self.rounds / BET if self.rounds else 0.0

    @property
    def sd(self) -> float:
        pairs = self.rounds * (self.rounds - 1)
        return sqrt((self.rounds * self.squares - self.net**2) / pairs) / BET if pairs else 0.0

    @property
    def standard_error(self) -> float:
        return self.sd / sqrt(self.rounds) if self.rounds else 0.0


def _together(parts: Iterable[Sums]) -> Sums:
    return Sums(*map(sum, zip(*parts, strict=True)))


class AtCount(NamedTuple):
    true_count: int
    frequency_percent: float
    player_edge_percent: float
    standard_error: float
    """Of the edge, in points."""


@dataclass(frozen=True)
class CountResults:
    """The results of flat bets, by the true count before the deal."""

    sums: Mapping[int, Sums] = field(default_factory=dict)

    def __add__(self, other: "CountResults") -> "CountResults":
        return _gathered([*self.sums.items(), *other.sums.items()])

    @property
    def rounds(self) -> int:
        return sum(sums.rounds for sums in self.sums.values())

    def at_bets(self, bets: Mapping[int, float]) -> Sums:
        """All its rounds, had each count had its own bet."""
        net = sum([sums.net * bets[count] for count, sums in self.sums.items()])
        squares = sum([sums.squares * bets[count] ** 2 for count, sums in self.sums.items()])
        return Sums(self.rounds, net, squares)

    def within(self, lowest: int, highest: int) -> "CountResults":
        """With the counts beyond each end added to that end."""
        return _gathered((max(lowest, min(n, highest)), sums) for n, sums in self.sums.items())

    def by_true_count(self, reach: int = REACH, middle: int = 0) -> list[AtCount]:
        """The counts that came up, lowest first. The two ends hold all beyond them."""
        near = self.within(middle - reach, middle + reach)
        rounds = self.rounds
        return [
            AtCount(count, 100 * sums.rounds / rounds, 100 * sums.mean, 100 * sums.standard_error)
            for count, sums in sorted(near.sums.items())
        ]


def _gathered(parts: Iterable[tuple[int, Sums]]) -> CountResults:
    by_count: dict[int, Sums] = {}
    for count, sums in parts:
        by_count[count] = _together((by_count[count], sums)) if count in by_count else sums
    return CountResults(by_count)


class Outlook(NamedTuple):
    """For one round, in the unit of the bets."""

    rounds: int
    """How many it was worked out from."""
    average_bet: float
    win: float
    standard_error: float
    """Of the win."""
    sd: float
    n0: float | None
    """The rounds until the expected win is one standard deviation; None if there is no win."""
    risk_of_ruin: float
    """From 0 to 1."""
    played: float
    """The share of the rounds that have a bet. All else is for each round dealt."""


def outlook(
    tally: CountResults,
    ramp: Ramp,
    bankroll: float,
    smallest_bet: int = 1,
    limit: int | None = None,
) -> Outlook:
    """Bet by the `ramp`, up to any `limit`. All money is in the unit of the `smallest_bet`."""
    bets = {count: float(ramp.bet(count) * smallest_bet) for count in tally.sums}
    bets = {count: min(bet, limit or bet) for count, bet in bets.items()}
    whole = tally.at_bets(bets)
    staked = sum(sums.rounds * bets[count] for count, sums in tally.sums.items())
    win, sd = whole.mean, whole.sd
    return Outlook(
        rounds=whole.rounds,
        average_bet=staked / max(whole.rounds, 1),
        win=win,
        standard_error=whole.standard_error,
        sd=sd,
        n0=n0(win, sd) if win > 0 else None,
        risk_of_ruin=risk_of_ruin(win, sd, bankroll) if staked else 0,
        played=sum(tally.sums[n].rounds for n in bets if bets[n]) / max(whole.rounds, 1),
    )
