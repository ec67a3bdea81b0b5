"""What a win and a standard deviation, each for one round, mean in the long run."""

from math import exp, inf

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
