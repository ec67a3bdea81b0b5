"""The window's way to the odds. Each imports them when first run, on the worker's thread,
because NumPy takes longer to load than the window takes to open."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core import Card
from game.core.steps import Steps

if TYPE_CHECKING:
    from game.core.odds import Equity, Hold


def equity(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> Steps["Equity"]:
    from game.core.odds.holdem import equity_steps

    return (yield from equity_steps(hands, board))


def holds(hand: Sequence[Card], pay_table: str, bet: int) -> Steps[list["Hold"]]:
    from game.core import odds

    yield
    return odds.holds(hand, pay_table, bet)
