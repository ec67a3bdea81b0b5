import json

import pytest

from game.cli import spread as command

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
