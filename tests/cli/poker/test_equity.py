import pytest

from game.core.odds.holdem.equity import EquityJob

TURN = "--board", "Qh 7h 2c 3d"


def test_ranges_and_dead_cards(soft17):
    arguments = "equity", "Kh,Ah", "aqs+ 1010+", *TURN, "--dead", "4h", "--dead", "5h"
    answer = soft17.json(*arguments)
    assert (answer["exact"], answer["boards"]) == (True, 27 * 42)
    assert list(answer["players"][1]) == ["wins", "ties", "equity", "outs"]
    lines = soft17.text(*arguments).splitlines()
    assert [line.split("  ")[0] for line in lines[1:3]] == ["Kh Ah", "TT+, AQs+"]
    assert lines[-2:] == ["Dead cards: 4h 5h", "Deals counted: 1,134"]


def test_vs_may_stand_between_players(soft17):
    plain = soft17.text("equity", "AhKh", "top 3%", *TURN)
    assert soft17.text("equity", "AhKh", "VS", "top 3%", *TURN) == plain


def test_a_dead_card_is_no_out(soft17):
    answer = soft17.json("equity", "AhAd", "KsKd", *TURN, "--dead", "Kh")
    assert answer["players"][1]["outs"] == ["Kc"]


def test_a_sample_says_so(soft17, monkeypatch):
    monkeypatch.setattr(EquityJob.sample, "__defaults__", (2_000,))
    answer = soft17.json("equity", *["random"] * 9)
    assert (answer["exact"], answer["boards"]) == (False, 2_000)
    assert [0.005 < player["standard_error"] < 0.01 for player in answer["players"]] == [True] * 9
    text = soft17.text("equity", *["random"] * 9)
    assert text.count("±0.") == 9
    assert "Deals sampled: 2,000" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["JJ", "QQ+,", "AK"], "put a range in quotes"),
        (["Ah", "Kh", "Qs", "Qd"], 'in quotes, as in "Ah Kh"'),
        (["vs"], "2 to 9"),
        (["AsAh", "AA", "--dead", "Ad"], "is blocked"),
        (["AsAh", "KKs"], "neither suited nor offsuit"),
        (["AsAh", "KK", "--dead", "2c", "3c"], '--dead "2c 3c"'),
        (["random"] * 10, "2 to 9"),
    ],
)
def test_bad_input_is_one_line(soft17, arguments, cause):
    assert cause in soft17.error("equity", *arguments)
