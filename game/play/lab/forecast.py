"""A sample of rounds, priced in chips and hours."""

from math import inf, sqrt
from typing import NamedTuple

from game.core.counting.outlook import outlook
from game.core.counting.ramp import Ramp
from game.core.counting.risk import Trip, n0, risk_of_ruin
from game.play.lab.trials import LabSample

ERRORS = 2
"""A figure's range is this many standard errors each way, which holds about 19 times in 20."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def error(self) -> float:
        return (self.high - self.low) / 2


class Forecast(NamedTuple):
    win: Estimate
    """An hour."""
    sd: Estimate
    """Of an hour's result."""
    risk_of_ruin: Estimate
    long_run: Estimate
    """The hours until the expected win is one standard deviation; infinite with no win."""
    average_bet: float
    bankroll: int

    def trip(self, hours: int) -> Trip:
        return Trip(self.win.value * hours, self.sd.value * sqrt(hours), self.bankroll)


def forecast(
    sample: LabSample, ramp: Ramp, smallest_bet: int, bankroll: int, rounds_an_hour: int
) -> Forecast | None:
    """None until there are two batches, as one cannot show its own error."""
    if sample.batches < 2:
        return None
    whole = outlook(sample.tally, ramp, 1)
    bets = {count: float(ramp.bet(count)) for count in sample.tally.sums}
    parts = [group.at_bets(bets) for group in sample.groups]
    scatter = sum(part.rounds * (part.sd - whole.sd) ** 2 for part in parts) / (len(parts) - 1)
    win = _estimate(whole.win, whole.standard_error, smallest_bet * rounds_an_hour)
    sd = _estimate(whole.sd, sqrt(scatter / whole.rounds), smallest_bet * sqrt(rounds_an_hour))
    best_first = win.value, win.high, win.low  # the win's error dwarfs the deviation's
    return Forecast(
        win,
        sd,
        Estimate(*(risk_of_ruin(each, sd.value, bankroll) for each in best_first)),
        Estimate(*(n0(each, sd.value) if each > 0 else inf for each in best_first)),
        whole.average_bet * smallest_bet,
        bankroll,
    )


def _estimate(value: float, standard_error: float, times: float) -> Estimate:
    error = ERRORS * standard_error
    return Estimate(value * times, (value - error) * times, (value + error) * times)
