from contextlib import closing
from dataclasses import replace
from math import exp, sqrt

import pytest

from game.core.blackjack import CASINO, OPEN_HOUSE
from game.core.counting.outlook import CountResults, Sums
from game.core.counting.ramp import Ramp, bar_counts, usual_ramp
from game.core.counting.simulator import lockstep
from game.core.counting.simulator.shoes import Shoes
from game.core.counting.systems import read_tags
from game.play.lab import trials as lab_trials
from game.play.lab import words as lab_words
from game.play.lab.forecast import forecast
from game.play.lab.lab import TRIP, Lab
from game.play.lab.trials import LabSample
from game.play.trip.plan import Planner
from game.store.training import Plan
from tests.helpers import DEFAULT_RAMP, open_profile
from tests.play.labs import SHARES, made_up_batch


@pytest.fixture
def profile(tmp_path, monkeypatch):
    monkeypatch.setattr(lab_trials, "BATCH", 20_000)
    monkeypatch.setattr(lab_trials, "MOST_ROUNDS", 60_000)
    with closing(open_profile(tmp_path)) as profile:
        yield profile


@pytest.fixture
def lab(profile, monkeypatch):
    monkeypatch.setattr(lab_trials, "_batch", made_up_batch)
    lab = Lab(profile)
    lab.start()
    profile.worker.run_here()
    return lab


def said(lab):
    return " ".join(lab_words.verdict(lab, lab.forecast)[:2])


def test_a_batch_plays_few_shoes_at_once_so_that_no_step_holds_up_a_frame(profile, monkeypatch):
    sizes = []

    def shoes(how_many, *rest):
        sizes.append(how_many)
        return Shoes(how_many, *rest)

    monkeypatch.setattr(lockstep, "Shoes", shoes)
    monkeypatch.setattr("game.play.lab.trials.SHOES_FOR_SHORT_STEPS", 200)
    Lab(profile).start()
    profile.worker.run_here()
    assert 100 < max(sizes) <= 200


def test_real_batches_differ_and_stop_at_the_most_rounds(profile):
    lab = Lab(profile)
    lab.start()
    assert lab.is_running and lab.forecast is None
    profile.worker.run_here()
    first, second, _ = lab.sample.groups
    assert first != second
    assert lab.sample.tally.rounds == 60_000 and not lab.is_running
    assert sum(at.frequency_percent for at in lab.by_count) == pytest.approx(100)
    assert {at.true_count for at in lab.by_count} <= set(lab.counts)
    assert 350 < lab.forecast.sd.value < 420  # about 3.8 bets of 10 a round, for 100 rounds


def test_the_figures_are_in_chips_and_hours(lab):
    rounds = [(share / 100, DEFAULT_RAMP.bet(count), count) for count, share in SHARES.items()]
    win = sum(share * bet * (count * 0.5 - 0.3) / 100 for share, bet, count in rounds)
    sd = sqrt(sum(share * bet**2 for share, bet, _ in rounds) - win**2)
    got = lab.forecast
    assert got.win.value == pytest.approx(win * 10 * 100)
    assert got.win.error == pytest.approx(2 * sd / sqrt(30e6) * 10 * 100)
    assert got.sd.value == pytest.approx(sd * 10 * 10)
    assert got.risk_of_ruin.value == pytest.approx(exp(-2 * win * 1000 / sd**2))
    assert got.long_run.value == pytest.approx((sd / win) ** 2 / 100)
    assert all(each.low < each.value < each.high for each in (got.risk_of_ruin, got.long_run))
    assert said(lab).startswith("This ramp wins")


def test_the_spreads_error_is_how_far_the_batches_disagree():
    sample = LabSample()
    for sd in (99, 101):
        sample = sample.plus(CountResults({0: Sums(10**6, 0, 10**6 * sd**2)}))
    assert forecast(sample, DEFAULT_RAMP, 100, 1, 1).sd.error == pytest.approx(2, rel=0.001)


