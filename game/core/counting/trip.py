"""Where some hours of play may end, for a player who stops on going broke."""

from math import erfc, exp, sqrt
from typing import NamedTuple

_HALVINGS = 17
_LARGEST_EXPONENT = 700


class Trip(NamedTuple):
    """A random walk with this mean and standard deviation at its end, all in one unit."""

    win: float
    sd: float
    bankroll: float

    def part(self, share: float) -> "Trip":
        """The first `share` of it."""
        return Trip(self.win * share, self.sd * sqrt(share), self.bankroll)

    def chance_above(self, net: float) -> float:
        """Of ending above `net`. Walks that touched ruin on the way are mirrored, and taken off."""
        win, sd, bankroll = self
        net = max(net, -bankroll)
        weight = exp(min(-2 * win * bankroll / sd**2, _LARGEST_EXPONENT))
        ruined = weight * _beyond((net + 2 * bankroll - win) / sd)
        return max(0.0, _beyond((net - win) / sd) - ruined)

    @property
    def risk_of_ruin(self) -> float:
        return 1 - self.chance_above(-self.bankroll)

    def percentile(self, percent: float) -> float:
        """The net that this many trips in 100 end at or below."""
        low = max(min(self.win, 0) - 6 * self.sd, -self.bankroll)
        high = max(self.win, 0) + 6 * self.sd
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            if 1 - self.chance_above(middle) < percent / 100:
                low = middle
            else:
                high = middle
        return low


def _beyond(deviations: float) -> float:
    return erfc(deviations / sqrt(2)) / 2
