"""Whole rounds on the real table, with its bets and events."""

from functools import partial
from random import Random

from benchmarks import peer
from benchmarks.measure import report, timed
from game.core import Chips, RandomShuffler, Shoe
from game.core.blackjack import CASINO, Action, Table, events, total

ROUNDS = 20_000


def play_rounds(rounds: int) -> None:
    """Six decks, hitting below 17, and knowing its hand from the events alone."""
    table = Table(CASINO, Shoe(CASINO.decks, RandomShuffler(Random(17))), Chips(10**9))
    bet = Chips(10)
    for _ in range(rounds):
        happened, hand = table.deal(bet), []
        while legal := table.legal_actions:
            hand += [e.card for e in happened if type(e) is events.CardDealt and e.hand == 0]
            if Action.DECLINE in legal:
                happened = table.act(Action.DECLINE)
            else:
                happened = table.act(Action.HIT if total(hand).value < 17 else Action.STAND)


def run() -> None:
    mine, theirs = timed(partial(play_rounds, ROUNDS), partial(peer.play_rounds, ROUNDS))
    report(
        "Rounds a second, hitting below 17",
        f"{ROUNDS / mine:,.0f}",
        f"blackjack21 {ROUNDS / theirs:,.0f}",
        theirs / mine,
        least=0.7,
    )
