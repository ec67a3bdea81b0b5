"""A trip in the window, from an empty save."""

from dataclasses import replace

import pytest

from game.core import Chips
from game.core.blackjack import CASINO, Action
from game.core.counting import IndexPlay
from game.play.pages import page_in_documents
from game.play.trip import readiness, workout
from game.store.training import Plan
from tests.invariants import check_screen
from tests.tours.course import answer


@pytest.fixture(autouse=True)
def _shorter(monkeypatch):
    monkeypatch.setattr(workout, "ROUNDS", 8)
    monkeypatch.setattr(readiness, "FEWEST_ROUNDS", 8)


def turn(player, dial, to):
    for _ in range(20):
        if to in player.reads():
            return
        player.click(f"{dial}:more")
    raise AssertionError(f"{dial} never shows {to}")


def work_out(player):
    """Missing the first question; then standing on everything, and saying that each count is 0."""
    answer(player.press("Space"), well=False).press("Space")
    while player.at == "Quiz":
        answer(player)
    while player.at != "Report":
        if player.at != "TripTable":
            player.click("zero", "go-on")
        elif legal := player.view.legal:
            player.press("N" if "decline" in legal else "S")
        else:
            player.press("Space")
    return player.press("Space")


@pytest.mark.parametrize(
    ("table", "way", "on_the_page", "skills"),
    [
        ("Casino", "Hi-Lo", "180 from +4", ["Plays", "Bets", "Running counts", "True counts"]),
        ("Casino", "Flat bet", "Bet 15 on every hand", ["Plays"]),
        ("Double Deck", "KO", "running count", ["Plays", "Bets", "Running counts"]),
    ],
)
def test_plan_print_work_out_and_come_back(start, browser, table, way, on_the_page, skills):
    player = start("--seed", 1).settle().press("4 T")
    turn(player, "table", table)
    turn(player, "system", way)
    player.click("min_bet").type("15").press("Enter").click("others:more", "done")
    assert "with 10,000" in player.reads()
    assert "Too soon to say" in player.reads()
    player.press("P")
    assert browser.get(timeout=5).endswith(".html")
    page = page_in_documents("trip").read_text("utf-8")
    assert on_the_page in page and "go broke" in page
    assert ("true count" in page.lower()) == (way == "Hi-Lo")

    assert "TODAY Done" in work_out(player.press("Space")).reads()
    player = start().settle().press("4 T")
    profile, words = player.ctx.profile, player.reads()
    rules, ready = profile.training.plan.rules, words.partition("COSTS AN HOUR")[2]
    assert (rules.min_bet, rules.hits_soft_17, rules.pitch) == (15, True, way == "KO")
    assert [
        name for name in readiness.NAMES.values() if f"{name} " in ready and name != "Index plays"
    ] == skills
    assert "Work on" in words and "YOUR ERRORS −" in words and "YOU, AN HOUR" in words
    assert (profile.bankroll, len(profile.history)) == (Chips(1000), 0)


def test_a_flat_bettor_meets_nothing_of_counting(start):
    player = start().press("4")
    words = player.reads() + player.press("T Space").reads()
    assert not [word for word in ("ramp", "index", "Index", "Hi-Lo") if word in words]


def test_the_limit_follows_the_least_bet_down_again_and_the_bankroll_covers_it(start):
    player = start().press("4 T").click("bankroll").type("100").press("Enter")
    assert "Bets 1,000 to 20,000" in player.click("min_bet").type("1000").press("Enter").reads()
    assert "Bets 15 to 500" in player.click("min_bet").type("15").press("Enter").reads()
    assert player.ctx.profile.training.plan.bankroll == 1000


def test_a_workout_left_at_the_table_goes_on_there(start):
    player = start().press("4 T Space Space")
    while player.at == "Quiz":
        answer(player)
    assert start().settle().press("4 T Space").at == "TripTable"


def test_the_second_spot_goes_when_the_chips_run_to_only_one(start):
    player = start("--cards", "Td Tc Th 7s 7d Ts")
    rules = replace(CASINO, min_bet=100, spots=2)
    player.ctx.profile.training.set_plan(Plan(rules, bankroll=350))
    assert len(player.settle().press("4 T T Space").view.hands) == 2
    player.press("S S Space")
    assert (len(player.view.hands), player.view.rules.spots) == (1, 1)
    check_screen(player)


def test_a_flat_bettors_report_grades_only_plays(start):
    player = start("--cards", "Td Th 7s Ts").settle().press("4 T Space T Space S Esc")
    assert "1 of 1 Plays right" in player.reads()
    assert "Bets" not in player.reads().partition("Your rehearsal")[2]


def test_a_tick_replaces_your_own_indices_only_once_you_agree(start):
    player = start().settle()
    settings, mine = player.ctx.settings, (IndexPlay("hard 16", "10", 1, Action.STAND, Action.HIT),)
    settings.own_indices, settings.indices = {"hi-lo": mine}, "none"
    player.ctx.profile.training.set_plan(Plan(CASINO, counts=True))
    player.press("4 T C").click("insure insurance v A").press("N")
    assert settings.own_indices["hi-lo"] == mine
    player.click("index insure insurance v A").press("Y").type("4").press("Enter")
    assert [(play.hand, play.index) for play in settings.method(6).indices] == [("insurance", 4)]


def test_chips_that_run_to_no_step_of_the_ramp_are_out(start):
    player = start().settle()
    player.ctx.settings.set_ramp("-1=0,0=4,2=8", 6)
    plan = Plan(replace(CASINO, min_bet=25, others=2), bankroll=90, counts=True)
    player.ctx.profile.training.set_plan(plan)
    assert "Out of chips" in player.press("4 T T").reads()


def test_a_wrong_bet_far_below_the_ramp_comes_back_in_the_workout(start):
    player = start("--seed", 1).settle()
    player.ctx.settings.system, plan = "ko", Plan(replace(CASINO, min_bet=10), counts=True)
    player.ctx.profile.training.set_plan(plan)
    player.press("4 T T 5 Space")
    today = workout.Workout(player.ctx.profile, plan)
    today.due()  # which sets the worker to find the indices
    player.settle()
    assert today.due() == ["bets true −7"]


def test_tags_that_count_a_deck_below_nought_are_refused(start):
    player = start().settle()
    player.ctx.profile.training.set_plan(Plan(CASINO, counts=True))
    player.press("4 T C T").type("1 1 1 1 1 0 0 -1 -1 -1").press("Enter")
    assert "not to −4" in player.reads() and not player.ctx.settings.own_tags