def test_bets_and_bankrolls_answer_at_once(lab, profile):
    before = lab.forecast
    lab.choose("lab_bankroll", 20_000)
    assert lab.forecast.risk_of_ruin.value == pytest.approx(before.risk_of_ruin.value**2)
    lab.set_bet(4, 16)
    assert lab.forecast.win.value > before.win.value
    assert profile.worker.is_idle


@pytest.mark.parametrize(
    "choice",
    [("lab_table", "reno"), ("lab_depth", 80), ("lab_system", "zen"), ("lab_indices", "none")],
)
def test_one_games_figures_never_stand_for_anothers(lab, profile, choice):
    before, old = lab.forecast, lab.dials[choice[0]].value
    lab.choose(*choice)
    assert lab.forecast is None and not lab.by_count
    abandoned = lab.game
    lab.choose(choice[0], old)
    profile.worker.run_here()
    assert lab.forecast == before
    lab.choose(*choice)
    assert lab.game == abandoned and lab.sample.batches == 0


@pytest.mark.parametrize("table, why", [("strip", "only 6:5"), ("macau", "continuous shuffler")])
def test_it_says_why_a_game_cannot_be_beaten(lab, profile, table, why):
    lab.choose("lab_table", table)
    profile.worker.run_here()
    assert "cannot be beaten" in said(lab) and why in said(lab)
    assert [each.value for each in lab_words.figures(lab.forecast)[2:]] == ["Certain", "Never"]
    assert lab.suggest() is None and lab.ramp == DEFAULT_RAMP


def test_a_flat_or_timid_ramp_is_blamed_and_not_the_game(lab):
    lab.set_bet(10, 1)
    assert "flat bet" in said(lab)
    lab.set_bet(5, 2)
    assert "This ramp loses" in said(lab)


def test_a_bar_pushes_its_neighbours_and_stops_at_the_tables_limit(lab):
    lab.set_bet(2, 10)
    assert str(lab.ramp) == "0=1,1=2,2=10,4=12"
    lab.set_bet(3, -5)
    assert str(lab.ramp) == "3=0,4=12"
    lab.choose("lab_smallest_bet", 100)
    assert str(lab.ramp) == "3=0,4=5"
    lab.choose("lab_smallest_bet", 10)
    lab.choose("lab_table", "high-limit")
    assert (str(lab.ramp), lab.smallest_bet) == ("3=1,4=12", 25), "nobody sits out alone"


def test_a_suggestion_keeps_the_least_bet_and_the_risk_or_says_what_would(lab):
    lab.choose("lab_smallest_bet", 5)
    assert "wins most within a risk of 5%" in lab_words.suggestion_words(lab, lab.suggest())
    assert (lab.smallest_bet, min(lab.bets)) == (5, 1)
    assert lab.forecast.risk_of_ruin.value <= 0.05
    lab.choose("lab_smallest_bet", 25)
    before = lab.forecast.risk_of_ruin.value
    suggestion = lab.suggest()
    assert "The safest is 25 to" in lab_words.suggestion_words(lab, suggestion)
    assert 0.05 < lab.forecast.risk_of_ruin.value < before
    lab.choose("lab_bankroll", suggestion.bankroll_needed)
    assert lab.forecast.risk_of_ruin.value == pytest.approx(0.05, rel=0.01)


def test_each_system_has_its_own_ramp(lab, profile):
    lab.set_bet(6, 16)
    lab.adopt()
    profile.settings.system = "zen"
    assert profile.settings.method(6).ramp.bet(4) == lab.ramp.bet(4) == 4
    profile.settings.system = "hi-lo"
    assert lab.ramp.bet(6) == 16


def test_it_prices_the_depth_that_the_table_deals_to_its_company(profile):
    profile.settings.others = 3
    lab = Lab(profile)
    lab.choose("lab_table", "double-deck")
    lab.stop()
    assert lab.game.rules.shuffle_below == profile.rules["double-deck"].shuffle_below == 52
    depth = lab.dials["lab_depth"]
    assert depth.options[depth.value] == "50% dealt"


