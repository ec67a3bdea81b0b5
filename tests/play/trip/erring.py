"""A simulated player at the trip's table, who errs in known ways.

`python -m tests.play.trip.erring 20` sets so many such players' own figures beside the simulator's.
"""

import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from functools import cache
from math import hypot
from pathlib import Path
from random import Random

from game.core import Chips
from game.core.blackjack import CASINO, Action
from game.core.blackjack.chart import ROWS, UP_CARDS, Cell, Chart
from game.core.counting.outlook import BET
from game.core.counting.plays import Playbook
from game.core.counting.simulator.lockstep import prepare_steps, tally_steps
from game.core.counting.systems import HI_LO
from game.core.steps import finish
from game.play import odds_jobs
from game.play.trip.readiness import readiness
from game.play.trip.table import TripTable
from game.store.training import Plan
from tests.helpers import DEFAULT_RAMP, open_profile

PLAN = Plan(replace(CASINO, min_bet=15), bankroll=1_000_000, counts=True)
MISLEARNT = {
    **{Cell("hard", total, up): Action.STAND for total in (15, 16) for up in (7, 8)},
    **{Cell("hard", 11, up): Action.HIT for up in (7, 8, 9, 10)},
}
TIMID = 0.3
"""The share of rounds in which the least is bet, whatever the count."""


@cache
def playbooks():
    """The right one; and the erring player's, who has those cells wrong and knows no index."""
    right = finish(odds_jobs.playbook(PLAN.rules, HI_LO, "top"))
    chart = right.chart
    cells = (Cell(kind, row, up) for kind in ROWS for row in ROWS[kind] for up in UP_CARDS)
    ranked = {cell: chart.ranked(cell) for cell in cells}
    for cell, action in MISLEARNT.items():
        ranked[cell] = [action, *(other for other in ranked[cell] if other is not action)]
    return right, Playbook(Chart(ranked))


def sit(profile, rounds, seed, errs=True):
    """Gives what the trip's page would then say."""
    random, table, book = Random(seed), TripTable(profile, PLAN), playbooks()[errs]

    def count():
        seen = table.table.view.seen
        return HI_LO.count(HI_LO.running(seen), 312 - len(seen), "half")

    for _ in range(rounds):
        if table.must_shuffle:
            table.shuffle()
        is_timid = errs and random.random() < TIMID
        table.bet = Chips(15 * (1 if is_timid else DEFAULT_RAMP.bet(count())))
        table.deal()
        while (view := table.table.view).legal:
            table.act(book.play(view.hand.cards, view.dealer_cards, view.legal, count()))
        profile.worker.run_here()
    return readiness(profile.training, PLAN, table.method, None)


def simulated_cost(rounds):
    """Of those errors, in chips an hour, with two standard errors."""
    wins, errors = [], []
    for book, timid in zip(playbooks(), (0, TIMID), strict=True):
        tally = finish(
            tally_steps(*finish(prepare_steps(PLAN.rules, HI_LO, book, "half")), rounds, 1)
        )
        bets = {count: timid + (1 - timid) * DEFAULT_RAMP.bet(count) for count in tally.sums}
        wins.append(sum(bets[count] * sums[1] for count, sums in tally.sums.items()))
        errors.append(sum(bets[count] ** 2 * sums[2] for count, sums in tally.sums.items()) ** 0.5)
    an_hour = 15 * PLAN.rounds_an_hour / rounds / BET
    return (wins[0] - wins[1]) * an_hour, 2 * hypot(*errors) * an_hour


if __name__ == "__main__":
    truth, error = simulated_cost(400_000_000)
    print(f"The simulator: {truth:.1f} +- {error:.1f} an hour", flush=True)
    for seed in range(100, 100 + int(sys.argv[1])):
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(open_profile(Path(folder), seed)) as p,
        ):
            cost = sit(p, 2000, seed).cost
        is_within = abs(cost.value - truth) <= cost.error
        print(f"{cost.value:.1f} +- {cost.error:.1f}", "within" * is_within, flush=True)
