"""The count of the cards seen, what the player's ramp bets at it, and the verdict on a bet."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from game.core import Card, Chips
from game.core.blackjack import Rules
from game.core.blackjack.rules import composition
from game.core.counting.systems import DECK, System
from game.store.settings import Settings


class BetVerdict(NamedTuple):
    bet: Chips
    wanted: Chips
    true_count: int
    is_right: bool
    cost: float
    """In chips, on average. Too large a bet at a good count costs nothing but risk."""
    forgone: float = 0
    """The same, but below 0 if the bet gained on average."""


class RampBets(NamedTuple):
    """The ramp's answer for one round."""

    true_count: int
    wanted: Chips
    fair: frozenset[Chips]
    """At any fair estimate of the true count."""

    def verdict(self, bet: Chips, spots: int = 1, edge_percent: float = 0) -> BetVerdict:
        is_right = bet in self.fair
        forgone = 0.0 if is_right else float(self.wanted - bet) * spots * edge_percent / 100
        return BetVerdict(bet, self.wanted, self.true_count, is_right, max(0.0, forgone), forgone)


def ramp_bets(
    settings: Settings, rules: Rules, chips: Chips, running: float, unseen: int
) -> RampBets:
    """Each is for one spot, within the table's limits and the player's `chips`."""
    method = settings.method(rules.decks)
    steps = method.bets(rules)

    def bets_at(count: int, spots: int) -> tuple[Chips, Chips]:
        """All that the chips run to; and the largest step of the ramp that they do."""
        most = max(rules.min_bet, chips.hundredths // 100 // spots)
        bet = min(method.bet_at(count, rules), most)
        step = max((step for step in steps if 0 < step <= bet), default=bet)
        return Chips(bet), Chips(step)

    true, counts = method.system.count(running, unseen), method.system.fair_counts(running, unseen)
    # A player who is short of chips may as well give up the second spot.
    ways = product(counts, (1, settings.spots))
    fair = frozenset(bet for count, spots in ways for bet in bets_at(count, spots))
    return RampBets(true, bets_at(true, settings.spots)[0], fair)


class Counts(NamedTuple):
    running: float
    decks_left: float
    true: int
    """For an unbalanced system, the running count again."""
    edge_percent: float | None = None
    """The player's, on the next round. None unless it is wanted and has been worked out."""

    @classmethod
    def of(cls, seen: Collection[Card], rules: Rules, system: System) -> "Counts":
        running = system.start(rules.decks) + system.running(seen)
        unseen = composition(rules).size - len(seen)
        return cls(running, unseen / DECK, system.count(running, unseen))

    @property
    def unseen(self) -> int:
        return round(self.decks_left * DECK)
