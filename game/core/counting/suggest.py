"""The best ramp for a spread, and the stake that a bankroll can bear."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log
from statistics import fmean

from game.core.counting.outlook import Outlook, Tally, outlook
from game.core.counting.ramp import Ramp

_SLOPES_TRIED = 40


def ramp_over(counts: Sequence[int], bets: Iterable[int]) -> Ramp:
    """A bet for each of a run of counts, with a step only where the bet changes."""
    steps = list(zip(counts, bets, strict=True))
    changes = [step for before, step in pairwise(steps) if step[1] != before[1]]
    start = changes[0][0] - 1 if changes else 0
    return Ramp(((start, steps[0][1]), *changes))


def best_ramp(tally: Tally, counts: Sequence[int], spread: int) -> Ramp | None:
    """Of bets from 1 to `spread`, the ramp that wins most for its swings. None if none wins.

    That ramp bets in proportion to the edge wherever the spread allows, so only its slope is open.
    """
    edges = _smooth_edges(tally, counts)
    highest = max(edges)
    if highest <= 0:
        return None
    # From a top bet of one, to a slope that leaps to the top at a tenth of the highest edge.
    tops = ((10 * spread) ** (step / _SLOPES_TRIED) for step in range(_SLOPES_TRIED + 1))
    ramps = dict.fromkeys(
        ramp_over(counts, (max(1, min(round(top * edge / highest), spread)) for edge in edges))
        for top in tops
    )
    long_runs = {ramp: n0 for ramp in ramps if (n0 := outlook(tally, ramp, 1).n0)}
    return min(long_runs, key=long_runs.__getitem__, default=None)


def bankroll_for(game: Outlook, risk: float) -> float:
    """In smallest bets, what a winning game needs for its risk of ruin to be `risk`."""
    return -log(risk) * game.sd**2 / (2 * game.win)


def _smooth_edges(tally: Tally, counts: Sequence[int]) -> list[float]:
    """A straight line through the edges from 0 up, so that a rare count's luck bends nothing."""
    seen = {count: sums for count, sums in tally.sums.items() if count >= 0}
    if not seen:
        return [0.0] * len(counts)
    weights = [sums.rounds for sums in seen.values()]
    middle = fmean(list(seen), weights)
    edge = fmean([sums.mean for sums in seen.values()], weights)
    variance = fmean([(count - middle) ** 2 for count in seen], weights)
    covariance = fmean([(count - middle) * sums.mean for count, sums in seen.items()], weights)
    slope = max(0.0, covariance / variance) if variance else 0.0
    return [edge + slope * (count - middle) for count in counts]
