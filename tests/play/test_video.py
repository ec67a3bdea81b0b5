from contextlib import closing

import pytest

from game.core import Chips, IllegalActionError, parse_cards
from game.core.poker.video import CardsDrawn, CardsHeld, HandDealt, HandPaid
from game.play.own_seat import OwnSeat
from game.play.video import OwnMachine, can_replay
from tests.helpers import open_profile, stacked_profile

CARDS = "5c 5h 8h Jh 2h 5d Kc Ks 3d 9s"
FIVES = parse_cards("5c 5h")


@pytest.fixture
def profile(tmp_path):
    with closing(stacked_profile(tmp_path, CARDS)) as profile:
        yield profile


def holding_fives(profile):
    sitting = OwnMachine(profile)
    sitting.deal()
    for card in reversed(FIVES):
        sitting.toggle(card)
    return sitting


def review(profile, sitting):
    sitting.review()
    profile.worker.run_here()
    return sitting.review()


def test_moves_say_what_happened(profile):
    sitting = OwnMachine(profile)
    assert sitting.deal() == (HandDealt(parse_cards(CARDS)[:5], "9/6", 5, Chips(995), "stacked"),)
    assert sitting.toggle(FIVES[0]) == (CardsHeld(FIVES[:1]),)
    sitting.toggle(FIVES[1])
    drawn = CardsDrawn(parse_cards("5c 5h 5d Kc Ks"))
    assert sitting.draw() == (CardsHeld(FIVES), drawn, HandPaid(Chips(45)))
    assert sitting.view.bankroll == profile.bankroll == Chips(1040)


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
        {"source": "nobody"},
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
        first = OwnMachine(profile)
        first.next_bet()
        first.choose("8/5")
        first.deal()
        first.toggle(first.view.hand[2])
    with closing(open_profile(tmp_path)) as profile:
        assert OwnMachine(profile).view == first.view
        assert (first.view.pay_table, profile.bankroll) == ("8/5", Chips(999))


def test_the_terms_are_fixed_while_a_hand_is_open(profile):
    sitting = holding_fives(profile)
    for move in (sitting.next_bet, sitting.next_pay_table, sitting.deal, sitting.rebuy):
        with pytest.raises(IllegalActionError):
            move()
    assert (sitting.bet, sitting.pay_table, profile.bankroll) == (5, "9/6", Chips(995))


def test_no_bet_is_taken_while_chips_are_on_a_table(profile):
    OwnSeat(profile, "classic").deal()
    sitting = OwnMachine(profile)
    with pytest.raises(IllegalActionError):
        sitting.deal()
    assert (sitting.staked_elsewhere, profile.bankroll) == ("classic", Chips(990))


def test_the_bet_fits_the_bankroll_and_starts_small_after_a_rebuy(profile):
    profile.state.bankroll = Chips("3.50")
    sitting = OwnMachine(profile)
    sitting.deal()
    assert (sitting.view.bet, sitting.is_broke) == (3, False)
    sitting.toggle(FIVES[0])
    sitting.toggle(sitting.view.hand[2])
    sitting.toggle(sitting.view.hand[3])
    sitting.toggle(sitting.view.hand[4])
    sitting.draw()
    assert sitting.is_broke
    sitting.rebuy()
    assert (sitting.bet, profile.bankroll) == (1, Chips("1000.50"))


def test_the_coach_prices_the_hold_when_its_mode_allows(profile):
    sitting = holding_fives(profile)
    best, best_return, own_return, is_best, own = review(profile, sitting)
    assert (best, is_best, own) == (parse_cards("5h 8h Jh 2h"), False, FIVES)
    assert (round(best_return, 2), round(own_return, 2)) == (6.06, 4.12)
    profile.settings.coach = "review"
    assert review(profile, sitting) is None
    sitting.draw()
    assert review(profile, sitting).best == best
    profile.settings.coach = "off"
    assert review(profile, sitting) is None
