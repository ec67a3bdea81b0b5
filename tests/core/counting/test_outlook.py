from math import exp
from statistics import mean, stdev

import pytest

from game.core.counting import Ramp
from game.core.counting.outlook import CountResults, Sums, outlook

ROUNDS = [(-9, -1), (-6, 1), (0, -1), (0, -0.5), (2, 1.5), (2, -1), (8, 2)]
TALLY = sum(
    (CountResults({n: Sums(1, int(100 * net), int(100 * net) ** 2)}) for n, net in ROUNDS),
    CountResults(),
)


def test_a_ramp_is_priced_as_if_its_bets_had_been_made():
    results = [-1, 1, -1, -0.5, 6, -4, 20]
    win, sd = mean(results), stdev(results)
    expected = (7, 22 / 7, win, sd / 7**0.5, sd, (sd / win) ** 2, exp(-2 * win * 10 / sd**2), 1)
    assert outlook(TALLY, Ramp.parse("0=1,2=4,8=10"), 10) == pytest.approx(expected)


def test_a_losing_game_has_no_long_run_and_certain_ruin():
    figures = outlook(TALLY, Ramp.parse("0=9,1=1"), 1000)
    assert (figures.win < 0, figures.n0, figures.risk_of_ruin) == (True, None, 1)


def test_the_end_counts_hold_all_beyond_them():
    rows = TALLY.by_true_count()
    assert [row.true_count for row in rows] == [-6, 0, 2, 6]
    assert rows[0] == pytest.approx((-6, 200 / 7, 0, 100))


def test_an_empty_tally_has_figures_too():
    assert CountResults().by_true_count() == []
    assert outlook(CountResults(), Ramp.parse("0=1"), 5) == (0, 0, 0, 0, 0, None, 0, 0)
