"""Many rounds on the real table: a check on the exact odds that shares none of their code."""

import math
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from game.core.blackjack import Action, Rules, Table, events, total
from game.core.blackjack.chart import Chart
from game.core.cards import Card
from game.core.chips import Chips
from game.core.shoe import Shoe, Shuffled, Source

_BET = Chips(1)
_ENDLESS = Chips(10**12)


class SimulatedRounds(NamedTuple):
    """Sums of results, in hundredths of a bet. Being whole, they add up alike in any order."""

    rounds: int = 0
    net: int = 0
    squares: int = 0

    def plus(self, other: "SimulatedRounds") -> "SimulatedRounds":
        return SimulatedRounds(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def house_edge_percent(self) -> float:
        return -self.net / self.rounds

    @property
    def standard_error_percent(self) -> float | None:
        """None for one round, which has no spread."""
        if self.rounds < 2:
            return None
        spread = self.rounds * self.squares - self.net**2
        return math.sqrt(spread / (self.rounds - 1)) / self.rounds


class _QuickShuffler:
    """Ten times as fast as `random.shuffle`, which matters when every round has a fresh shoe."""

    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)

    def shuffle(self, cards: Sequence[Card], decks: int) -> Shuffled:
        order = self._random.permutation(len(cards)).tolist()
        # Given one place, itemgetter would return a bare card.
        return Shuffled(itemgetter(*order)(cards) if len(order) > 1 else cards, Source.LOCAL)


def simulate(
    rules: Rules, chart: Chart | None, fresh_shoe: bool, rounds: int, seed: int
) -> SimulatedRounds:
    """Flat bets by the `chart`, which a table with an open dealer does not need."""
    shoe = Shoe(rules.decks, _QuickShuffler(seed))
    # Results are in bets, whatever the table's limits.
    table = Table(replace(rules, min_bet=1), shoe, _ENDLESS)
    net = squares = 0
    for _ in range(rounds):
        if fresh_shoe:
            table.clear()
            shoe.shuffle()
        result = _play_round(table, chart)
        net += result
        squares += result * result
    return SimulatedRounds(rounds, net, squares)


def _play_round(table: Table, chart: Chart | None) -> int:
    """Follows the events, as building a whole `view` for each decision would double the time."""
    hands: list[list[Card]] = [[]]
    dealer: list[Card] = []
    happened = table.deal(_BET)
    while True:
        for event in happened:
            if type(event) is events.CardDealt and event.card:
                (dealer if event.hand is None else hands[event.hand]).append(event.card)
            elif type(event) is events.HandSplit:
                hands.insert(event.hand + 1, [hands[event.hand].pop()])
        match happened[-1]:
            case events.DecisionOffered(hand, legal) if chart:
                happened = table.act(chart.play(hands[hand], dealer[0], legal))
            case events.DecisionOffered():
                ahead = total(hands[0]).value > total(dealer).value
                happened = table.act(Action.STAND if ahead else Action.HIT)
            case events.RoundFinished(net) if table.rules.stakes:
                return net.hundredths
            case _:
                return 100 * table.view.result
