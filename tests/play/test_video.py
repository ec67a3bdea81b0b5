import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from game.core import Chips, IllegalActionError, parse_cards
from game.core.poker.video import CardsDrawn, CardsHeld, HandDealt, HandPaid
from game.play.own_seat import OwnSeat
from game.play.video import OwnMachine, can_replay
from game.store.files import SAVE_NAME
from game.store.progress import Mistake
from tests.helpers import DATA, ROOT, open_profile, stacked_profile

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
    for move in (sitting.next_bet, lambda: sitting.choose("deuces"), sitting.deal, sitting.rebuy):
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
    profile.settings.video_coach = "review"
    assert review(profile, sitting) is None
    sitting.draw()
    assert review(profile, sitting).best == best
    profile.settings.video_coach = "off"
    assert review(profile, sitting) is None


@pytest.mark.parametrize(("coach", "counted"), [("off", 1), ("review", 1), ("full", 0)])
def test_a_wrong_hold_is_a_mistake_and_counts_unless_advice_showed(profile, coach, counted):
    profile.settings.video_coach = coach
    sitting = holding_fives(profile)
    review(profile, sitting)
    assert not profile.progress.mistake_count()
    sitting.draw()
    review(profile, sitting)
    story = "Jacks or Better 9/6", "5c 5h 8h Jh 2h", "", "5c 5h", "5h 8h Jh 2h"
    assert profile.progress.costliest(9) == [Mistake(*story, Chips("1.95"), round=1)]
    assert profile.progress.accuracy() == (0, counted)
    assert not profile.progress.missed_plays() and not profile.progress.owed()


def test_holds_are_judged_in_their_own_rounds_even_if_the_game_closes_first(tmp_path):
    with closing(stacked_profile(tmp_path, "2s 2h 2d 2c Kc")) as profile:
        sitting = OwnMachine(profile)
        sitting.choose("deuces")
        for kept in (4, 5, 5):
            sitting.deal()
            for card in sitting.view.hand[:kept]:
                sitting.toggle(card)
            sitting.draw()
    with closing(open_profile(tmp_path)) as profile:
        assert profile.progress.accuracy() == (1, 3)
        assert profile.progress.rounds_with_mistakes([1, 2, 3]) == {2, 3}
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
        sitting = OwnMachine(profile)
        held = sitting.view.held
        sitting.draw()
        assert len(held) == 2 and set(held) <= set(sitting.view.hand)
        records = [record for record in profile.history.rounds() if record.table == "video-poker"]
        assert len(records) >= 2 and all(can_replay(profile, record) for record in records)


def test_opening_a_save_does_not_load_poker(tmp_path):
    with closing(stacked_profile(tmp_path, CARDS)) as profile:
        holding_fives(profile).draw()
    code = (
        "import sys; from pathlib import Path; from game.play.profile import *\n"
        "profile = Profile(Database(Path(sys.argv[1])), CardSupply())\n"
        "print(profile.wallet.staked_at, profile.history.latest().summary)\n"
        "print('game.core.poker' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True)
    assert said == "None Full house\nFalse\n"
