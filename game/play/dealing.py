"""What a table needs from outside the core: its shuffles, and the chart that the others follow."""

from typing import TYPE_CHECKING, NamedTuple

from game.core import Shuffler
from game.core.blackjack import Rules
from game.supply.cards import CardSupply

if TYPE_CHECKING:
    from game.core.blackjack.round import Strategy


class Dealer(NamedTuple):
    """For the seats that come out of a save."""

    supply: CardSupply

    def shuffler(self, continuous: bool = False) -> Shuffler:
        return self.supply.for_new_shoe(continuous)

    def chart(self, rules: Rules) -> "Strategy":
        from game.play.by_column import ChartByColumn  # late, to keep the launch quick

        return ChartByColumn(rules)
