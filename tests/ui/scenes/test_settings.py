from dataclasses import replace
from typing import Any

import pygame
import pytest


def test_settings_and_the_size_are_saved_but_flags_are_not(start):
    player = start("--scene", "settings", "--mute", "--drunk")
    player.click("Volume: 20", "Animation speed: Instant", "Access", "Four-colour deck: On")
    assert player.resize((1000, 600)).ctx.canvas.vision.extra_colours
    saved = start().ctx.profile.database
    assert {name: saved.get(f"setting.{name}", Any) for name in saved.keys("setting.")} == {
        "volume": 20,
        "speed": 0.0,
        "four_colours": True,
        "window": [1000, 600],
        "coach_figures": False,
    }
    assert not start("--table", "classic", "--seed", 1).tap("Space").scene.busy


def test_choosing_local_cards_is_obeyed_at_the_next_shuffle(start, api):
    player = start("--api-url", api.url, "--scene", "settings").click("Card source: Local shuffle")
    assert "Local shuffle" in player.press("Esc 1 3 Z Space").reads()
    assert api.served_shoes(6) == []


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(1 << 30 | 128, 128), (ord("ö"), pygame.KSCAN_SEMICOLON), (pygame.K_UNKNOWN, 0)],
    ids=["volume up", "o umlaut", "unknown"],
)
def test_a_key_that_means_nothing_does_nothing(start, key, scancode):
    player = start("--scene", "settings")
    before = replace(player.ctx.settings)
    player.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    assert (player.settle().at, player.ctx.settings) == ("Settings", before)


def test_every_option_survives_a_restart(start):
    player = start("--scene", "settings")
    options = [b.id for b in player.scene.buttons() if "=" in b.id and not b.disabled_reason]
    assert len(options) > 20
    for option in options:
        player.click(option)
        player = start("--scene", "settings").settle()
        assert player.at == "Settings"  # and not a notice of damage
        assert player.button(option).primary
