"""Ranges against a phevaluator loop, and samples against counts.

`python -m tests.core.odds.holdem.test_equity 20` runs both at twenty times the size.
"""

import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from game.core import InputError, deck, parse_cards
from game.core.odds import equity
from game.core.odds.holdem.equity import prepare
from game.core.poker.holdem import check_players
from game.core.poker.ranges import ANY, Range
from game.core.steps import finish


def seatings(ranges, taken):
    if not ranges:
        yield ()
        return
    for pocket in filter(taken.isdisjoint, ranges[0]):
        for rest in seatings(ranges[1:], taken.union(pocket)):
            yield pocket, *rest


def assert_equals_a_loop(players, board, dead):
    rank = pytest.importorskip("phevaluator._pheval").evaluate_7cards

    def ids(cards):
        return tuple(4 * (card.rank - 2) + card.suit for card in cards)

    ranges, shared, out = check_players(players, board, dead)
    shared, gone, won = ids(shared), set(ids(shared + out)), Counter()
    for pockets in seatings([list(map(ids, each.pockets)) for each in ranges], gone):
        for rest in combinations(set(range(52)).difference(gone, *pockets), 5 - len(shared)):
            scores = [rank(*pocket, *shared, *rest) for pocket in pockets]
            best = min(scores)
            won[tuple(seat for seat, score in enumerate(scores) if score == best)] += 1
    result = equity(players, board, dead)
    assert (result.exact, result.boards) == (True, won.total())
    for seat, player in enumerate(result.players):
        pots = sum(Fraction(n, len(seats)) for seats, n in won.items() if seat in seats)
        ties = sum(n for seats, n in won.items() if seat in seats and len(seats) > 1)
        assert (player.wins, player.ties) == (won[seat,], ties)
        assert (player.equity, player.standard_error) == (float(pots / won.total()), 0)


def test_aces_against_any_two():
    result = equity(["As Ah", "random"])
    assert (result.exact, result.boards) == (True, 1225 * 1712304)
    assert round(result.players[0].equity, 12) == 0.852037133021


@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        (["Ah Kh", "TT+, AQs"], "Qh 7h 2c", "4h"),
        (["AKs", "55, 76s"], "5s 8s 9s", ""),
        (["Js Ts", "random"], "Qs 9s 2d 2h", "As Kd"),
        (["QQ+", "AKs, AsQd", "JTs"], "Kd Qd 7c 2c", "3d"),
        (["22+", "AT+"], "Ah Kh 7h 4h 4d", ""),
        (["AA", "AK, KQs", "KK, AQs"], "Ad 9c 5c 2h", "Ac"),
    ],
)
def test_ranges_equal_a_loop_over_every_deal(players, board, dead):
    assert_equals_a_loop(players, board, dead)


def test_seeded_tables_equal_a_loop_over_every_deal(size=1):
    """A short deck keeps the loop quick before the flop, and makes flushes and ties common."""
    random = Random(13)
    for n in range(16 * size):
        players, on_board = (2, 3, 4, 9)[n % 4], (0, 3, 4, 5)[n // 4 % 4]
        pool = random.choice([deck(), deck()[:33], [card for card in deck() if card.rank > 6]])
        cards = random.sample(pool, 2 * players + 12 - players // 3)
        board, live = cards[:on_board], cards[on_board:]
        ranges = [
            [live[2 * seat : 2 * seat + 2], *(random.sample(cards, 2) for _ in range(9 // players))]
            for seat in range(players)
        ]
        dead = [card for card in deck() if card not in cards]
        assert_equals_a_loop([Range(frozenset(map(tuple, r))) for r in ranges], board, dead)


def test_pots_split_exactly_among_nine():
    hands = [deck()[13 + 2 * seat : 15 + 2 * seat] for seat in range(9)]
    for players in (7, 8, 9):
        result = equity(hands[:players], "As Ks Qs Js Ts")
        assert {(p.wins, p.ties, p.equity) for p in result.players} == {(0, 1, 1 / players)}


def errors_of_a_sample(players, board, dead, seed, deals):
    """In standard errors, from the count."""
    reckoning = finish(prepare(players, board, dead, seed))
    list(reckoning.sample(deals))
    sampled, counted = reckoning.result(), equity(players, board, dead)
    assert (sampled.exact, sampled.boards, counted.exact) == (False, deals, True)
    pairs = zip(sampled.players, counted.players, strict=True)
    return [(guess.equity - truth.equity) / guess.standard_error for guess, truth in pairs]


SAMPLED = [
    (["AA, KK", "AK, 72s"], "", ""),  # dealing in turn would favour whoever came first
    (["random", "Ah Kh", "TT+"], "Qh 7h 2c 3d", "4h"),
    (["AA", "AK, KQs", "random"], "Ad 9c 5c 2h", "Ac"),  # one pocket is left, which blocks others
    (["QQ+", "QQ+", "KK+, AKs", "QQ+, AQs", "QQ+, 32s", "AA, KQs"], "2c 7d 9h 4s", ""),  # few fit
]


@pytest.mark.parametrize("table", SAMPLED)
def test_a_sample_is_within_four_standard_errors(table, size=1):
    errors = [errors_of_a_sample(*table, seed, 30_000) for seed in range(size)]
    assert max(abs(error) for sample in errors for error in sample) < 4


def test_nine_players_who_want_the_same_cards_share_alike():
    reckoning = finish(prepare(["TT+, AK"] * 9))
    assert not reckoning.can_count
    list(reckoning.sample(3_000))
    for player in reckoning.result().players:
        assert abs(player.equity - 1 / 9) < 4 * player.standard_error < 0.04


def test_a_seed_fixes_the_sample():
    def sample(seed):
        reckoning = finish(prepare([ANY] * 3, parse_cards("2c 7d 9h"), seed=seed))
        list(reckoning.sample(1_000))
        return reckoning.result()

    assert sample(1) == sample(1) != sample(2)
    with pytest.raises(InputError, match="seed"):
        sample(-1)


if __name__ == "__main__":
    test_seeded_tables_equal_a_loop_over_every_deal(int(sys.argv[1]))
    for each in SAMPLED:
        test_a_sample_is_within_four_standard_errors(each, int(sys.argv[1]))
    print("All agree.")
