"""Values as people really type them."""

import pytest

from tests.helpers import cases


@pytest.mark.parametrize("case", cases("inputs")["cases"], ids=lambda case: case["kind"])
def test_each_is_read_as_it_is_meant_or_refused(soft17, case):
    if "same_as" in case:
        assert soft17.json(*case["args"]) == soft17.json(*case["same_as"])
    elif "equity" in case:
        shares = [player["equity"] for player in soft17.json(*case["args"])["players"]]
        assert shares == pytest.approx(case["equity"], abs=1e-6)
    else:
        assert soft17.error(*case["args"])


@pytest.mark.parametrize(
    ("command", "limit"),
    [("simulate --rounds", "1,000,000,000"), ("tower --bot chart --runs", "1,000,000")],
)
def test_endless_work_is_refused_with_its_limit(soft17, command, limit):
    assert f"to {limit} " in soft17.error(*command.split(), 10**15)


def test_every_command_takes_a_seed_in_words_or_of_many_bits(soft17):
    play = ("simulate", "--rounds", 10, "--table", "open-house", "--seed")
    assert soft17.json(*play, "Lucky Cat")["seed"] == 480215902
    assert soft17.json(*play, 2**256)["seed"] == 2**256
