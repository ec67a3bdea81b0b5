"""Leaving, or something else happening, at an awkward moment."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.core import Chips
from game.store.files import SAVE_NAME
from tests.helpers import play_rounds
from tests.tour import play_arcade_move


def test_new_custom_rules_wait_for_the_result_to_be_seen(start):
    player = start("--table", "custom", "--cards", "Ts Th 6d Td 6s 9h 5d Tc 9s")
    profile = player.press("Delete 4 4 4 4 Space S 4 Space").ctx.profile
    profile.set_custom_rules(replace(profile.custom_rules, pays="6:5"))
    player.tap("S").tap("F1").settle().press("Esc")
    assert "You lose 500" in player.reads()
    assert (player.press("Space").scene.view.bet, player.scene.view.rules.pays) == (
        Chips(100),
        "6:5",
    )


def test_history_stays_open_when_saving_fails(start, tmp_path):
    play_rounds(start().ctx.profile, "classic", 30)
    player = start("--scene", "history")
    with closing(sqlite3.connect(tmp_path / "data" / SAVE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "saving will catch up" in player.press("M").reads()
    assert player.press("Space End").scene.buttons()[-1].off
    assert "1  ·" in player.reads()


def test_a_round_without_stakes_leaves_the_bankroll_chart_level(start):
    player = start("--table", "open-house", "--cards", "Ts 9h Td 9d  2s 3s 4s 5s")
    profile = player.press("Space Esc 1 2 Delete 4 4 4 4 Space S Space Esc").ctx.profile
    assert (profile.staked_table, profile.bankroll) == ("classic", Chips(1000))
    player.press("1 1 S")
    assert profile.history.bankrolls(9) == [1000, 1400, 1400]


def test_video_poker_resumes_with_the_same_cards_held(start):
    player = start("--scene", "poker", "--seed", 1).settle().press("V Space 1 2")
    held = player.scene.held
    player = start("--scene", "poker")
    assert (player.scene.held, player.reads().count("Held")) == (held, 2)
    assert held < set(player.press("Space").scene.hand)


def test_a_late_verdict_is_recorded_but_not_shown_beside_the_next_round(start, monkeypatch):
    player = start("--table", "casino", "--cards", "8s 6h 8d Td 9c Ts 5h Td 9d")
    with monkeypatch.context() as slow:
        slow.setattr(player.ctx.worker, "deliver", lambda: False)
        for key in ("Space", "Space", "S", "Space", "Space"):
            player.tap(key)
    assert "Best: stand" in player.settle().reads()
    assert "was better" not in player.reads()
    assert player.ctx.profile.progress.costliest(9)[0].better == "split"


def test_advice_read_before_leaving_still_counts_as_read(start):
    start("--table", "classic", "--seed", 17).press("Space C")
    player = start("--table", "classic")
    assert player.scene.view.legal
    assert player.press("S").ctx.profile.progress.accuracy() == (0, 0)


def test_any_drunk_points_mark_an_arcade_run_as_drunk(start):
    player = start("--scene", "arcade", "--cards", "As 9h Kd 9d").press("K Space K")
    while player.at == "Arcade":
        play_arcade_move(player)
    assert player.ctx.profile.progress.best_scores(1)[0].drunk


def test_the_rest_of_a_double_click_never_presses_the_button_that_comes_next(start):
    player = start("--table", "casino", "--cards", "8s 7d 8h Ks 9c 9d")
    deal = player.button("Deal").box.center
    for _ in range(4):
        player.click_at(deal).wait(0.18)
    assert player.settle().scene.table.actions == ()
    assert player.click_at(deal).scene.table.actions == ("split",)


def test_a_poker_tab_can_be_chosen_while_cards_fly(start):
    assert start().tap("2").tap("V").at == "VideoPoker"


@pytest.mark.parametrize("way", ["1 2", "2 V"])
def test_a_player_sent_back_to_an_open_round_is_told_why(start, way):
    player = start("--table", "casino", "--cards", "2s 7d 3h Ks 4c").press("Space Esc")
    assert "ROUND OPEN" in player.reads()
    assert "Finish this round" in player.press(way).reads()
    assert "Finish this round" not in player.press("H").reads()
