"""The count of the cards seen, in the player's system."""

from collections.abc import Collection
from typing import NamedTuple

from game.core import Card
from game.core.blackjack import Rules
from game.core.blackjack.rules import make_up
from game.core.counting.systems import DECK, System, true_count


class Counts(NamedTuple):
    running: float
    decks_left: float
    true: int
    edge_percent: float | None = None
    """The player's, on the next round. None unless it is wanted and has been worked out."""

    @classmethod
    def of(cls, seen: Collection[Card], rules: Rules, system: System) -> "Counts":
        running, unseen = system.running(seen), make_up(rules).size - len(seen)
        return cls(running, unseen / DECK, true_count(running, unseen))

    @property
    def unseen(self) -> int:
        return round(self.decks_left * DECK)
