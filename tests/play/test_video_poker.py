import shutil
from contextlib import closing

import pytest

from game.core import Chips, IllegalActionError, parse_cards
from game.core.poker.video import CardsDrawn, CardsHeld, HandDealt, HandPaid
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.video_poker import BankrollMachine, can_replay
from game.store.files import SAVE_NAME
from game.store.records import Mistake
from tests.helpers import DATA, open_profile, stacked_profile

CARDS = "5c 5h 8h Jh 2h 5d Kc Ks 3d 9s"
FIVES = parse_cards("5c 5h")


@pytest.fixture
def profile(tmp_path):
    with closing(stacked_profile(tmp_path, CARDS)) as profile:
        yield profile


def holding_fives(profile):
    session = BankrollMachine(profile)
    session.deal()
    for card in reversed(FIVES):
        session.toggle(card)
    return session


def review(profile, session):
    session.review()
    profile.worker.run_here()
    return session.review()


def test_moves_say_what_happened(profile):
    session = BankrollMachine(profile)
    assert session.deal() == (HandDealt(parse_cards(CARDS)[:5], "9/6", 5, Chips(995), "stacked"),)
    assert session.toggle(FIVES[0]) == (CardsHeld(FIVES[:1]),)
    session.toggle(FIVES[1])
    drawn = CardsDrawn(parse_cards("5c 5h 5d Kc Ks"))
    assert session.draw() == (CardsHeld(FIVES), drawn, HandPaid(Chips(45)))
    assert session.view.bankroll == profile.bankroll == Chips(1040)


def test_a_round_is_recorded_and_can_be_replayed(profile):
    holding_fives(profile).draw()
    (record,) = profile.history.rounds()
    money = Chips(1000), Chips(5), Chips(40)
    story = "stacked", "5c 5h 8h Jh 2h 5d Kc Ks", "hold:5c hold:5h draw", 1, "Full house"
    assert record[2:12] == ("video-poker", {"paytable": "9/6"}, *money, *story)
    assert not record.side_bets
    assert can_replay(profile, record)


@pytest.mark.parametrize(
    "spoiled",
    [
        {"cards": "5c 5h 8h Jh 2h"},
        {"cards": "5c 5h 8h Jh 2h 5d 5d 5d"},
        {"cards": "zz"},
        {"actions": "hold:As draw"},
        {"actions": "stand"},
        {"rules": {}},
        {"bet": Chips(9)},
        {"net": Chips(1)},
    ],
)
def test_a_spoiled_record_cannot_be_replayed(profile, spoiled):
    holding_fives(profile).draw()
    (record,) = profile.history.rounds()
    assert not can_replay(profile, record._replace(**spoiled))


