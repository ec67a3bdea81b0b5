import threading

import pytest

from game.core import Chips
from game.play import sums
from game.play.worker import Question
from game.ui import places
from tests.poker_invariants import check_screen

DRAW = ("--scene", "poker", "--cards", "5c 5h 8h Jh 2h 5d Kc Ks")
LOSER = "2c 5h 8h Jd Ks 3d 4c 9s Qh 7d"


def watch(player, record):
    player.ctx.scenes.go(places.VideoReplay(record))
    return player.settle()


@pytest.fixture
def room(start):
    return start("--scene", "poker", "--seed", 1).settle()


def test_the_cards_that_make_the_hand_are_lifted(start):
    player = start("--scene", "poker", "--cards", "Kh 9h Ks Jd Jc").settle()
    assert all(
        fact in player.reads() for fact in ("Two pair", "[2, 13]", "1 in 21", "96% of hands")
    )
    tops = {mark.text: mark.box.top for mark in player.marks() if mark.kind == "card"}
    assert tops["Kh"] == tops["Ks"] == tops["Jd"] == tops["Jc"] < tops["9h"]


def test_one_deck_runs_through_the_tabs_and_is_replaced_when_short(room):
    seen = room.cards() + room.press("S").cards()
    for _ in range(4):
        seen += room.press("Space" if room.scene.tab.name == "Compare" else "W").cards()
    assert len(set(seen)) == 52
    assert len(room.press("Space").cards()) == 10


def test_a_typing_mistake_is_explained_and_the_text_stays(room):
    room.type("t").type("As Kd 1h 7c 2s m").press("Backspace Backspace Enter")
    assert "As Kd 1h 7c 2s" in room.reads()
    assert "'1' is no rank" in room.reads()
    assert not room.ctx.settings.muted
    room.press("Left " * 7).type("0").press("Enter")
    assert room.cards() == ["As", "Kd", "Th", "7c", "2s"]


def test_pasting_any_notation(room):
    assert "Royal flush" in room.paste("🂡 K♠️ queen of spades,\nJ♠;10S\n").press("Enter").reads()


def test_picking_by_mouse_and_by_keyboard(room):
    room.click("Pick cards", "Clear", "2c", "2d", "9h", "9h", "2h", "2s", "Ks", "Done")
    assert "Four twos, king kicker" in room.reads()
    room.press("K Delete Enter Right Enter Right Enter Down Enter Down Enter Space")
    assert room.cards() == ["As", "Ks", "Qs", "Qh", "Qd"]


def test_compare_gives_the_reason(room):
    room.press("W").paste("Kh Ks Qd 7c 2h | Kd Kc Jd 7s 2h").press("Enter")
    assert "Hand A wins Both have kings; the queen kicker beats the jack" in room.reads()


def test_holdem_entered_then_dealt_on_never_repeats_a_card(room):
    room.press("O")
    for _ in range(12):
        room.press("T").click("Clear", "Player 1").paste("AhKh|QsQd|||||Qh 7h 2c").press("Enter")
        assert all(fact in room.reads() for fact in ("990 boards", "Win 25.6%", "8 outs"))
        assert len(set(room.press("Space Space").cards())) == 9


def test_holdem_shows_no_figures_until_they_are_for_these_cards(room, monkeypatch):
    counting, count = threading.Event(), sums.equity

    def slow(hands, board):
        while not counting.wait(0.001):
            yield
        return (yield from count(hands, board))

    assert "Win" in room.press("O").reads()
    monkeypatch.setattr(room.scene.tab._equity, "_solve", slow)
    assert "%" not in room.tap("Space").wait(1.5).tap("Space").wait(1.5).reads()
    counting.set()
    assert "All 44 boards" in room.settle().reads()


def test_a_bug_in_a_sum_is_raised_in_the_frame_loop(room):
    def broken():
        yield 1 / 0

    Question(room.ctx.worker, broken).about()
    with pytest.raises(ZeroDivisionError):
        room.settle()


def test_video_poker_prices_a_worse_hold_and_pays(start):
    player = start(*DRAW).settle().press("V Space").click("Hold 1", "Hold 2")
    assert "hold the 5, 8, J, 2 of hearts. It returns 6.06" in player.reads()
    assert "Your hold returns 4.12" in player.reads()
    assert "Yours cost 1.94 chips" in player.press("Space").reads()
    assert player.ctx.profile.bankroll == Chips(1040)
    assert "cost" not in player.press("C").reads()


def test_in_review_the_coach_is_silent_until_the_draw(start):
    player = start(*DRAW).settle().press("V C C Space")
    assert "BEST" not in player.reads().upper()
    assert "It was better" in player.press("Space").reads()


