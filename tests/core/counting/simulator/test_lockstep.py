"""The fast simulator against the real table, and against games simulated elsewhere.

Both are small here. `python -m tests.core.counting.simulator.test_lockstep` runs them at full size.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import hypot, sqrt
from random import Random

import numpy as np
import pytest

from game.core import Chips, InputError, Shoe, Shuffled, Source
from game.core.blackjack import CASINO, OPEN_HOUSE, Action, Rules, Table
from game.core.blackjack.chart import ROWS, UP_CARDS, Cell, Chart, value_label
from game.core.blackjack.options import OPTIONS
from game.core.blackjack.rulebook import PLAYS
from game.core.blackjack.rules import most_others
from game.core.composition import whole_decks
from game.core.counting import SYSTEMS, IndexPlay, Ramp, System
from game.core.counting.indices import playbook_steps
from game.core.counting.outlook import outlook
from game.core.counting.plays import Playbook, hand_name
from game.core.counting.simulator.lockstep import (
    _first_rounds,
    play_steps,
    prepare_steps,
    tally_steps,
)
from game.core.counting.simulator.shoes import COUNTS, Shoes
from game.core.counting.systems import ESTIMATES, ROUNDINGS
from game.core.steps import finish
from tests.helpers import DEFAULT_RAMP, cases

HI_LO = SYSTEMS["hi-lo"]
NOT_VARIED = {"open_dealer", "min_bet", "max_bet", "spots", "others"}


def random_rules(random):
    chosen = {o.field: random.choice([*o.values]) for o in OPTIONS if o.field not in NOT_VARIED}
    rarely = {"continuous": True, "double": False, "ties_push": False, "penetration": 100}
    usually = {"continuous": False, "double": True, "ties_push": True}
    rules = Rules(**chosen | usually | {k: v for k, v in rarely.items() if random.random() < 0.15})
    rules = replace(rules, spots=random.choice((1, 1, 2)))
    return replace(rules, others=random.randint(0, most_others(rules)))


def wild_playbook(random):
    """Nonsense that splits a lot and makes every move, to go where good play seldom does."""
    cells = [Cell(kind, row, up) for kind in ROWS for row, up in product(ROWS[kind], UP_CARDS)]
    ranked = {
        cell: [Action.SPLIT] * (random.random() < 0.8) + random.sample(PLAYS, len(PLAYS))
        for cell in cells
    }
    plays = [IndexPlay("insurance", "A", random.randint(-2, 2), Action.INSURE, Action.DECLINE)]
    for kind, row, up in random.sample(cells, 120):
        above = Action.SPLIT if kind == "pair" else random.choice(PLAYS[1:3] + PLAYS[4:])
        index = random.choice([-1, 2])
        plays.append(IndexPlay(hand_name(kind, row), value_label(up), index, above, Action.HIT))
    return Playbook(Chart(ranked, frozenset(random.sample(cells, 80))), plays)


class NotedShoes(Shoes):
    """Notes each order that each shoe is put in."""

    def shuffle_steps(self):
        yield from super().shuffle_steps()
        self.orders = [[row] for row in self.cards.T.tolist()]

    def shuffle_discards(self, shoe, discards):
        super().shuffle_discards(shoe, discards)
        self.orders[shoe].append(self.cards[-discards:, shoe].tolist())


class Copier:
    """Shuffles real cards into those orders."""

    def __init__(self, orders):
        self.orders = [order for shoe in orders for order in shoe][::-1]

    def shuffle(self, cards, _decks):
        heaps = {points: [] for points in UP_CARDS}
        for card in cards:
            heaps[card.points].append(card)
        return Shuffled([heaps[points].pop() for points in self.orders.pop()], Source.LOCAL)


def play_for_real(table, system, playbook, estimate, met):
    """One round, counting only what the view shows. Gives the count at the bet, and the net."""

    def count(view):
        return count_of(view.seen)

    def count_of(seen):
        decks = table.rules.decks
        return system.count(
            system.start(decks) + system.running(seen), 52 * decks - len(seen), estimate
        )

    table.clear()
    at_the_bet = count_of(()) if table.shuffle_due else count(table.view)
    table.deal(Chips(1))
    while (view := table.view).legal:
        asked = view.hand.cards, view.dealer[0], view.legal
        action = playbook.play(*asked, count(view))
        met.update([action.value] + ["index play"] * (action is not playbook.chart.play(*asked)))
        table.act(action)
    met["resplit"] += len(view.hands) > 2
    return max(COUNTS[0], min(at_the_bet, COUNTS[-1])), view.net.hundredths


def compare_with_the_table(seed, rounds, good_play=False):
    """Plays `rounds` or more both ways under random rules, and says what came up."""
    random = Random(seed)
    rules, estimate = random_rules(random), random.choice(ESTIMATES)
    system = replace(random.choice([*SYSTEMS.values()]), rounding=random.choice(ROUNDINGS))
    playbook = finish(playbook_steps(rules, system)) if good_play else wild_playbook(random)
    tables, counter = finish(prepare_steps(rules, system, playbook, estimate))
    rounds_a_shoe = 1 + (counter.shoe.size - rules.shuffle_below) // (4 + 4 * len(tables.seated))
    shoes = NotedShoes(1 + rounds // rounds_a_shoe, counter.shoe, np.random.default_rng(seed))
    finish(shoes.shuffle_steps())
    by_shoe = [[] for _ in shoes.tops]
    for results in finish(play_steps(tables, counter, shoes)):
        for top, count, net in zip(*results, strict=True):
            by_shoe[top].append((COUNTS[count], net))

    table, met = (
        Table(rules, Shoe(rules.decks, Copier(shoes.orders)), Chips(10**9), playbook.chart),
        Counter(),
    )
    for fast, orders in zip(by_shoe, shoes.orders, strict=True):
        assert table.shuffle_due, rules
        assert [play_for_real(table, system, playbook, estimate, met) for _ in fast] == fast, rules
        met.update({"rounds": len(fast), "ran out": len(orders) - 1, rules.hole: len(fast)})
        met.update({"two spots": rules.spots - 1, "pitch": rules.pitch * rules.others})
    return met


def test_on_the_same_shoes_it_nets_what_the_real_table_does():
    met = sum((compare_with_the_table(seed, 200) for seed in range(8)), Counter())
    assert met.keys() >= {*Action, "resplit", "index play", "ran out", "peek", "enhc", "obo"}
    assert met["two spots"] and met["pitch"]


@cache
def casino_playbook(which):
    return finish(playbook_steps(CASINO, HI_LO, which))


def simulate(rules, system, playbook, rounds, seed, estimate="half"):
    tables, counter = finish(prepare_steps(rules, system, playbook, estimate))
    return finish(tally_steps(tables, counter, rounds, seed))


def meet_the_game(game, rounds):
    playbook = casino_playbook("top" if game["indices"] else "none")
    tally = simulate(CASINO, HI_LO, playbook, rounds, 17, "exact")
    figures = outlook(tally, DEFAULT_RAMP, 1000)
    error = hypot(100 * figures.standard_error, game["win_se"])
    looser = max(1, sqrt(10**7 / rounds))  # the case's tolerances are for ten million rounds
    assert 100 * figures.win == pytest.approx(game["win_per_100_rounds"], abs=4 * error)
    assert figures.sd == pytest.approx(game["sd_per_round"], abs=0.04 * looser)
    assert figures.average_bet == pytest.approx(game["average_bet"], abs=0.02 * looser)
    (flat,), theirs = tally.by_true_count(0), game["flat_bet"]
    error = hypot(flat.standard_error, theirs["se"])
    assert flat.player_edge_percent == pytest.approx(theirs["player_edge_percent"], abs=4 * error)
    for row, case in zip(tally.by_true_count(), game["by_true_count"], strict=True):
        error = hypot(row.standard_error, case["se"])
        assert row.true_count == case["tc"]
        assert row.frequency_percent == pytest.approx(case["frequency_percent"], abs=0.15 * looser)
        assert row.player_edge_percent == pytest.approx(case["player_edge_percent"], abs=4 * error)
    return figures


@pytest.mark.parametrize("game", cases("counting")["games"], ids=lambda game: game["name"])
def test_a_game_that_was_simulated_elsewhere(game):
    meet_the_game(game, 1_000_000)


def meet_the_ramp(game, rounds):
    tally = simulate(CASINO, SYSTEMS[game["system"]], casino_playbook("none"), rounds, 17, "exact")
    figures = outlook(tally, Ramp.parse(game["ramp"]), 1000)
    error = hypot(100 * figures.standard_error, game["standard_error"])
    assert 100 * figures.win == pytest.approx(game["win_per_100_rounds"], abs=4 * error)
    assert figures.sd == pytest.approx(game["sd_per_round"], abs=0.05)
    assert 100 * figures.played == pytest.approx(game["played_percent"], abs=0.5)
    return figures


@pytest.mark.parametrize("game", cases("ramps")["games"], ids=lambda game: game["ramp"])
def test_sitting_out_and_other_systems_win_what_they_did_elsewhere(game):
    meet_the_ramp(game, 5_000_000)


@pytest.mark.parametrize("rounds", [0, 1, 44, 5000])
def test_it_plays_just_the_rounds_asked_for(rounds):
    assert simulate(CASINO, HI_LO, casino_playbook("none"), rounds, 1).rounds == rounds


def test_a_run_that_ends_early_leaves_out_whole_shoes_and_not_their_ends():
    tables, counter = finish(prepare_steps(CASINO, HI_LO, casino_playbook("none"), "exact"))
    shoes = Shoes(5, counter.shoe, np.random.default_rng(1))
    finish(shoes.shuffle_steps())
    played = finish(play_steps(tables, counter, shoes))

    def in_order(rounds):
        return sorted((top, number) for number, some in enumerate(rounds) for top in some.tops)

    for most in range(len(in_order(played)) + 2):
        assert in_order(_first_rounds(played, most, shoes)) == in_order(played)[:most]


def test_a_seed_gives_one_result():
    one, same, other = (
        simulate(CASINO, HI_LO, casino_playbook("none"), 1000, seed) for seed in (5, 5, -5)
    )
    assert one == same != other


def test_every_card_is_as_likely_at_every_place():
    shoes = Shoes(20_000, whole_decks(1), np.random.default_rng(1))
    finish(shoes.shuffle_steps())
    for points in UP_CARDS:
        copies, found = 16 if points == 10 else 4, points == shoes.cards.T
        assert (found.sum(axis=1) == copies).all()
        chance = copies / 52
        assert abs(found.mean(axis=0) - chance).max() < 4.5 * sqrt(chance * (1 - chance) / 20_000)


def test_what_cannot_be_simulated_is_refused():
    thirds = System("Thirds", "thirds", {value: tag / 3 for value, tag in HI_LO.tags.items()})
    for rules, system, cause in ((OPEN_HOUSE, HI_LO, "no stakes"), (CASINO, thirds, "halves")):
        with pytest.raises(InputError, match=cause):
            simulate(rules, system, casino_playbook("none"), 10, 1)


if __name__ == "__main__":
    runs = (compare_with_the_table(seed, 1000, good_play=seed % 10 == 0) for seed in range(100))
    print(dict(sum(runs, Counter())), flush=True)
    for each in cases("counting")["games"]:
        print(each["name"], meet_the_game(each, 100_000_000), flush=True)
    for each in cases("ramps")["games"]:
        print(each["ramp"], meet_the_ramp(each, 100_000_000), flush=True)