def test_the_tables_change_only_when_the_draft_is_adopted(lab, profile):
    settings = profile.settings
    lab.choose("lab_system", "zen")
    lab.choose("lab_smallest_bet", 25)
    lab.set_bet(6, 16)

    def at_the_tables():
        ramp = str(settings.method(6).ramp)
        return settings.judged_by, settings.system, settings.smallest_bet, ramp

    assert at_the_tables() == ("chart", "hi-lo", 10, str(DEFAULT_RAMP)) and not lab.is_adopted
    lab.adopt()
    assert at_the_tables() == ("count", "zen", 25, "1=1,2=2,3=4,5=8,6=16") and lab.is_adopted
    lab.set_bet(6, 15)
    assert not lab.is_adopted


def test_a_table_keeps_its_own_depth_and_one_without_stakes_is_not_offered(lab, profile):
    lab.choose("lab_table", "double-deck")
    assert lab.rules.penetration == 65
    lab.choose("lab_table", "custom")
    profile.set_custom_rules(replace(OPEN_HOUSE, name="Custom"))
    assert Lab(profile).rules.name == "Casino"


def test_a_ramp_that_sits_out_bets_its_least_at_an_empty_table_and_is_not_lost_there(profile, lab):
    profile.settings.set_ramp("0=0,1=1,3=4", 6)
    assert (lab.rules.others, lab.rules.min_bet < lab.smallest_bet) == (0, True)
    assert str(lab.ramp) == "2=1,3=4"
    lab.adopt()
    assert str(profile.settings.method(6).ramp) == "0=0,1=1,3=4"


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
@pytest.mark.parametrize(
    "tags",
    [
        (1, 2, 2, 2, 2, 1, 0, 0, -2, -1),
        (5, 5, 5, 5, 5, 0, 0, 0, -5, -4),
        (5, 5, 5, 5, 5, 0, 0, 0, -5, -5),
        (5, 5, 5, 5, 4, 0, 0, 0, -5, -5),
        (0, 1, 1, 1, 1, 0, 0, 0, -1, -1),
    ],
)
def test_the_bars_hold_the_usual_ramp_of_any_tags(tags, decks):
    system = read_tags(" ".join(map(str, tags)))
    ramp, bars = usual_ramp(system, decks), bar_counts(system, decks)
    assert all(count in bars for count, _ in ramp.steps) and ramp.bet(bars[-1]) == 12


def test_the_lab_takes_the_plans_figures_as_they_are_now(profile):
    profile.training.set_plan(Plan(CASINO, bankroll=3000))
    profile.settings.lab_table = TRIP
    Lab(profile).adopt()
    assert profile.training.plan.bankroll == 3000


def test_the_plans_ramp_opens_in_place_of_a_forgotten_draft(profile, lab):
    profile.training.set_plan(Plan(replace(CASINO, min_bet=10), counts=True))
    lab.set_bet(1, 5)
    Planner(profile).take_to_the_lab()
    assert Lab(profile).ramp.bet(1) == DEFAULT_RAMP.bet(1) == 2


def test_a_look_at_the_trips_table_keeps_the_labs_own_figures(profile):
    profile.training.set_plan(Plan(CASINO, bankroll=3000))
    lab = Lab(profile)
    lab.choose("lab_bankroll", 77_000)
    lab.choose("lab_table", TRIP)
    assert profile.settings.lab_bankroll == 3000
    lab.choose("lab_table", "casino")
    assert profile.settings.lab_bankroll == 77_000


def test_a_scaled_ramp_never_falls():
    assert [Ramp.parse("0=1,1=6/5,2=5/4,3=7/5").chips(n, 10) for n in range(4)] == [10, 10, 10, 15]
