"""How numbers are written."""

from game.core import Chips
from game.core.chips import signed
from game.ui.kit import theme
from game.ui.kit.theme import Colour


def gain(net: Chips) -> str:
    return signed(net).replace("-", "−")


def gain_colour(net: Chips) -> Colour:
    return theme.CREAM if not net else theme.MINT if net > Chips(0) else theme.ROSE


def percent(share: float, places: int = 0) -> str:
    """A small share keeps two figures, and none rounds to 0% or 100% that is neither."""
    if not 0 < share < 1:
        return f"{share:.0%}"
    while places < 4 and min(share / 9.5, 1 - share) * 10 ** (places + 2) < 1:
        places += 1
    return f"{share:.{places}%}"


def about(chips: float) -> str:
    """An average amount, which unlike a real one may be a sliver of a chip."""
    return "under 0.01" if 0 < chips < 0.005 else f"{chips:,.2f}"


def average(value: float, places: int = 2) -> str:
    """With its sign, unless it rounds to nothing."""
    return f"{value:+,.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"


def count(value: float) -> str:
    """A running or true count: whole, unless the system has halves."""
    return average(value, places=1 if value % 1 else 0)


def edge_words(percent: float | None) -> str:
    if percent is None:
        return "Working out the edge"
    return f"{'House' if percent >= 0 else 'Your'} edge {abs(percent):.2f}%"


def edge_colour(percent: float | None) -> Colour:
    return theme.MUTED if percent is None else theme.CREAM if percent >= 0 else theme.MINT
