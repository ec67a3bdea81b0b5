import json

import pytest

from game.cli.blackjack import spread as command

QUICK = "spread", "--indices", "none", "--seed", 1


def test_a_seed_gives_the_same_result_whatever_the_jobs(soft17, monkeypatch):
    monkeypatch.setattr(command, "BATCH", 2000)
    flags = *QUICK, "--ramp", "0=1,8=4", "--rounds", 4007
    one, two = (soft17.json(*flags, "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert one["rounds"] == 4007
    assert sum(row["frequency_percent"] for row in one["by_true_count"]) == pytest.approx(100)
    assert [row["true_count"] for row in one["by_true_count"]] == [*range(-8, 9)]


def test_a_game_that_cannot_be_beaten_is_said_to_be_so(soft17):
    flags = *QUICK, "--ramp", "-1=1,0=1", "--rounds", 600_000
    assert "cannot be beaten" in soft17.text(*flags)
    figures = json.loads(soft17.text(*flags, "--json"), parse_constant=pytest.fail)
    assert (figures["beaten"], figures["n0"], figures["risk_of_ruin_percent"]) == (False, None, 100)


def test_a_steep_ramp_beats_a_deeply_dealt_shoe(soft17):
    flags = "--ramp", "0=1,3=100", "--penetration", 90, "--rounds", 900_000
    assert soft17.text(*QUICK, *flags).startswith("This ramp beats the game.")


def test_no_run_of_luck_beats_a_continuous_shuffler(soft17):
    figures = soft17.json(*QUICK, "--ramp", "0=1,1=50", "--continuous", "--rounds", 100)
    assert figures["beaten"] is False
    assert [row["true_count"] for row in figures["by_true_count"]] == [0]


def test_one_round_settles_nothing(soft17):
    flags = *QUICK, "--ramp", "0=1", "--rounds", 1
    assert "Too close to call" in soft17.text(*flags)
    assert json.loads(soft17.text(*flags, "--json"), parse_constant=pytest.fail)["rounds"] == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "--ramp"),
        ("--ramp 1-12", "'1-12' is no step"),
        ("--ramp 0=1,0=2", "twice"),
        ("--ramp 0=1 --bankroll 0", "--bankroll"),
        ("--ramp 0=1 --bankroll -5", "--bankroll"),
        ("--ramp 0=1 --bankroll nan", "--bankroll"),
        ("--ramp 0=1 --rounds 99999999999", "--rounds"),
        ("--ramp 0=1 --table open-house", "no stakes"),
    ],
)
def test_bad_input(soft17, flags, cause):
    assert cause in soft17.error("spread", *flags.split())


def test_with_a_least_bet_money_is_in_chips_and_a_limit_caps_the_ramp(soft17):
    ask = "spread", "--ramp", "0=1,1=2,2=4,3=8,4=12", "--rounds", 2_000_000, "--seed", 17
    bets, chips = (
        soft17.json(*ask, "--bankroll", 600),
        soft17.json(*ask, "--min-bet", 15, "--bankroll", 9000),
    )
    assert (bets["unit"], chips["unit"]) == ("smallest bets", "chips")
    assert chips["win_per_100_rounds"] == pytest.approx(15 * bets["win_per_100_rounds"])
    assert 5 < chips["risk_of_ruin_percent"] == pytest.approx(bets["risk_of_ruin_percent"])
    assert soft17.json(*ask, "--min-bet", 15, "--max-bet", 15)["average_bet"] == 15


def test_a_bet_of_nothing_sits_out_and_the_figures_are_for_each_round_dealt(soft17):
    flags = *QUICK, "--rounds", 200_000, "--ramp"
    always, wonging = (soft17.json(*flags, ramp) for ramp in ("0=1", "-1=0,0=1"))
    assert (always["played_percent"], wonging["rounds"]) == (100, 200_000)
    assert wonging["played_percent"] == pytest.approx(100 * wonging["average_bet"])
    assert 45 < wonging["played_percent"] < 60


def test_tags_that_are_a_systems_give_its_result(soft17):
    flags = *QUICK, "--rounds", 20_000, "--ramp", "-5=1,0=6"
    assert soft17.json(*flags, "--tags", "1,1,1,1,1,1,0,0,-1,-1") == soft17.json(
        *flags, "--system", "ko"
    )


def test_a_ramp_that_never_bets_risks_nothing(soft17):
    flags = "spread", "--ramp", "30=0,31=1", "--rounds", 2000, "--seed", 1
    assert soft17.json(*flags)["risk_of_ruin_percent"] == 0
    assert soft17.text(*flags).startswith("This ramp never found")
