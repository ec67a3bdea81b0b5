"""The fast simulator: a counter and any company, playing thousands of shoes in lockstep.

`tables` asks the rulebook and the playbook about every case once, `shoes`
shuffles and counts, and `round` plays a round from every shoe by looking things up.
"""

from bisect import bisect
from math import ceil
from typing import NamedTuple

import numpy as np

from game.core.blackjack.rules import Rules, alone, check_rules, others_before
from game.core.counting.outlook import CountResults, Sums
from game.core.counting.plays import Playbook
from game.core.counting.simulator.round import LockstepRound, RoundThatRunsOut
from game.core.counting.simulator.shoes import COUNTS, Counter, Shoes, counter_for
from game.core.counting.simulator.tables import Tables, tables_steps
from game.core.counting.systems import System
from game.core.errors import InputError
from game.core.odds.arrays import Bytes, Ints, Narrow
from game.core.steps import Steps

SHOES_FOR_SPEED, SHOES_FOR_SHORT_STEPS = 75_000, 12_000
"""At once. The more there are, the less of the time goes on calling NumPy."""
_CARDS_IN_A_HAND = 2.8  # a little above the average, so that the shoes seldom fall short


class Results(NamedTuple):
    """Of some rounds."""

    tops: Ints
    """Of their shoes."""
    counts: Bytes
    """Before the deal, as an index to `COUNTS`."""
    nets: Narrow


def require_stakes(rules: Rules) -> None:
    check_rules(rules)
    if not rules.stakes:
        raise InputError(f"{rules.name} has no stakes, so there are no bets to simulate")


def prepare_steps(
    rules: Rules, system: System, playbook: Playbook, estimate: str
) -> Steps[tuple[Tables, Counter]]:
    require_stakes(rules)
    counter = counter_for(rules.decks, system, estimate)
    yield
    tables = yield from tables_steps(alone(rules), playbook)
    tables.shuffle_below, tables.is_pitch = rules.shuffle_below, rules.pitch
    tables.seated *= rules.spots
    if rules.others:
        others = [(yield from tables_steps(alone(rules), Playbook(playbook.chart)))] * rules.others
        before = others_before(rules)
        tables.seated = others[:before] + tables.seated + others[before:]
    return tables, counter


def tally_steps(
    tables: Tables, counter: Counter, rounds: int, seed: int, at_once: int = SHOES_FOR_SPEED
) -> Steps[CountResults]:
    """Play `rounds` with a flat bet at each of the player's spots, and no end to the bankroll.

    Shoes are played to the cut card, for stopping them all early would miss the high counts.
    """
    random = np.random.Generator(np.random.SFC64([abs(seed), seed < 0]))
    cards_a_round = _CARDS_IN_A_HAND * (1 + len(tables.seated))
    rounds_a_shoe = 1 + (counter.shoe.size - tables.shuffle_below) / cards_a_round
    if tables.shuffle_below == 1:  # it goes on until some round ends on the very last card
        rounds_a_shoe *= cards_a_round - 1
    tally = CountResults()
    while (wanted := rounds - tally.rounds) > 0:
        shoes_wanted = wanted / rounds_a_shoe
        shoes = Shoes(ceil(shoes_wanted / ceil(shoes_wanted / at_once)), counter.shoe, random)
        yield from shoes.shuffle_steps()
        played = yield from play_steps(tables, counter, shoes)
        tally += yield from _add_up_steps(_first_rounds(played, wanted, shoes))
    return tally


def play_steps(tables: Tables, counter: Counter, shoes: Shoes) -> Steps[list[Results]]:
    """Every shoe's first round, then every shoe's second, and so on until each is due a shuffle."""
    tops = places = shoes.tops
    marks: Narrow = np.full(len(tops), counter.first_mark, np.int32)
    past_the_end = (shoes.size + 1) * shoes.stride
    past_the_cut_card = past_the_end - tables.shuffle_below * shoes.stride
    played = []
    while tops.size:
        deal = LockstepRound(tables, counter, shoes, places, marks)
        nets = deal.play()
        if (short := np.flatnonzero(deal.places >= past_the_end)).size:
            again = RoundThatRunsOut(tables, counter, shoes, places[short], marks[short])
            nets[short] = again.play()
            deal.places[short], deal.marks[short] = again.places, again.marks
        played.append(Results(tops, counter.true_counts(marks), nets))
        places, marks = deal.places, deal.marks
        if places.max() >= past_the_cut_card:
            goes_on = np.flatnonzero(places < past_the_cut_card)
            tops, places, marks = tops[goes_on], places[goes_on], marks[goes_on]
        yield
    return played


def _first_rounds(played: list[Results], most: int, shoes: Shoes) -> list[Results]:
    """`most` rounds at most, taken as if the shoes had been played one after another."""

    def in_shoes_before(top: int) -> list[int]:
        return [int(results.tops.searchsorted(top)) for results in played]

    if sum(len(results.tops) for results in played) <= most:
        return played
    last = shoes.tops[bisect(shoes.tops, most, key=lambda top: sum(in_shoes_before(top))) - 1]
    kept = in_shoes_before(last)
    for number in range(most - sum(kept)):  # the last shoe's first few
        kept[number] += 1
    return [
        Results(tops[:length], counts[:length], nets[:length])
        for (tops, counts, nets), length in zip(played, kept, strict=True)
    ]


def _add_up_steps(played: list[Results]) -> Steps[CountResults]:
    """How often each net came at each count is one pass; the sums follow from that small table."""
    nets = np.arange(
        min(r.nets.min(initial=0) for r in played), max(r.nets.max(initial=0) for r in played) + 1
    )
    times = np.zeros(len(nets) * len(COUNTS), np.int64)
    for results in played:
        np.add.at(times, (results.nets - nets[0]) * len(COUNTS) + results.counts, 1)
        yield
    sums = times.reshape(len(nets), len(COUNTS)).T @ nets[:, None] ** np.arange(3)
    by_count = zip(COUNTS, map(Sums._make, sums.tolist()), strict=True)
    return CountResults({count: sums for count, sums in by_count if sums.rounds})
