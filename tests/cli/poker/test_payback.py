import pytest


def test_the_return_is_not_rounded_in_json(soft17):
    assert soft17.json("payback")["return_percent"] == pytest.approx(99.543904, abs=1e-6)


def test_a_small_bet_says_what_it_gives_up(soft17):
    said = soft17.text("payback", "--bet", 3)
    assert all(words in said for words in ("returns 98.3735%", "5 returns 99.5439%", "up 1.17"))


def test_hold_takes_a_game_in_any_case(soft17):
    best = soft17.json("hold", "2s 2h 2d 2c Kc", "--paytable", "DEUCES")["holds"][0]
    assert best["payback"] == 200


@pytest.mark.parametrize("command", [["payback"], ["hold", "AhKhQhJh5h"]])
def test_bad_terms_are_refused_with_the_cause(soft17, command):
    assert "is no pay table; use one of 9/6" in soft17.error(*command, "--paytable", "9/7")
    assert "from 1 to 5" in soft17.error(*command, "--bet", 6)
