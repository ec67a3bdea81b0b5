import subprocess
import sys
from math import inf, nan

import pytest

from game.core import InputError, deck, parse_cards
from game.core.blackjack.chart import value_label
from game.core.counting import SYSTEMS, Ramp, n0, risk_of_ruin, true_count
from game.core.counting.systems import edge_now_percent, read_tags
from tests.helpers import cases

CASES = cases("counting")


def test_the_tags_are_those_published():
    assert CASES["systems"] == [
        {"name": each.name, "tags": {value_label(card.points): each.tag(card) for card in deck()}}
        for each in SYSTEMS.values()
    ]


@pytest.mark.parametrize(
    ("running", "unseen", "exact", "half", "fair"),
    [
        (-1, 104, -1, -1, {-1}),
        (6, 104, 3, 3, {3}),
        (9, 116, 4, 4, {3, 4}),
        (9, 117, 4, 3, {3, 4}),
        (2.5, 10, 13, 5, {5, 13}),
        (0, 0, 0, 0, {0}),
    ],
)
def test_the_true_count_is_floored(running, unseen, exact, half, fair):
    assert (true_count(running, unseen), true_count(running, unseen, "half")) == (exact, half)
    assert SYSTEMS["hi-lo"].fair_counts(running, unseen) == fair


@pytest.mark.parametrize(
    ("rounding", "counts"), [("floor", (-2, 1)), ("truncate", (-1, 1)), ("round", (-2, 2))]
)
def test_or_it_is_truncated_or_rounded(rounding, counts):
    assert tuple(true_count(running, 156, rounding=rounding) for running in (-5, 5)) == counts


def test_ko_starts_lower_in_a_larger_shoe_and_ends_on_four():
    ko = SYSTEMS["ko"]
    assert [ko.start(decks) for decks in (1, 2, 6)] == [0, -4, -20]
    assert ko.count(ko.start(6) + ko.running(deck() * 6), 0) == 4


@pytest.mark.parametrize(
    ("key", "published"), [("hi-lo", 0.97), ("ko", 0.98), ("omega-2", 0.92), ("hi-opt-1", 0.88)]
)
def test_betting_correlations_are_near_those_published(key, published):
    effects = dict(enumerate(CASES["effects_of_removal"][0]["effect_percent"].values(), 1))
    assert SYSTEMS[key].betting_correlation(effects) == pytest.approx(published, abs=0.02)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 1 1", "this has 3"),
        ("0 0 0 0 0 0 0 0 0 0", "counts nothing"),
        ("1 1 1 1 1 0 0 0 -1 x", "'x' is no tag"),
        ("1 1 1 1 0.3 0 0 0 -1 -1", "a whole number or a half"),
        ("-1 -1 -1 -1 -1 0 0 0 1 1", "Low cards must raise"),
        ("2 2 2 2 2 2 2 2 0 0", "too lopsided"),
    ],
)
def test_tags_that_make_no_sense_are_told_why(text, cause):
    with pytest.raises(InputError, match=cause):
        read_tags(text)


def test_the_edge_now_follows_the_cards_gone():
    case = CASES["effects_of_removal"][0]
    effects = dict(enumerate(case["effect_percent"].values(), 1))
    one_of_each, fives = deck()[:13], parse_cards("5s 5h")
    assert edge_now_percent(0.5, effects, one_of_each, 1) == pytest.approx(-0.5)
    assert edge_now_percent(0.5, effects, fives, 1) == pytest.approx(2 * 0.87 - 0.5, abs=0.1)


@pytest.mark.parametrize("text", ["-1=1,2=4", " +2 = 4 , \N{MINUS SIGN}1=1,"])
def test_a_ramp_is_read_as_people_type_it(text):
    ramp = Ramp.parse(text)
    assert (str(ramp), [ramp.bet(count) for count in (-9, 1, 2, 30)]) == ("-1=1,2=4", [1, 1, 4, 4])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a true count"),
        ("1,2,4", "'1' is no step"),
        ("0=1,1.5=2", "whole true count"),
        ("0=0.5", "from 1 to 1,000"),
        ("0=1,4=1,000", "'000' is no step"),
        ("0=1,+0=2", "twice"),
        ("0=0", "never bets"),
        ("41=1", "from -39 to 39"),
        ("0=" + "9" * 5000, "1,000 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_ramp_is_told_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Ramp.parse(text)


@pytest.mark.parametrize("game", CASES["games"], ids=["chart", "indices"])
def test_risk_follows_from_the_win_and_its_spread(game):
    win, sd = game["win_per_100_rounds"] / 100, game["sd_per_round"]
    assert n0(win, sd) == pytest.approx(game["n0"], rel=0.002)
    ruin = game["risk_of_ruin_1000_units_percent"]
    assert 100 * risk_of_ruin(win, sd, 1000) == pytest.approx(ruin, abs=0.05)
    assert (n0(-win, sd), risk_of_ruin(0, sd, 1000)) == (inf, 1)


@pytest.mark.parametrize("bankroll", [-1, nan, inf])
def test_a_bad_bankroll_is_refused(bankroll):
    with pytest.raises(InputError, match="no bankroll"):
        risk_of_ruin(0.01, 4, bankroll)


def test_the_light_names_load_no_numpy():
    code = "import sys, game.core.counting.words; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=30, check=False).returncode == 0
