"""Cards one by one at a chosen pace, to be counted."""

from random import Random

from game.core import Card, deck
from game.core.counting.systems import HI_LO, System

PACES = (2.0, 1.5, 1.0, 0.7, 0.4)
"""Seconds for each card."""
LENGTHS = (10, 20, 30, 40, 50)


class CountingDrill:
    """Its score lasts until its scene closes."""

    def __init__(self, random: Random, system: System = HI_LO) -> None:
        self.system = system
        self.pace, self.length = 1.5, 10
        self.right = self.asked = 0
        self.place = 0
        """Of the card that is showing, from 0."""
        self._random = random
        self._run: list[Card] = []
        self._shown_for = 0.0

    @property
    def card(self) -> Card | None:
        """None between runs."""
        return self._run[self.place] if self._run else None

    def start(self) -> None:
        self._run = self._random.sample(deck(), self.length)
        self.place, self._shown_for = 0, 0.0

    def stop(self) -> None:
        self._run = []

    def wait(self, seconds: float) -> float | None:
        """Returns the count when the last card has had its time. No card is ever passed over."""
        self._shown_for += seconds
        if not self._run or self._shown_for < self.pace:
            return None
        self.place, self._shown_for = self.place + 1, 0.0
        if self.place < len(self._run):
            return None
        count = self.system.running(self._run)
        self.stop()
        return count

    def mark(self, right: bool) -> None:
        self.asked += 1
        self.right += right
