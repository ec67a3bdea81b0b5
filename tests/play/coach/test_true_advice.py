"""The judge says nothing false and invents no cost, with the table's own indices."""

from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from game.core import Chips, deck
from game.core.blackjack import CASINO, CLASSIC, Action
from game.core.blackjack.position import position_of
from game.core.blackjack.rules import ALL_TABLES
from game.core.steps import finish
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.coach.coach import Verdict
from game.play.coach.judges import Judge, ruling_on
from tests.helpers import stacked_profile


def test_a_play_by_an_index_that_is_not_among_the_top_ones_is_right():
    position = position_of("A 8", "5", replace(CASINO, decks=2), seen="2 3 4 6 2 3 4 6")
    ruling = finish(ruling_on(position, Judge("count")))
    assert (ruling.guidance.best, ruling.right) == ("stand", {"stand", "double"})


@seed(17)
@settings(max_examples=40)
@given(st.permutations(deck()), st.integers(0, 25), st.sampled_from(["chart", "count", "cards"]))
def test_what_is_called_better_is_better_and_by_the_cost_given(cards, gone, by):
    if {cards[0].points, cards[1].points} == {1, 10}:
        return
    position = position_of(cards[:2], cards[2:3], CLASSIC, cards[3 : 3 + gone])
    ruling = finish(ruling_on(position, Judge(by)))
    ev = ruling.advice.odds.ev
    for action in position.legal:
        verdict = Verdict(ruling, action, Chips(10))
        if verdict.as_mistake(""):
            assert 0 < ev[verdict.best] - ev[action] == pytest.approx(verdict.cost)


def test_an_index_weighs_hands_of_three_cards_too(tmp_path):
    profile = stacked_profile(tmp_path, "7s Ts 5s 9d 4s Kd")
    profile.settings.judged_by = "count"
    seat = BankrollSession(profile, "double-deck")
    seat.deal()
    seat.act(Action.HIT)
    position = position_of("7 5 4", "10", ALL_TABLES["double-deck"])
    assert finish(ruling_on(position, Judge("count"))).guidance.best is Action.STAND
    seat.act(Action.STAND)
    profile.worker.run_here()
    assert (seat.mistake, seat.report.plays_right) == (None, 2)


def test_who_rehearses_the_count_is_judged_by_it(tmp_path):
    profile = stacked_profile(tmp_path, "2h 6s 3c 4d 4s 5s 6h 2c 3d 2d  9h As 9s 8d")
    profile.settings.rehearsal = True
    profile.set_custom_rules(replace(CLASSIC, name="Custom", insurance=True))
    seat = BankrollSession(profile, "custom")
    seat.deal()
    for action in ("hit", "hit", "hit", "stand"):
        seat.act(Action(action))
    seat.deal()
    seat.act(Action.DECLINE)
    profile.worker.run_here()
    assert (seat.mistake.action, seat.mistake.best) == ("decline", "insure")
