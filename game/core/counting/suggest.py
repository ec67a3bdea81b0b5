"""The best ramp for a spread, a bankroll and a risk."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log
from statistics import fmean

from game.core.counting.outlook import CountResults, Outlook, outlook
from game.core.counting.ramp import Bet, Ramp

_SLOPES_TRIED = 200


def ramp_over(counts: Sequence[int], bets: Iterable[Bet]) -> Ramp:
    """A bet for each of a run of counts, with a step only where the bet changes."""
    steps = list(zip(counts, bets, strict=True))
    changes = [step for before, step in pairwise(steps) if step[1] != before[1]]
    start = changes[0][0] - 1 if changes else counts[len(counts) // 4]
    return Ramp(((start, steps[0][1]), *changes))


def ramps_to_try(tally: CountResults, counts: Sequence[int], spread: int) -> list[Ramp]:
    """Of bets from 1 to `spread`, those that win most for their swings, from mild to steep.

    Each bets in proportion to the edge wherever the spread allows, so only its slope is open.
    """
    edges = _smooth_edges(tally, counts)
    if (highest := max(edges)) <= 0:
        return []
    # From a top bet of one, to a slope that leaps to the top at a fiftieth of the highest edge.
    tops = ((50 * spread) ** (step / _SLOPES_TRIED) for step in range(_SLOPES_TRIED + 1))
    bets = (tuple(max(1, min(round(top * e / highest), spread)) for e in edges) for top in tops)
    return [ramp_over(counts, each) for each in dict.fromkeys(bets)]


def best_ramp(
    tally: CountResults, ramps: Iterable[Ramp], bankroll: float, risk: float
) -> Ramp | None:
    """The one that wins most within the `risk`; failing that, the safest. None if none wins."""
    games = {ramp: game for ramp in ramps if (game := outlook(tally, ramp, bankroll)).win > 0}
    if safe := [ramp for ramp in games if games[ramp].risk_of_ruin <= risk]:
        return max(safe, key=lambda ramp: games[ramp].win)
    return min(games, key=lambda ramp: bankroll_for(games[ramp], risk), default=None)


def bankroll_for(game: Outlook, risk: float) -> float:
    """In smallest bets, what a winning game needs for its risk of ruin to be `risk`."""
    return -log(risk) * game.sd**2 / (2 * game.win)


def _smooth_edges(tally: CountResults, counts: Sequence[int]) -> list[float]:
    """A straight line through all but the lowest counts' edges, so that no rare count bends it."""
    seen = {count: sums for count, sums in tally.sums.items() if count >= counts[len(counts) // 4]}
    if not seen:
        return [0.0] * len(counts)
    weights = [sums.rounds for sums in seen.values()]
    middle = fmean(list(seen), weights)
    edge = fmean([sums.mean for sums in seen.values()], weights)
    variance = fmean([(count - middle) ** 2 for count in seen], weights)
    covariance = fmean([(count - middle) * sums.mean for count, sums in seen.items()], weights)
    slope = max(0.0, covariance / variance) if variance else 0.0
    return [edge + slope * (count - middle) for count in counts]
