"""Impatience never costs chips or skips a result, and fast keys are not swallowed."""

import pytest

from game.core import Chips

TWO_HANDS = ("--table", "classic", "--cards", "Td 7c Th Ks Kd 6c Qh 9s 5d")
NATURALS = ("--table", "classic", "--cards", "As 7c Kh 9s  Ad 6c Qh 8s")


def click_often(player, name, gap, times=6):
    at = player.button(name).box.center
    for _ in range(times):
        player.click_at(at).wait(gap)
    return player.settle()


@pytest.mark.parametrize("speed", [1.0, 0.0])
@pytest.mark.parametrize("gap", [0.1, 0.4, 0.7])
@pytest.mark.parametrize("move", ["stand", "double", "surrender", "split"])
def test_more_clicks_on_a_move_change_no_bet_and_leave_no_table(start, move, gap, speed):
    player = start(*TWO_HANDS).press("Space")
    player.ctx.settings.speed = speed
    click_often(player, move, gap)
    assert (player.table.actions, player.scene.session.bet) == ((move,), Chips(10))
    assert player.cards()[:1] == ["7c"]


@pytest.mark.parametrize("speed", [1.0, 0.0])
@pytest.mark.parametrize("cards", [TWO_HANDS, NATURALS])
def test_more_clicks_on_deal_deal_once(start, cards, speed):
    player = start(*cards)
    player.ctx.settings.speed = speed
    click_often(player, "deal", 0.4)
    assert (player.table.actions, player.view.discards) == ((), ())


@pytest.mark.parametrize("speed", [1.0, 0.0])
def test_a_burst_of_space_never_skips_a_result_but_a_pause_deals_on(start, speed):
    player = start(*NATURALS)
    player.ctx.settings.speed = speed
    for _ in range(8):
        player.tap("Space").wait(0.2)
    assert ("Blackjack! +15" in player.reads(), len(player.ctx.profile.history)) == (True, 1)
    assert len(player.wait(0.3).tap("Space").ctx.profile.history) == 2


def test_a_button_that_has_just_come_under_a_still_pointer_waits_a_moment(start):
    player = start("--table", "classic", "--cards", "5d 2c 6h 3s 9d 2d 2h 2s 9c").press("Space")
    at = player.button("double").box.center
    player.click_at(at)
    while player.scene.busy:
        player.wait(0.05)
    assert player.click_at(at).scene.session.bet == Chips(10)
    assert player.wait(1).click_at(at).scene.session.bet > Chips(10)


def test_a_pointer_that_has_moved_needs_no_pause(start):
    player = start(*TWO_HANDS).press("Space").click_at((1, 300))
    for name in ("stand", None, "chip 5", "chip 5", "chip 5", "deal"):
        player.click_at(player.button(name).box.center if name else (1, 300))
    assert player.settle().view.bet == Chips(25)


@pytest.mark.parametrize("up_card", ["7c", "Kc"])
def test_a_moves_key_acts_as_soon_as_the_cards_are_face_up(start, up_card):
    player = start("--table", "classic", "--cards", f"2d {up_card} 3h 9s 4d").tap("Space")
    while not {"2d", up_card, "3h"} <= set(player.cards()):
        player.wait(0.02)
    assert player.scene.busy
    assert player.tap("H").table.actions == ("hit",)


def test_the_key_that_hurries_a_card_does_not_go_on_to_play_it(start):
    player = start("--table", "classic", "--cards", "2d 7c 3h 9s Kd Kh").press("Space")
    for _ in range(4):
        player.tap("H").wait(0.05)
    assert player.table.actions == ("hit",)


@pytest.mark.parametrize("speed", [1.0, 0.0])
def test_more_presses_of_enter_on_deal_do_not_go_on_to_hit(start, speed):
    player = start(*TWO_HANDS).press("Tab")
    player.ctx.settings.speed = speed
    for _ in range(4):
        player.tap("Enter").wait(0.2)
    assert (bool(player.view.legal), player.table.actions) == (True, ())
    assert player.wait(0.3).tap("Enter").table.actions == ("hit",)
