"""Saves, goodbye, history, settings and the Custom table, as a player meets them."""

import pygame
import pytest

from game.store.files import SAVE_NAME
from game.ui.sounds import Sound

OPEN_ROUND = ("--table", "classic", "--seed", 1)


def test_an_open_round_is_there_on_the_next_visit(start):
    before = start(*OPEN_ROUND).press("3 Space")
    assert before.table.legal_actions
    seen = before.press("Z").marks()
    assert start(*OPEN_ROUND).settle().marks() == seen


def test_a_move_is_saved_before_it_is_shown(start):
    player = start(*OPEN_ROUND).press("Space").tap("S")
    assert (player.view.net, len(player.ctx.profile.history)) == (None, 1)


def test_trying_cards_saves_nothing(start, tmp_path):
    start("--table", "classic", "--cards", "K 9 Q T").press("Space S M")
    assert list(tmp_path.iterdir()) == []


def test_goodbye_tells_the_visit_and_ends_by_itself(start):
    player = (
        start("--table", "classic", "--cards", "K 9 Q T").press("Space S Esc").tap("Q").wait(0.9)
    )
    assert "ROUNDS THIS VISIT 1 RESULT +10" in player.reads()
    assert player.app.running
    assert not player.wait(0.4).app.running


@pytest.mark.parametrize("event", [pygame.QUIT, pygame.KEYDOWN])
def test_a_key_or_a_second_close_ends_the_goodbye(start, event):
    player = start()
    player.post(pygame.QUIT)
    player.post(event, key=pygame.K_F1)
    assert not player.wait(0.04).app.running


def test_the_player_is_told_where_a_damaged_save_went(start, tmp_path):
    (tmp_path / SAVE_NAME).write_text("junk" * 99)
    player = start("--data-dir", tmp_path)
    (kept,) = tmp_path.glob("*damaged*")
    assert str(kept) in player.reads().replace(" ", "")
    assert player.press("Enter").at == "Menu"


def test_a_change_of_custom_rules_waits_for_the_round(start):
    player = start("--table", "custom", "--cards", "Kd 9c Qh Ts").press("Space E")
    assert "wait for your open round" in player.click("Blackjack pays: 6 to 5", "Decks: 8").reads()
    assert "pays 3 to 2" in player.press("Esc C Z").reads()
    assert "Pays 3 to 2" in player.press("F1").reads()
    assert "8 decks" in player.press("Esc S 1").reads()
    assert "Pays 6 to 5" in player.press("F1").reads()


def test_sounds_follow_the_animation_and_mute_stops_them(start):
    player = start("--table", "classic", "--cards", "Ad 9c Kh Ts")
    assert all(map(player.ctx.audio.takes, Sound))
    natural = player.ctx.audio.takes(Sound.BIG_SCORE)
    player.tap("Space").wait(1)
    assert not any(take.get_num_channels() for take in natural)
    pygame.mixer.stop()
    player.settle()
    assert any(take.get_num_channels() for take in natural)
    pygame.mixer.stop()
    player.press("M Space")
    assert not pygame.mixer.get_busy()


def test_with_no_audio_device_the_game_plays_on(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert "You win" in start("--table", "classic", "--cards", "K 9 Q T").press("Space S").reads()
    assert pygame.mixer.get_init() is None
