"""The count of the cards seen, in the player's system."""

from collections.abc import Collection
from typing import NamedTuple

from game.core import Card
from game.core.blackjack import Rules
from game.core.blackjack.rules import make_up
from game.core.counting.systems import DECK, System, edge_now_percent, true_count
from game.play.effects import effects_at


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


def edge_now(seen: Collection[Card], rules: Rules, house_edge: float) -> float:
    """The player's edge on the next round, roughly, in percent."""
    return edge_now_percent(house_edge, effects_at(rules), seen, rules.decks)
