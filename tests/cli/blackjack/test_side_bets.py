import pytest

from tests.helpers import cases


@pytest.mark.parametrize("case", cases("side-bets")["shoes"])
def test_known_shoes(soft17, case):
    answer = soft17.json("side-bets", "--decks", case["decks"], "--seen", case["seen"])
    for name, edge in case["house_edge_percent"].items():
        assert answer[name]["house_edge_percent"] == pytest.approx(edge, abs=1e-6)


def test_a_continuous_shuffler_forgets_the_seen_cards(soft17):
    text = soft17.text("side-bets", "--table", "macau", "--seen", "As Ah")
    assert "4.621%" in text
    assert "for a full shoe" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seen", "A K"], "has no suit"),
        (["--seen", "As As", "--decks", 1], "holds only 1"),
        (["--table", "open-house"], "no stakes"),
    ],
)
def test_bad_input(soft17, arguments, cause):
    assert cause in soft17.error("side-bets", *arguments)
