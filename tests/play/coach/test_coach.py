from contextlib import closing
from dataclasses import replace

import pytest

from game.core import Chips
from game.core.blackjack import Action
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.profile import LatestEdge
from tests.helpers import open_profile, play_rounds, stacked_profile
from tests.store.spoiling import delete_backups, tamper


def mistakes(profile):
    return sorted((m.round or 0, m.hand, m.action) for m in profile.progress.costliest())


@pytest.mark.parametrize("judged_in_time", [True, False])
def test_a_mistake_finds_its_round_though_another_ends_first(judged_in_time, tmp_path):
    profile = stacked_profile(tmp_path, "Th 6s 3c 9d 2c")
    casino, open_house = BankrollSession(profile, "casino"), BankrollSession(profile, "open-house")
    casino.deal()
    casino.act(Action.HIT)
    if judged_in_time:
        profile.worker.run_here()
        assert mistakes(profile) == [(0, "Th 3c", "hit")]
    open_house.coach.judge = lambda *_: None
    open_house.deal()
    open_house.act(Action.STAND)
    casino.act(Action.STAND)
    casino.deal()
    profile.worker.run_here()
    assert mistakes(profile) == [(2, "Th 3c", "hit")]
    assert {m.round for m in profile.progress.mistakes_in(range(1, 4))} == {2}
    assert (profile.history.round(2).table, profile.history.round(9)) == ("casino", None)


def test_a_mistake_finds_a_round_that_ends_on_a_later_visit(tmp_path):
    with closing(stacked_profile(tmp_path, "Th 6s 3c 9d 2c")) as profile:
        seat = BankrollSession(profile, "casino")
        seat.deal()
        seat.act(Action.HIT)
    profile = open_profile(tmp_path)
    BankrollSession(profile, "casino").act(Action.HIT)
    while profile.is_open("casino"):
        BankrollSession(profile, "casino").act(Action.STAND)
    profile.worker.run_here()
    assert {(1, "Th 3c", "hit"), (1, "Th 3c 2c", "hit")} <= set(mistakes(profile))


def test_the_mistakes_of_a_round_lost_to_damage_do_not_join_the_next(tmp_path):
    with closing(stacked_profile(tmp_path, "Th 6s 3c 9d 2c")) as profile:
        seat = BankrollSession(profile, "casino")
        seat.deal()
        seat.act(Action.HIT)
    delete_backups(tmp_path)
    tamper(tmp_path, "UPDATE state SET value = '{' WHERE id = 'seat.casino'")
    profile = open_profile(tmp_path)
    play_rounds(profile, "casino", 1)
    assert mistakes(profile) == [(0, "Th 3c", "hit")]


def test_both_spots_are_judged(tmp_path):
    profile = stacked_profile(tmp_path, "5h 4d 6s 3c 3d 9d")
    profile.settings.spots = 2
    seat = BankrollSession(profile, "casino")
    seat.deal()
    seat.act(Action.STAND)
    seat.act(Action.STAND)
    profile.worker.run_here()
    assert mistakes(profile) == [(1, "4d 3d", "stand"), (1, "5h 3c", "stand")]
    assert set(profile.progress.owed()) == {"hard 7 v 6", "hard 8 v 6"}


@pytest.mark.parametrize(
    ("cards", "action", "better"),
    [("Th As 6c 9d", "decline", "surrender"), ("Th Ks Qc 9d", "surrender", "decline")],
)
def test_a_wrong_early_surrender_comes_back_but_marks_no_cell(cards, action, better, tmp_path):
    profile = stacked_profile(tmp_path, cards)
    profile.set_custom_rules(replace(profile.custom_rules, early_surrender="any"))
    seat = BankrollSession(profile, "custom")
    seat.deal()
    seat.act(Action(action))
    profile.worker.run_here()
    (mistake,) = profile.progress.costliest()
    assert (mistake.action, mistake.better, mistake.cost > Chips(0)) == (action, better, True)
    if seat.table.legal_actions:
        seat.act(Action.DECLINE)  # insurance
        seat.act(Action.SURRENDER)  # right by now, but it is the same try
        profile.worker.run_here()
    assert (list(profile.progress.owed().values()), profile.progress.missed_plays()) == ([3], {})


def test_an_edge_is_worked_out_once_and_then_known_at_any_seating(tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        question, reno = LatestEdge(profile), profile.rules["reno"]
        assert question.about(reno) is None
        profile.worker.run_here()
        assert question.about(reno) == pytest.approx(0.428, abs=0.002)
    profile = open_profile(tmp_path)
    same = replace(reno, name="Mine", spots=2, min_bet=10)
    assert LatestEdge(profile).about(same) == pytest.approx(0.428, abs=0.002)
    assert profile.worker.is_idle
    assert profile.known_edge(replace(reno, pays="6:5")) is None