def test_video_poker_resumes_blocks_other_stakes_and_is_in_the_history(start):
    hand = start("--scene", "poker", "--seed", 5).settle().press("V B B P Space").cards()
    player = start("--table", "classic")
    assert (player.scene.tab.name, player.cards()) == ("Video poker", hand)
    assert "8/5 pays, betting 2" in player.reads()
    final = player.press("2 4 Space").cards()
    (record,) = player.ctx.profile.history.rounds()
    assert player.ctx.profile.bankroll == Chips(1000) + record.net
    assert watch(player, record).cards() == final
    assert player.press("Space").cards() == final


def test_a_spoiled_record_is_not_replayed(start):
    player = start(*DRAW).settle().press("V Space Space")
    (record,) = player.ctx.profile.history.rounds()
    assert "is damaged" in watch(player, record._replace(cards="5c 5h")).reads()


def test_with_a_blackjack_round_open_video_poker_says_why_and_offers_the_way(start):
    player = start("--table", "classic", "--cards", "K 9 Q T").press("Space Esc 2 V")
    assert "You have chips on the Classic table" in player.reads()
    assert "deal" not in [button.id for button in player.scene.buttons()]
    assert player.click("To the table").at == "OwnSeat"
    assert "Deal" in player.press("S Esc 2 V").reads()


def test_video_poker_resumes_with_the_same_cards_held(start):
    player = start("--scene", "poker", "--seed", 1).settle().press("V Space 1 2")
    held = player.scene.tab.view.held
    player = start("--scene", "poker")
    assert (player.scene.tab.view.held, player.reads().count("Held")) == (held, 2)
    assert set(map(str, held)) < set(player.press("Space").cards())


def test_a_poker_tab_can_be_chosen_while_cards_fly(start):
    assert start().tap("2").tap("V").scene.tab.name == "Video poker"


def test_holdem_shows_the_cards_that_split_the_pot(room):
    words = room.press("O").paste("AhKd|As2c|||||Ac 9d 9h 5s").press("Enter").reads()
    assert "Tie 6.8% 3 to split Split: A 9" in words
    assert "No outs" not in words


def test_going_broke_is_said_and_the_bet_starts_small_after_the_rebuy(start):
    player = start("--cards", LOSER)
    player.ctx.profile.state.bankroll = Chips(5)
    assert "Out of chips" not in player.press("2 V Space").tap("Space").wait(0.2).reads()
    assert "Out of chips No win." in player.settle().reads()
    words = player.press("Space").reads()
    assert "Bet 1" in words
    assert "Out of chips" not in words
    assert player.ctx.profile.bankroll == Chips(1000)


@pytest.mark.parametrize("speed", [1.0, 0.0])
@pytest.mark.parametrize(
    ("by_mouse", "gap"), [(False, 0.1), (False, 0.4), (True, 0.2), (True, 0.7)]
)
def test_a_burst_neither_draws_nor_deals_again(start, speed, by_mouse, gap):
    player = start(*DRAW).settle().press("V")
    player.ctx.settings.speed = speed
    profile, main = player.ctx.profile, player.button("deal").box.center

    def burst():
        for _ in range(6):
            player.click_at(main) if by_mouse else player.tap("Space")
            player.app.step(gap)
        player.settle()
        return profile.wallet.staked_at is not None, len(profile.history)

    assert burst() == (True, 0)
    assert burst() == (False, 1)
    assert "No win" in player.reads() or "Pays" in player.reads()


def test_a_burst_through_the_streets_stops_at_the_showdown(room):
    room.press("O").ctx.settings.speed = 0
    for _ in range(6):
        room.tap("Space").wait(0.1)
    assert "Showdown" in room.settle().reads()


def test_a_holds_key_acts_once_the_cards_are_face_up_and_no_sooner(start):
    player = start(*DRAW).settle().press("V").tap("Space").wait(0.2).tap("1").settle()
    assert "Held" not in player.reads()
    player.press("Space").tap("Space")
    while len([card for card in player.cards() if card]) < 5 or not player.scene.tab.cards.pieces:
        player.wait(1 / 60)
    assert player.scene.busy
    assert "2   Held" in player.tap("2").settle().reads()


def test_each_tab_draws_what_its_sitting_holds(room):
    for key in ["S", "W", "O", "Space", "4", "V", "Space", "1", "Space", "B"]:
        words = [mark.text for mark in room.press(key).marks() if mark.kind == "text"]
        check_screen(room.scene, room.cards(), words)
    with pytest.raises(AssertionError):
        check_screen(room.scene, ["As"], words)