def test_an_open_hand_resumes_as_it_was(tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        first = BankrollMachine(profile)
        first.next_bet()
        first.choose("8/5")
        first.deal()
        first.toggle(first.view.hand[2])
    with closing(open_profile(tmp_path)) as profile:
        assert BankrollMachine(profile).view == first.view
        assert (first.view.pay_table, profile.bankroll) == ("8/5", Chips(999))


def test_the_terms_are_fixed_while_a_hand_is_open(profile):
    session = holding_fives(profile)
    for move in (session.next_bet, lambda: session.choose("deuces"), session.deal, session.rebuy):
        with pytest.raises(IllegalActionError):
            move()
    assert (session.bet, session.pay_table, profile.bankroll) == (5, "9/6", Chips(995))


def test_no_bet_is_taken_while_chips_are_on_a_table(profile):
    BankrollSession(profile, "classic").deal()
    session = BankrollMachine(profile)
    with pytest.raises(IllegalActionError):
        session.deal()
    assert (session.staked_elsewhere, profile.bankroll) == ("classic", Chips(990))


def test_the_bet_fits_the_bankroll_and_starts_small_after_a_rebuy(profile):
    profile.state.bankroll = Chips("3.50")
    session = BankrollMachine(profile)
    session.deal()
    assert (session.view.bet, session.is_broke) == (3, False)
    session.toggle(FIVES[0])
    session.toggle(session.view.hand[2])
    session.toggle(session.view.hand[3])
    session.toggle(session.view.hand[4])
    session.draw()
    assert session.is_broke
    session.rebuy()
    assert (session.bet, profile.bankroll) == (1, Chips("1000.50"))


def test_the_coach_prices_the_hold_when_its_mode_allows(profile):
    session = holding_fives(profile)
    best, best_return, own_return, is_best, own, line = review(profile, session)
    assert line == "Four to a flush: one high card"
    assert (best, is_best, own) == (parse_cards("5h 8h Jh 2h"), False, FIVES)
    assert (round(best_return, 2), round(own_return, 2)) == (6.06, 4.12)
    profile.settings.video_coach = "review"
    assert review(profile, session) is None
    session.draw()
    assert review(profile, session).best == best
    profile.settings.video_coach = "off"
    assert review(profile, session) is None


@pytest.mark.parametrize(("coach", "counted"), [("off", 1), ("review", 1), ("full", 0)])
def test_a_wrong_hold_is_a_mistake_and_counts_unless_advice_showed(profile, coach, counted):
    profile.settings.video_coach = coach
    session = holding_fives(profile)
    review(profile, session)
    assert not profile.progress.mistakes()
    session.draw()
    review(profile, session)
    story = "Jacks or Better 9/6", "5c 5h 8h Jh 2h", "", "5c 5h", "5h 8h Jh 2h"
    assert profile.progress.costliest() == [Mistake(*story, Chips("1.95"), round=1)]
    assert profile.progress.accuracy() == (0, counted)
    assert not profile.progress.missed_plays() and not profile.progress.owed()


def test_holds_are_judged_in_their_own_rounds_even_if_the_game_closes_first(tmp_path):
    with closing(stacked_profile(tmp_path, "2s 2h 2d 2c Kc")) as profile:
        session = BankrollMachine(profile)
        session.choose("deuces")
        for kept in (4, 5, 5):
            session.deal()
            for card in session.view.hand[:kept]:
                session.toggle(card)
            session.draw()
    with closing(open_profile(tmp_path)) as profile:
        assert profile.progress.accuracy() == (1, 3)
        assert {m.round for m in profile.progress.mistakes_in([1, 2, 3])} == {2, 3}
        assert all(can_replay(profile, record) for record in profile.history.rounds())
        assert profile.history.round(1).summary == "Four deuces"


def test_a_return_is_worked_out_once_for_each_version(tmp_path, monkeypatch):
    with closing(open_profile(tmp_path)) as profile:
        assert profile.paybacks.of("8/5", 2) is profile.paybacks.of("8/5", 5) is None
        profile.worker.run_here()
        profile.start_afresh()
    with closing(open_profile(tmp_path)) as profile:
        assert profile.paybacks.of("8/5", 5) == pytest.approx(97.30, abs=0.005)
        assert profile.paybacks.of("8/5", 1) == profile.paybacks.of("8/5", 4) < 97
        assert profile.worker.is_idle
    monkeypatch.setattr("game.play.paybacks.__version__", "99.0")
    with closing(open_profile(tmp_path)) as profile:
        assert profile.paybacks.of("8/5", 5) is None


@pytest.mark.parametrize("name", [f"format-{number}-video-poker" for number in range(1, 6)])
def test_the_rounds_of_released_saves_replay_and_resume(name, tmp_path):
    shutil.copy(DATA / "saves" / f"{name}.sqlite3", tmp_path / SAVE_NAME)
    with closing(open_profile(tmp_path)) as profile:
        session = BankrollMachine(profile)
        held = session.view.held
        session.draw()
        assert len(held) == 2 and set(held) <= set(session.view.hand)
        records = [record for record in profile.history.rounds() if record.table == "video-poker"]
        assert len(records) >= 2 and all(can_replay(profile, record) for record in records)
