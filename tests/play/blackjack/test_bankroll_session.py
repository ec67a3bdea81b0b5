from contextlib import closing

import pytest

from game.core import Chips, IllegalActionError
from game.core.blackjack import Action, events
from game.play.blackjack.bankroll_session import BankrollSession
from tests.helpers import open_profile, stacked_profile


def test_a_move_is_judged_and_saved_by_the_time_that_the_game_closes(tmp_path):
    with closing(stacked_profile(tmp_path, "Qh Ks 6c 9d")) as profile:
        seat = BankrollSession(profile, "casino")
        seat.deal()
        assert seat.act(Action.STAND)[-1] == events.RoundFinished(Chips(-10))
    with closing(open_profile(tmp_path)) as profile:
        assert (profile.bankroll, len(profile.history)) == (Chips(990), 1)
        assert profile.progress.accuracy() == (0, 1)
        assert profile.progress.costliest()[0].better == "surrender"


def test_advice_that_was_read_keeps_a_decision_out_of_the_accuracy(tmp_path):
    profile = stacked_profile(tmp_path, "2h Ks 3c 9d 4s")
    seat = BankrollSession(profile, "casino")
    seat.deal()
    seat.advice()
    profile.worker.run_here()
    seat.act(seat.advice().odds.best)
    seat.act(Action.STAND)
    profile.worker.run_here()
    assert (profile.progress.accuracy(), seat.mistake.action) == ((0, 1), Action.STAND)


def test_only_one_round_has_chips_at_stake_and_a_refused_move_changes_nothing(tmp_path):
    profile = stacked_profile(tmp_path, "2h Ks 3c 9d")
    classic, casino = BankrollSession(profile, "classic"), BankrollSession(profile, "casino")
    classic.deal()
    for refused in (casino.deal, classic.deal, classic.rebuy, lambda: classic.act(Action.SPLIT)):
        with pytest.raises(IllegalActionError):
            refused()
    assert (profile.bankroll, classic.coach.unjudged) == (Chips(990), 0)
    assert (profile.way_to("casino"), profile.way_to("open-house")) == ("classic", "open-house")


def play_round(seat):
    if seat.must_shuffle:
        seat.shuffle()
    seat.deal()
    while legal := seat.table.legal_actions:
        seat.act(Action.STAND if Action.STAND in legal else Action.DECLINE)


def test_no_bet_is_taken_while_the_cut_card_is_out(tmp_path):
    seat = BankrollSession(open_profile(tmp_path), "classic")
    while not seat.must_shuffle:
        play_round(seat)
    with pytest.raises(IllegalActionError, match="cut card"):
        seat.deal()
    assert seat.shuffle()[-1].cards_left == 52
    assert not any(isinstance(event, events.ShoeShuffled) for event in seat.deal())


def test_a_seed_fixes_the_questions_of_a_rehearsal(tmp_path):
    def asked_at(folder, seed):
        profile = open_profile(tmp_path / folder, seed)
        profile.settings.rehearsal = True
        seat, rounds = BankrollSession(profile, "casino"), []
        for number in range(30):
            if seat.count_to_ask is not None:
                rounds.append(number)
                seat.count_asked()
            play_round(seat)
        return rounds

    assert asked_at("a", 5) == asked_at("b", 5) != asked_at("c", 6)
