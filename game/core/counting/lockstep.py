"""The fast simulator: a counter alone at the table, playing thousands of shoes in lockstep.

`lockstep_tables` asks the rulebook and the playbook about every case once, `lockstep_shoes`
shuffles and counts, and `lockstep_round` plays a round from every shoe by looking things up.
"""

from math import ceil
from typing import NamedTuple

import numpy as np

from game.core.blackjack.rules import Rules, alone, check_rules
from game.core.counting.lockstep_round import Round
from game.core.counting.lockstep_shoes import COUNTS, Counter, Shoes, counter_for
from game.core.counting.lockstep_tables import Tables, tables_steps
from game.core.counting.outlook import Sums, Tally
from game.core.counting.plays import Playbook
from game.core.counting.systems import System
from game.core.errors import InputError
from game.core.odds.arrays import Bytes, Ints
from game.core.steps import Steps

MOST_SHOES = 12_000
"""At once. With fewer, the time goes on calling NumPy; with more, on waiting for memory."""
_CARDS_IN_A_ROUND = 5.6  # a little above the average, so that the shoes seldom fall short


class Results(NamedTuple):
    """Of some rounds."""

    shoes: Ints
    counts: Bytes
    """Before the deal, as an index to `COUNTS`."""
    nets: Ints


def simulate_steps(
    rules: Rules, system: System, playbook: Playbook, rounds: int, seed: int, estimate: str = "half"
) -> Steps[Tally]:
    """Play `rounds` flat bets at one spot, with no other players and no end to the bankroll."""
    tables, counter = yield from prepare_steps(rules, system, playbook, estimate)
    return (yield from tally_steps(tables, counter, rounds, seed))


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
    return (yield from tables_steps(alone(rules), playbook)), counter


def tally_steps(tables: Tables, counter: Counter, rounds: int, seed: int) -> Steps[Tally]:
    """Shoes are played to the cut card, for stopping them all early would miss the high counts."""
    random = np.random.default_rng([abs(seed), seed < 0])
    rounds_a_shoe = 1 + (counter.shoe.size - tables.rules.shuffle_below) / _CARDS_IN_A_ROUND
    tally = Tally()
    while (wanted := rounds - tally.rounds) > 0:
        shoes_wanted = wanted / rounds_a_shoe
        shoes = Shoes(ceil(shoes_wanted / ceil(shoes_wanted / MOST_SHOES)), counter, random)
        yield from shoes.shuffle_steps()
        played = yield from play_steps(tables, shoes)
        tally += yield from _add_up_steps(played, wanted, len(shoes.tops))
    return tally


def play_steps(tables: Tables, shoes: Shoes) -> Steps[list[Results]]:
    """Every shoe's first round, then every shoe's second, and so on until each is due a shuffle."""
    live, places = np.arange(len(shoes.tops)), shoes.tops
    last_start = shoes.size - tables.rules.shuffle_below
    played = []
    while live.size:
        counts, tops = shoes.count_at(places), shoes.tops[live]
        deal = Round(tables, shoes, places)
        nets, ends = deal.play(), deal.places
        if (ran_out := np.flatnonzero(ends - tops > shoes.size)).size:
            starts = np.array([shoes.shuffle_discards(place) for place in places[ran_out].tolist()])
            again = Round(tables, shoes, starts)
            nets[ran_out] = again.play()
            ends[ran_out] = again.places
        played.append(Results(live, counts, nets))
        goes_on = ends - tops <= last_start
        live, places = (live, ends) if goes_on.all() else (live[goes_on], ends[goes_on])
        yield
    return played


def _add_up_steps(played: list[Results], most: int, shoes: int) -> Steps[Tally]:
    """Of `most` rounds at most, taken as if the shoes had been played one after another."""
    lengths = np.zeros(shoes, np.int64)
    for results in played:
        lengths[results.shoes] += 1
    rounds_wanted = most - (lengths.cumsum() - lengths)  # from each shoe
    sums = np.zeros((3, len(COUNTS)))
    for number, (live, counts, nets) in enumerate(played):
        wanted = rounds_wanted[live] > number
        counts, nets = counts[wanted], nets[wanted]
        sums += [np.bincount(counts, weights, len(COUNTS)) for weights in (None, nets, nets**2)]
        yield
    by_count = zip(COUNTS, map(Sums._make, sums.T.astype(np.int64).tolist()), strict=True)
    return Tally({count: sums for count, sums in by_count if sums.rounds})
