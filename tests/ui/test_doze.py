"""The frame loop, when nothing has happened for a while."""

import pygame
import pytest

from game.ui.app import LONGEST_STEP, NAPS, _doze


class Clock:
    """A key is pressed during one of its naps."""

    def __init__(self, player, press_in):
        self.naps, self._player, self._press_in = 0, player, press_in

    def tick(self, rate):
        self.naps += 1
        if self.naps == self._press_in:
            self._player.post_key("Down")
        return 1000 / rate


def test_a_doze_loses_no_time_and_a_press_ends_it(start):
    player = start()
    pygame.event.clear()
    assert _doze(Clock(player, press_in=None)) == pytest.approx(NAPS / 30)
    clock = Clock(player, press_in=2)
    assert (_doze(clock), clock.naps) == (LONGEST_STEP, 2)
    assert pygame.event.peek(pygame.KEYDOWN)
