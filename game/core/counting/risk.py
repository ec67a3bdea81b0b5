"""What a win and a standard deviation mean: in the long run, and over one trip."""

from math import erfc, exp, inf, sqrt
from typing import NamedTuple

from game.core.errors import InputError, check_numbers, quote


def n0(win: float, sd: float) -> float:
    """The rounds until the expected win equals one standard deviation: endless, with no win.

    >>> round(n0(0.02, 4))
    40000
    """
    check_numbers(win, sd)
    return (sd / win) ** 2 if win > 0 else inf


def risk_of_ruin(win: float, sd: float, bankroll: float) -> float:
    """The chance, from 0 to 1, of ever losing the whole bankroll.

    >>> round(risk_of_ruin(0.02, 4, 1000), 3), risk_of_ruin(-0.01, 4, 1000)
    (0.082, 1.0)
    """
    check_numbers(win, sd)
    if not (isinstance(bankroll, int | float) and 0 <= bankroll < inf):
        raise InputError(f"{quote(str(bankroll))} is no bankroll: give a number, 0 or more")
    if win <= 0:
        return 1.0
    return exp(-2 * win * bankroll / sd**2) if sd else 0.0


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
