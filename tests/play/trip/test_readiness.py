from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from math import hypot

import pytest

from game.core.blackjack import CASINO, Action
from game.core.counting.systems import HI_LO
from game.play.trip.plan import method_of
from game.play.trip.readiness import FEWEST_ROUNDS, PASS_MARK, readiness
from game.play.trip.table import TripTable
from game.store import training
from game.store.training import BETS, INDICES, PLAYS, RUNNING, Plan, Pricing
from tests.helpers import open_profile, stacked_profile
from tests.play.trip.erring import PLAN, simulated_cost, sit


@pytest.fixture
def profile(tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        yield profile


def so_far(profile, win=20, swing=500):
    pricing = Pricing("", win, 1, swing, 0.1)
    return readiness(profile.training, PLAN, method_of(PLAN, profile.settings), pricing)


def deal(profile, rounds, way="hi-lo"):
    for _ in range(rounds):
        profile.training.dealt(way)


def test_known_errors_are_priced_at_what_the_simulator_loses_by_them(profile):
    cost, (truth, error) = sit(profile, 600, 1).cost, simulated_cost(20_000_000)
    assert cost.value == pytest.approx(truth, abs=hypot(cost.error, error))


def test_a_player_who_never_errs_is_charged_nothing_and_keeps_their_own_chips(profile):
    before = profile.bankroll
    ready = sit(profile, FEWEST_ROUNDS, 1, errs=False)
    assert (ready.cost.value, ready.weakest) == (0, None)
    assert ready.skills[PLAYS].accuracy_percent == ready.skills[BETS].accuracy_percent == 100
    assert (profile.bankroll, len(profile.history)) == (before, 0)


def test_too_few_hands_give_no_verdict(profile):
    deal(profile, FEWEST_ROUNDS - 1)
    assert (so_far(profile).verdict, so_far(profile).own_win) == ("too few hands", None)
    deal(profile, 1)
    assert so_far(profile).own_win.value == 20


@pytest.mark.parametrize(
    ("errors", "win", "verdict"),
    [(0, 40, "ready"), (20, 40, "too close"), (100, 40, "not yet"), (0, -1, "no win")],
)
def test_the_verdict_allows_for_its_uncertainty(profile, errors, win, verdict):
    deal(profile, 600)
    for _ in range(errors):
        profile.training.charge("hi-lo", PLAYS, 0.3)
    ready = so_far(profile, win)
    assert ready.verdict == verdict
    assert ready.own_win.value == pytest.approx(win - errors * 0.3 * 15 / 6)


@pytest.mark.parametrize("way", ["flat", "ko"])
def test_rounds_that_were_played_another_way_say_nothing(profile, way):
    deal(profile, 600, way)
    assert so_far(profile, 40).verdict == "too few hands"


def test_nobody_is_ready_who_cannot_count_or_will_go_broke(profile):
    deal(profile, 600)
    assert so_far(profile, 40, swing=PLAN.bankroll).verdict == "too risky"
    profile.training.charge("hi-lo", PLAYS, 0.01)
    for answer in range(10):
        profile.training.answered(RUNNING, HI_LO, answer > 1, 2)
    assert (so_far(profile, 40).verdict, so_far(profile).weakest) == ("not yet", RUNNING)


def test_a_trend_is_against_the_days_before(profile, monkeypatch):
    first = training.today()
    for day, misses in enumerate((30, 10)):
        monkeypatch.setattr(training, "today", lambda day=day: first + timedelta(day))
        for answer in range(100):
            profile.training.answered(BETS, HI_LO, answer >= misses, 2)
    assert so_far(profile).skills[BETS] == pytest.approx((100, 90, 2, 20))


def test_a_wrong_bet_is_put_down_to_the_count_if_that_turns_out_lost(profile):
    table = TripTable(profile, PLAN)
    table.bet *= 12
    table.deal()
    profile.worker.run_here()
    cost = profile.training.today.rounds["hi-lo"].costs[BETS].total
    table.count_asked(False)
    costs = profile.training.today.rounds["hi-lo"].costs
    assert (costs[BETS].total, costs[RUNNING].total) == (0, cost) and cost > 0


def test_counting_by_one_system_says_nothing_of_another(profile):
    for skill in (PLAYS, BETS):
        profile.training.answered(skill, HI_LO, True, 2)
    profile.settings.system = "zen"
    assert [name for name, skill in so_far(profile).skills.items() if skill] == [PLAYS]


def test_a_player_who_knows_no_index_sees_that_in_its_own_row(profile):
    skills = sit(profile, FEWEST_ROUNDS, 1).skills
    assert skills[INDICES].accuracy_percent < PASS_MARK < skills[PLAYS].accuracy_percent


def test_a_flat_bettor_is_judged_by_the_chart_whatever_the_count(tmp_path):
    with closing(stacked_profile(tmp_path, "Th Ks 2d 9c 2h 2c")) as profile:
        table = TripTable(profile, Plan(replace(CASINO, surrender=False)))
        table.deal()
        for action in (Action.HIT, Action.HIT, Action.STAND):  # on 16, at a count of +1
            table.act(action)
        profile.worker.run_here()
        assert profile.training.today.answers[PLAYS][:2] == (3, 2)
