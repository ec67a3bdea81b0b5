import pygame
import pytest

from game.core import Chips
from game.ui.app import WATCHED_FOR

WIN = ("--table", "classic", "--cards", "Kd 9c Qh Ts")


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_from_the_menu_through_a_round_and_back(start, by):
    player = start("--cards", "Kd 9c Qh Ts")
    player.press("1 2 2 Space S") if by == "keys" else player.click(
        "Blackjack", "Classic", "5", "deal", "Stand"
    )
    assert "You win 15 20 beats 19" in player.reads()
    assert player.cards() == ["9c", "Ts", "Kd", "Qh"]
    player.press("Esc") if by == "keys" else player.click("back")
    assert "Chips 1,015" in player.reads()


def test_the_focus_alone_plays_a_round_and_waits_to_be_asked_for(start):
    player = start(*WIN).press("Enter")
    assert player.cards() == []
    player.press("Tab Enter Right Enter")
    assert "20 beats 19" in player.reads()


def test_a_key_during_an_animation_only_finishes_it(start):
    player = start(*WIN).tap("Space").wait(0.1)
    player.tap("H")
    assert (player.scene.busy, player.cards()) == (False, ["9c", "", "Kd", "Qh"])
    assert player.table.actions == ()


def test_a_click_during_an_animation_only_finishes_it(start):
    player = start(*WIN).press("Space").tap("S")
    player.click_at(player.button("surrender").box.center)
    assert "You win 10" in player.reads()


def test_space_does_nothing_while_a_decision_is_open(start):
    player = start(*WIN).press("Space")
    before = player.table.view
    assert player.press("Space").table.view == before


def test_nothing_on_screen_runs_ahead_of_the_cards(start):
    player = start("--table", "classic", "--cards", "Kd 6c 9h Ts 9s").press("Space").tap("S")
    while "9s" not in player.cards():
        assert not any(word in player.reads() for word in ("25", "win", "1,010", "+10"))
        player.wait(0.05)
    assert "Dealer busts at 25" in player.settle().reads()


def test_a_deal_takes_under_a_second_of_game_time(start):
    player = start("--table", "classic", "--cards", "Kd 9c Qh Ts 5s 6s 7s 8s").press("Space S")
    assert not player.tap("Space").wait(0.98).scene.busy


def test_building_a_bet(start):
    player = start(*WIN)
    assert "Bet 141" in player.press("1 2 3 4").reads()
    assert "Bet 41" in player.press("Backspace").reads()
    assert "Add a chip" in player.press("Delete").tap("Space").reads()
    assert "limit is 500" in player.press("4 4 4 4 4").tap("1").reads()


def test_the_bet_falls_to_the_least_and_a_broke_player_gets_more(start):
    player = start("--cards", "9d Kc 9h Ts  8d Qc 8h Td")
    player.ctx.profile.state.bankroll = Chips("14.50")
    assert "Deal 1 " in player.press("1 2 Space S").reads()
    assert "All in" in player.press("1 1 1").reads()
    assert "Take 1,000" in player.press("Space S").reads()
    assert "1,000.50" in player.press("Space").reads()


def test_a_button_that_is_off_says_why(start):
    player = start("--table", "classic", "--cards", "Kd 9c 5h Ts").press("Space")
    player.point_at("split")
    assert "two cards of equal value" in player.reads()


def test_insurance_and_even_money(start):
    player = start("--table", "casino", "--cards", "9s As 9h Ks  Ah Ad Kh 5c").press("Space")
    assert "Insurance?" in player.reads()
    assert "You break even" in player.press("Y").reads()
    assert "Even money?" in player.press("Space").reads()
    assert "Blackjack! +10" in player.press("Y").reads()


def test_split_hands_lie_in_order_with_the_active_one_marked(start):
    player = start("--table", "casino", "--cards", "8s 6d 8h Ts 8d 2c 3c").press("Space P P S")
    assert player.cards() == ["6d", "", "8s", "2c", "8d", "3c", "8h"]
    marks = {mark.text: mark.box for mark in player.marks()}
    assert marks["8d"].left < marks["Playing this hand"].centerx < marks["3c"].right


def test_another_staked_table_leads_back_to_the_open_round(start):
    player = start(*WIN).press("Space Esc 1 3")
    assert (player.scene.session.name, player.cards()) == ("Classic", ["9c", "", "Kd", "Qh"])
    assert player.press("Esc 1 1").scene.session.name == "Open House"


def test_open_house_keeps_a_streak_and_no_chips(start):
    player = start("--table", "open-house", "--cards", "Kd 9c Qh Ts  9s 9d 8h 8c")
    assert "STREAK (BEST 1) 1" in player.press("Space S").reads()
    assert "Tie: the house wins" in player.press("Space S").reads()
    assert "STREAK (BEST 1) 0" in player.reads()
    assert player.ctx.profile.bankroll == Chips(1000)


def test_f1_opens_the_tables_page_and_returns_to_the_round(start):
    player = start(*WIN).press("Space")
    before = player.marks()
    assert "Real casinos are less kind" in player.press("F1").reads()
    assert player.press("Down F1").marks() == before


def test_resizing_in_mid_deal_ends_with_the_same_table_as_dealing_at_that_size(start):
    resized = start(*WIN).tap("Space").wait(0.9).resize((1100, 1300)).settle().marks()
    assert resized == start(*WIN, "--size", "1100x1300").press("Space").marks()


@pytest.mark.parametrize("why", ["time", "focus", "reduced motion"])
def test_the_dealer_breathes_until_nobody_is_watching_and_then_nothing_is_drawn(start, why):
    player = start(*WIN).press("Space")

    def is_drawn():
        player.wait(0.5).ctx.canvas.marks = []
        return bool(player.wait(1).ctx.canvas.marks)

    assert is_drawn()
    if why == "time":
        player.app.step(WATCHED_FOR)
    elif why == "focus":
        player.post(pygame.WINDOWFOCUSLOST)
    else:
        player.ctx.settings.reduced_motion = True
    assert not is_drawn()


def test_a_bust_hand_shakes_and_comes_to_rest_where_it_was(start):
    player = start("--table", "classic", "--cards", "Ts 9h 6d 8c Kd").press("Space").tap("H")
    while not player.view.hand.outcome:
        player.wait(0.017)
    lefts = [
        piece.stamp[1].left
        for _ in range(30)
        for piece in player.wait(0.017).scene.live.playback.cards.pieces.values()
        if piece.key == (None, 0, 0)
    ]
    assert min(lefts) + 2 < lefts[-1] < max(lefts) - 2
