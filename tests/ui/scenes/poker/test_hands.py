import pytest

from game.play.worker import LatestResult
from tests.poker_invariants import check_screen


@pytest.fixture
def room(start):
    return start("--scene", "poker", "--seed", 1).settle()


def test_the_cards_that_make_the_hand_are_lifted(start):
    player = start("--scene", "poker", "--cards", "Kh 9h Ks Jd Jc").settle()
    assert all(
        fact in player.reads()
        for fact in ("Two pair", "[2, 13] 2 is two pair, 13 is the king", "1 in 21", "96% of hands")
    )
    tops = {mark.text: mark.box.top for mark in player.marks() if mark.kind == "card"}
    assert tops["Kh"] == tops["Ks"] == tops["Jd"] == tops["Jc"] < tops["9h"]


def test_one_deck_runs_through_the_tabs_and_is_replaced_when_short(room):
    seen = room.cards() + room.press("S").cards()
    for _ in range(4):
        seen += room.press("Space" if room.scene.name == "Compare" else "W").cards()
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
    for _ in range(6):
        room.press("T").click("Clear", "Player 1").paste("AhKh|QsQd|||||Qh 7h 2c").press("Enter")
        assert all(fact in room.reads() for fact in ("990 boards", "Win 25.6%", "8 outs"))
        assert len(set(room.press("Space Space").cards())) == 9


def test_a_bug_in_a_sum_is_raised_in_the_frame_loop(room):
    def broken():
        yield 1 / 0

    LatestResult(room.ctx.worker, broken).about()
    with pytest.raises(ZeroDivisionError):
        room.settle()


def test_a_poker_tab_can_be_chosen_while_cards_fly(start):
    assert start().tap("2").tap("V").scene.name == "Video poker"


def test_holdem_shows_the_cards_that_split_the_pot(room):
    words = room.press("O").paste("AhKd|As2c|||||Ac 9d 9h 5s").press("Enter").reads()
    assert "Tie 6.8% 3 to split Two pair Split: A 9" in words
    assert "No outs" not in words


def test_a_burst_through_the_streets_stops_at_the_showdown(room):
    room.press("O").ctx.settings.speed = 0
    for _ in range(6):
        room.tap("Space").wait(0.1)
    assert "Showdown" in room.settle().reads()


def test_each_tab_draws_what_its_session_holds(room):
    for key in ["S", "W", "O", "Space", "4", "V", "Space", "1", "Space", "B"]:
        words = [mark.text for mark in room.press(key).marks() if mark.kind == "text"]
        check_screen(room.scene, room.cards(), words)
    with pytest.raises(AssertionError):
        check_screen(room.scene, ["As"], words)


def test_the_room_opens_at_the_tab_last_used(start):
    assert start().press("2 W Esc 2").scene.name == "Compare"
    start("--scene", "poker").settle().press("O")
    assert start("--scene", "poker").scene.name == "Hold'em odds"
