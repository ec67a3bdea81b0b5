"""Tells a deliberate press from the rest of an impatient burst.

A burst is the same key or pad button again and again, or clicks in one place, with no pause.
"""

import math
from collections.abc import Iterable

from game.ui.kit.button import Button
from game.ui.kit.inputs import Click, Hover, Intent, Press

KEY_PAUSE = 0.45
CLICK_PAUSE = 0.8
_STILL = 8
"""A pointer that strays no further than this has not moved."""
_ROVING = [
    Press(intent)
    for intent in (Intent.CHOOSE, Intent.PAD_X, Intent.PAD_Y, Intent.PAD_LT, Intent.PAD_RT)
]
"""Presses that mean one button now, and another a moment later."""


class RepeatGuard:
    """One serves every scene, as a burst carries on into the next."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._last: Press | Click | None = None
        self._last_at = 0.0
        self._is_repeat = self._is_unmoved = self._has_hurried = False
        self._is_flurry = False
        """No pause has come between any two presses since the scene changed."""
        self._heard_at = 0.0
        self._pressed = ""
        self._since: dict[str, float] = {}
        """When each button that is on came on."""
        self._stayed = False
        """Whether the button that the burst pressed has been on ever since."""

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def see(self, buttons: Iterable[Button]) -> None:
        """The buttons that are on screen now."""
        since = self._since
        self._since = {b.id: since.get(b.id, self._clock) for b in buttons if not b.disabled_reason}
        self._stayed &= self._pressed in self._since

    def change_scene(self) -> None:
        self._since, self._pressed, self._stayed = {}, "", False
        self._is_flurry = True

    def rescale(self, times: float) -> None:
        """The units have changed under a pointer that has not moved."""
        if isinstance(self._last, Click):
            self._last = Click((self._last.at[0] * times, self._last.at[1] * times))

    def hear(self, what: Press | Click | Hover) -> None:
        if isinstance(what, Hover):
            if isinstance(self._last, Click) and not self._is_same(Click(what.at)):
                self._last, self._is_flurry = None, False
            return
        self._is_flurry &= self._clock - self._heard_at < CLICK_PAUSE
        self._heard_at = self._clock
        pause = KEY_PAUSE if isinstance(what, Press) else CLICK_PAUSE
        if not self._is_same(what):
            self._pressed, self._last_at = "", -math.inf
        self._is_repeat = self._clock - self._last_at < pause
        self._has_hurried &= self._is_repeat
        self._is_unmoved = isinstance(what, Click) and self._last_at > -math.inf
        self._last, self._last_at = what, self._clock

    def hurried(self) -> None:
        """The last press finished an animation or a turn: the rest of its burst means no more."""
        self._has_hurried = True

    def allows(self, button: Button) -> bool:
        """Whether the last press or click was meant for this button."""
        is_another = button.id != self._pressed
        is_new = self._clock - self._since.get(button.id, self._clock) < CLICK_PAUSE
        if self._has_hurried and not button.leads_away:
            return False
        if self._is_flurry and button.needs_a_pause:
            return False
        if self._is_repeat and button.weighty and (is_another or not self._stayed):
            return False
        if self._is_repeat and self._last in _ROVING and self._pressed and is_another:
            return False  # the focus or the mark has moved on by itself
        if self._is_unmoved and is_another and (self._is_repeat or (is_new and button.weighty)):
            return False
        self._pressed, self._stayed, self._is_flurry = button.id, True, False
        return True

    def _is_same(self, what: Press | Click) -> bool:
        if isinstance(what, Click) and isinstance(self._last, Click):
            return math.dist(what.at, self._last.at) < _STILL
        return what == self._last
