"""Plugging, sticks and held buttons, on a virtual joystick inside SDL itself."""

import ctypes
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from game.ui.kit.pad import FIRST_REPEAT, LET_GO, PUSHED, REPEAT
from game.ui.kit.pad_marks import PadMark

A, X, DOWN = (
    pygame.CONTROLLER_BUTTON_A,
    pygame.CONTROLLER_BUTTON_X,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN,
)
ACROSS, UP_AND_DOWN = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
LOW_CARDS = "--table", "classic", "--cards", "2c 9d 2d 8s 2h 2s 3c 3d"

ENTRIES = "lesson", "strategy", "course", "classic"


def loaded_sdl():
    """pygame's wheels bring their own, and opening that file again gives the one in use."""
    home = Path(pygame.__file__).parent
    patterns = "../pygame_ce.libs/libSDL2-2*", "SDL2.dll", ".dylibs/libSDL2-2*"
    found = [path for pattern in patterns for path in home.glob(pattern)]
    return ctypes.CDLL(str(found[0])) if found else pytest.skip("this pygame has no SDL of its own")


class VirtualPad:
    def __init__(self, player):
        self._player, self._sdl = player.settle(), loaded_sdl()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        player.wait(0.05)

    def set(self, button, is_down):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)
        self._player.app.step(0)

    def press(self, button):
        self.set(button, True)
        self.set(button, False)
        self._player.settle()

    def push(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(value))
        self._player.app.step(0)

    def pull_out(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._sdl.SDL_JoystickClose(self._joystick)
        self._player.app.step(0)


def test_plug_play_unplug_and_plug_again(start):
    player = start(*LOW_CARDS)
    pad = VirtualPad(player)
    pad.press(pygame.CONTROLLER_BUTTON_START)
    pad.set(X, True)
    player.settle().settle()
    assert len(player.view.hand.cards) == 3  # however long it is held
    assert player.button("hit").caption == PadMark.X
    pad.pull_out()
    assert player.button("hit").caption == ""
    VirtualPad(player).press(X)
    assert len(player.view.hand.cards) == 4
    assert player.press("H").button("hit").caption == "H"


def test_a_held_direction_repeats_until_the_pad_is_pulled_out(start):
    player = start().press("4")
    pad = VirtualPad(player)
    pad.set(DOWN, True)
    for seconds, steps in (FIRST_REPEAT - 0.01, 1), (0.02, 2), (REPEAT - 0.01, 2), (0.02, 3):
        player.app.step(seconds)
        assert player.focus == ENTRIES[steps]
    pad.pull_out()
    assert player.settle().focus == ENTRIES[3]


def test_the_stick_has_a_dead_zone_and_a_trembling_thumb_takes_one_step(start):
    player = start().press("4")
    pad = VirtualPad(player)
    pad.push(UP_AND_DOWN, PUSHED - 1)
    assert player.settle().focus == ENTRIES[0]
    for value in (PUSHED + 1, LET_GO + 1, 32767):
        pad.push(UP_AND_DOWN, value)
    assert player.focus == ENTRIES[1]
    pad.push(UP_AND_DOWN, 0)
    assert player.settle().focus == ENTRIES[1]


def test_a_pad_does_nothing_while_the_window_has_no_focus(start):
    player = start().press("4")
    pad = VirtualPad(player)
    pad.set(DOWN, True)
    player.app.display._window.hide()
    assert not pygame.key.get_focused()
    pad.press(A)
    assert (player.at, player.focus) == ("Practice", ENTRIES[1])


def test_the_game_plays_on_if_the_subsystem_will_not_start(start, monkeypatch):
    tries = []

    def refuse():
        tries.append(1)
        raise pygame.error("no joystick driver")

    monkeypatch.setattr(controller, "init", refuse)
    assert start().settle().press("O").at == "Settings"
    assert tries == [1]
