"""Time: easing, steps that play in order, and numbers that roll."""

import math
from collections import deque
from collections.abc import Callable
from typing import Protocol


class Moving(Protocol):
    def update(self, seconds: float) -> bool:
        """Move on, and return whether anything changed."""


def update_all(seconds: float, *parts: Moving) -> bool:
    return sum(part.update(seconds) for part in parts) > 0


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


class Tween:
    """Goes from 0 to 1 in a given time. A new one has already arrived."""

    def __init__(self) -> None:
        self._seconds = 1.0
        self._move_to(self._seconds)

    def start(self, seconds: float, delay: float = 0) -> None:
        self._seconds = seconds
        self._move_to(-delay)

    def update(self, seconds: float) -> bool:
        """Returns whether it moved."""
        if not self.running:
            return False
        self._move_to(self._elapsed + seconds)
        return True

    def _move_to(self, elapsed: float) -> None:
        # Not properties, as a frame reads these hundreds of times.
        self._elapsed = elapsed
        self.waiting = elapsed < 0
        self.running = elapsed < self._seconds
        self.progress = max(0.0, elapsed / self._seconds) if self.running else 1.0


class Shake:
    """A wobble that dies away."""

    def __init__(self) -> None:
        self._size, self._tween = 0.0, Tween()

    def start(self, size: float, seconds: float = 0.45) -> None:
        self._size = size
        self._tween.start(seconds)

    def update(self, seconds: float) -> bool:
        return self._tween.update(seconds)

    @property
    def offset(self) -> float:
        progress = self._tween.progress
        return self._size * math.sin(progress * 5 * math.pi) * (1 - progress)


class Timeline:
    """Steps that happen one after another, each followed by its own pause."""

    def __init__(self) -> None:
        self._steps: deque[tuple[Callable[[], None] | None, float]] = deque()
        self._pause = 0.0

    @property
    def running(self) -> bool:
        return bool(self._steps) or self._pause > 0

    def add(self, step: Callable[[], None] | None, pause: float = 0) -> None:
        self._steps.append((step, pause))

    def update(self, seconds: float) -> bool:
        was_running = self.running
        self._pause -= seconds
        while self._steps and self._pause <= 0:
            step, pause = self._steps.popleft()
            self._pause += pause
            if step:
                step()
        self._pause = max(0.0, self._pause)
        return was_running


FOREVER = 1e6
"""Skipping an animation is just letting this many seconds pass."""


class Rolling:
    """A number that counts its way to each new value."""

    def __init__(self, value: int) -> None:
        self._start = self.target = value
        self._tween = Tween()

    def roll_to(self, value: int, seconds: float = 0.5, delay: float = 0) -> None:
        if value != self.target:
            self._start, self.target = self.shown, value
            self._tween.start(seconds, delay)

    def update(self, seconds: float) -> bool:
        return self._tween.update(seconds)

    @property
    def is_still(self) -> bool:
        return self._tween.waiting or not self._tween.running

    @property
    def shown(self) -> int:
        thousandths = round(1000 * ease_out(self._tween.progress))
        return self._start + (self.target - self._start) * thousandths // 1000
