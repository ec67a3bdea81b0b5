"""All of how one player counts, plays and bets."""

from fractions import Fraction
from math import floor
from typing import NamedTuple, Self

from game.core.blackjack import Rules
from game.core.blackjack.rules import alone
from game.core.counting.plays import Indices
from game.core.counting.ramp import Ramp
from game.core.counting.systems import System


class Method(NamedTuple):
    system: System
    indices: Indices
    ramp: Ramp
    smallest_bet: int

    def bet_at(self, count: int, rules: Rules) -> int:
        """In chips, within the table's limits. Nobody can sit out at an empty table."""
        chips = self.ramp.chips(count, self.smallest_bet)
        if rules.others and not chips:
            return 0
        return max(rules.min_bet, min(chips or self.smallest_bet, rules.max_bet))

    def at(self, rules: Rules) -> Self:
        """With its ramp and its smallest bet as that table would have them."""
        least = max(rules.min_bet, min(self.smallest_bet, rules.max_bet))
        steps = ((n, Fraction(self.bet_at(n, rules), least)) for n, _ in self.ramp.steps)
        return self._replace(ramp=Ramp(tuple(steps)), smallest_bet=least)

    def first_bet(self, rules: Rules) -> int:
        """After a shuffle, for a player who sits down."""
        return self.bet_at(floor(self.system.start(rules.decks)), alone(rules))

    def bets(self, rules: Rules) -> list[int]:
        """Each that it makes, the least first."""
        return sorted({self.bet_at(count, rules) for count, _ in self.ramp.steps})
