from itertools import combinations, product
from math import prod
from random import Random

import pytest

from game.core import deck, parse_cards
from game.core.odds import equity
from game.core.odds.holdem.equity import prepare
from game.core.poker.range_text import parse_range
from game.core.poker.ranges import ANY, Range
from game.core.steps import finish


def brute_force(ranges, board):
    evaluate_cards = pytest.importorskip("phevaluator").evaluate_cards
    pots, whole, deals = [0] * len(ranges), 0, 0
    for seating in product(*(each.weights.items() for each in ranges)):
        taken = {*board, *(card for pocket, _ in seating for card in pocket)}
        if len(taken) < len(board) + 2 * len(ranges):
            continue
        weight = prod(weight for _, weight in seating)
        for rest in combinations(set(deck()) - taken, 5 - len(board)):
            ranks = [evaluate_cards(*map(str, pocket + board + rest)) for pocket, _ in seating]
            whole, deals = whole + weight, deals + 1
            for seat, rank in enumerate(ranks):
                pots[seat] += weight * (rank == min(ranks)) / ranks.count(min(ranks))
    return [pot / whole for pot in pots], deals


def tables():
    random = Random(17)
    yield [parse_range("AKs, AhKh:0.2, QQ:0.5"), parse_range("JTs:0.3, 99")], "Qh 9d 2c 3s"
    yield [parse_range("AKs, AhKh:0.2"), parse_range("QJs, QdJd:0.7")], "2h 3h 7d 8d"
    for size, players in product((4, 5), (2, 3, 2, 3)):
        pool = sorted(ANY.pockets, key=str)
        hands = [random.sample(pool, 14 - 3 * players) for _ in range(players)]
        ranges = [Range.weighted({pocket: random.random() for pocket in each}) for each in hands]
        yield ranges, " ".join(map(str, random.sample(deck()[:26], size)))


@pytest.mark.parametrize(("ranges", "board"), list(tables()))
def test_they_equal_a_brute_force_on_the_turn_and_the_river(ranges, board):
    shares, deals = brute_force(ranges, parse_cards(board))
    found = equity(ranges, board)
    assert (found.exact, found.boards) == (True, deals)
    assert [player.equity for player in found.players] == pytest.approx(shares, abs=1e-9)


@pytest.mark.parametrize(
    "players",
    [
        ["AA:0.1, 72o", "random:0.1, KK", "QJs"],
        ["AA, KK:0.1, AK:0.3", "AA:0.2, KK, AK:0.6", "AA, KK:0.5", "AA:0.3, KK"],
    ],
    ids=["seldom clashing", "nearly always clashing"],
)
def test_a_sample_follows_the_weights(players):
    reckoning = finish(prepare(players, "Qh 9d 2c 3s"))
    list(reckoning.sample(40_000))
    sampled, counted = reckoning.result(), equity(players, "Qh 9d 2c 3s")
    assert (sampled.exact, counted.exact) == (False, True)
    for guess, truth in zip(sampled.players, counted.players, strict=True):
        assert abs(guess.equity - truth.equity) < 4 * guess.standard_error
