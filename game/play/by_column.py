"""The chart that the other players follow."""

from collections.abc import Collection
from typing import NamedTuple

from game.core.blackjack import Action, Rules
from game.core.blackjack.rulebook import PLAYS
from game.core.notation import Cards, as_blackjack_cards
from game.core.steps import finish
from game.play import sums


class ChartByColumn(NamedTuple):
    """A round needs only its up card's column. The window waits for the worker to have it."""

    rules: Rules

    def play(self, hand: Cards, up_card: Cards, legal: Collection[Action] = PLAYS) -> Action:
        (up,) = as_blackjack_cards(up_card)
        return finish(sums.chart(self.rules, (up.points,))).play(hand, up_card, legal)
