import os

import pygame
import pytest

from game.ui.kit import audio
from game.ui.kit.inputs import Intent, Press, translate


@pytest.mark.parametrize(
    ("key", "position", "held", "meant"),
    [
        (ord("р"), pygame.KSCAN_H, 0, "H"),
        (ord("σ"), pygame.KSCAN_S, 0, "S"),
        (ord("צ"), pygame.KSCAN_M, 0, "M"),
        (ord("м"), pygame.KSCAN_V, pygame.KMOD_LCTRL, Intent.PASTE),
        (ord("é"), pygame.KSCAN_2, 0, "2"),
        (pygame.K_d, pygame.KSCAN_H, 0, "D"),  # Dvorak: the letter beats the place
        (pygame.K_QUOTE, pygame.KSCAN_Q, 0, None),
        (pygame.K_KP3, pygame.KSCAN_KP_3, pygame.KMOD_NUM, "3"),
        (pygame.K_TAB, pygame.KSCAN_TAB, pygame.KMOD_RSHIFT, Intent.PREVIOUS),
        (pygame.K_s, pygame.KSCAN_S, pygame.KMOD_LCTRL, None),
        (ord("ö"), pygame.KSCAN_SEMICOLON, 0, None),
        (0x40000080, 128, 0, None),  # Volume Up
        (0, 0, 0, None),
    ],
)
def test_a_key_means_the_same_on_any_layout(start, key, position, held, meant):
    start()
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=position, mod=held)
    assert translate(event, lambda at: at) == (meant and Press(meant))


def test_text_input_is_on_only_in_a_field_and_the_screen_saver_may_run(start, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player = start("--scene", "poker").settle()
    assert (switched, pygame.display.get_allow_screensaver()) == (["off"], True)
    player.press("T Esc")
    assert switched == ["off", "on", "off"]


@pytest.mark.parametrize("devices", [[], ["Speakers"]])
def test_windows_is_never_asked_to_open_a_sound_device_that_it_lacks(start, monkeypatch, devices):
    player = start()
    pygame.mixer.quit()
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda: devices)
    with monkeypatch.context() as windows:
        windows.setattr(audio.sys, "platform", "win32")
        player.ctx.audio.open()
    assert bool(pygame.mixer.get_init()) == bool(devices)


def test_windows_is_told_before_the_display_starts_that_we_scale_ourselves(start, monkeypatch):
    names, told, init = (
        ("SDL_WINDOWS_DPI_AWARENESS", "SDL_WINDOWS_DPI_SCALING"),
        [],
        pygame.display.init,
    )
    for name in names:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(
        pygame.display, "init", lambda: (told.extend(map(os.getenv, names)), init())
    )
    start()
    assert told[:2] == ["permonitorv2", "1"]
