"""A bot that uses only the core's public names, and only what a player can see."""

from random import Random

from game.core import Chips, RandomShuffler, Shoe
from game.core.blackjack import CASINO, Action, Table, TableView
from game.core.odds import advise


def rule_of_thumb(view: TableView) -> Action:
    mine, dealer = view.hand.total, view.dealer_total.value
    if Action.DECLINE in view.legal:
        return Action.DECLINE
    if Action.DOUBLE in view.legal and mine.value in (10, 11) and dealer < mine.value:
        return Action.DOUBLE
    enough = 18 if mine.soft else 12 if dealer <= 6 else 17
    return Action.STAND if mine.value >= enough else Action.HIT


def exact(view: TableView) -> Action:
    """The best play for the cards really left."""
    return advise(view).best


def play(choose, seed: int, rounds: int) -> Chips:
    table = Table(CASINO, Shoe(CASINO.decks, RandomShuffler(Random(seed))), Chips(10_000))
    for _ in range(rounds):
        table.deal(Chips(10))
        while table.legal_actions:
            table.act(choose(table.view))
    return table.bankroll
