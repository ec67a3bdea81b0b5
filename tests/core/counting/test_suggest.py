from itertools import combinations_with_replacement

import numpy as np
import pytest

from game.core.counting.outlook import CountResults, outlook
from game.core.counting.risk import Trip
from game.core.counting.suggest import bankroll_for, best_ramp, ramp_over, ramps_to_try
from tests.play.labs import tally

COUNTS = range(-2, 6)


def suggest(game, spread, bankroll):
    return best_ramp(game, ramps_to_try(game, COUNTS, spread), bankroll, 0.05)


@pytest.mark.parametrize("bankroll", [100, 1250, 5000])
def test_no_rising_ramp_wins_much_more_within_the_risk_or_else_is_much_safer(bankroll):
    game = tally(-0.3)
    rivals = [
        outlook(game, ramp_over(COUNTS, (1, 1, *bets)), bankroll)
        for bets in combinations_with_replacement(range(1, 7), 6)
    ]
    ours = outlook(game, suggest(game, 6, bankroll), bankroll)
    if safe := [rival.win for rival in rivals if rival.risk_of_ruin <= 0.05]:
        assert ours.risk_of_ruin <= 0.05
        assert ours.win == pytest.approx(max(safe), rel=0.06)
    else:
        least = min(bankroll_for(rival, 0.05) for rival in rivals if rival.win > 0)
        assert bankroll_for(ours, 0.05) == pytest.approx(least, rel=0.01)


@pytest.mark.parametrize(
    "game", [CountResults(), tally(-2), tally(-3), tally(-0.3, shares={0: 100})]
)
def test_a_game_that_cannot_be_won_has_no_ramp(game):
    assert suggest(game, 12, 1000) is None


def test_the_bankroll_for_a_risk_has_that_risk():
    game = tally(-0.3)
    ramp = suggest(game, 12, 1000)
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
