"""The count of the cards seen, in the player's system."""

from collections.abc import Collection
from typing import NamedTuple

from game.core import Card
from game.core.blackjack import CASINO, Rules
from game.core.blackjack.rules import make_up
from game.core.counting.systems import DECK, VALUES, System, edge_now_percent, true_count

_EFFECTS_AT_CASINO = (-0.083, 0.071, 0.088, 0.121, 0.147, 0.084, 0.037, -0.013, -0.046, -0.098)
"""`effects_of_removal(CASINO)`, ace first. A table's own take eleven house edges to work out,
which is too long to wait at a seat, and differ little."""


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
    scale = 0 if rules.continuous else (make_up(CASINO).size - 1) / (make_up(rules).size - 1)
    effects = {value: _EFFECTS_AT_CASINO[value - 1] * scale for value in VALUES}
    return edge_now_percent(house_edge, effects, seen, rules.decks)
