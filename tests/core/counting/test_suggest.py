from itertools import combinations_with_replacement

import numpy as np
import pytest

from game.core.counting.outlook import Tally, outlook
from game.core.counting.suggest import bankroll_for, best_ramp, ramp_over
from game.core.counting.trip import Trip
from tests.play.labs import tally

COUNTS = range(-2, 6)


def test_no_rising_ramp_of_the_spread_reaches_the_long_run_much_sooner():
    game = tally(-0.3)
    rivals = (
        ramp_over(COUNTS, (1, 1, *bets)) for bets in combinations_with_replacement(range(1, 7), 6)
    )
    soonest = min(filter(None, (outlook(game, ramp, 1).n0 for ramp in rivals)))
    best = best_ramp(game, COUNTS, 6)
    assert (best.bet(0), best.bet(5)) == (1, 6)
    assert outlook(game, best, 1).n0 == pytest.approx(soonest, rel=0.01)


@pytest.mark.parametrize("game", [Tally(), tally(-2), tally(-3), tally(-0.3, shares={0: 100})])
def test_a_game_that_cannot_be_won_has_no_ramp(game):
    assert best_ramp(game, COUNTS, 12) is None


def test_the_bankroll_for_a_risk_has_that_risk():
    game = tally(-0.3)
    ramp = best_ramp(game, COUNTS, 12)
    needed = bankroll_for(outlook(game, ramp, 1), 0.05)
    assert outlook(game, ramp, needed).risk_of_ruin == pytest.approx(0.05)


@pytest.mark.parametrize("trip", [Trip(20, 100, 1000), Trip(20, 100, 120), Trip(-80, 100, 150)])
def test_a_trip_ends_as_random_walks_that_stop_at_ruin_do(trip):
    steps = np.random.default_rng(17).normal(trip.win / 400, trip.sd / 20, (5000, 400))
    walks = steps.cumsum(axis=1)
    broke = walks.min(axis=1) <= -trip.bankroll
    ends = np.where(broke, -trip.bankroll, walks[:, -1])
    assert trip.risk_of_ruin == pytest.approx(broke.mean(), abs=0.03)
    assert trip.chance_above(0) == pytest.approx((ends > 0).mean(), abs=0.03)
    percents = [5, 50, 95]
    assert [*map(trip.percentile, percents)] == pytest.approx(np.percentile(ends, percents), abs=8)
