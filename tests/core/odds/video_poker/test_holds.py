"""Against the known returns, and a brute force that shares no code with the games.

`python -m tests.core.odds.video_poker.test_holds 8` makes every draw of all 32 holds of 8 hands.
"""

import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from game.core import deck, parse_cards
from game.core.cards import card_of
from game.core.odds import holds
from game.core.odds.video_poker.payback import return_percent
from game.core.poker.games import GAMES
from tests.helpers import cases

CASES = {case["paytable"]: case for case in cases("video-poker")["games"]}
RUNS = [(2, 3, 4, 5, 14), *(tuple(range(low, low + 5)) for low in range(2, 11))]
BY_SHAPE = {
    (5,): "five_of_a_kind",
    (4, 1): "four_of_a_kind",
    (3, 2): "full_house",
    (3, 1, 1): "three_of_a_kind",
    (2, 2, 1): "two_pair",
}


@cache
def names_of(ranks, suited):
    """All that five sorted ranks are, in the words of the cases."""
    top, last = max(ranks, key=ranks.count), min(ranks, key=ranks.count)
    shape = tuple(sorted(Counter(ranks).values(), reverse=True))
    names = {BY_SHAPE.get(shape)}
    if shape == (2, 1, 1, 1) and top >= 11:
        names.add("jacks_or_better")
    if shape == (4, 1) and top == 14:
        names |= {"four_aces", last <= 4 and "four_aces_with_2_3_4"}
    elif shape == (4, 1) and top <= 4:
        names |= {"four_2_3_4", last in (14, 2, 3, 4) and "four_2_3_4_with_A_2_3_4"}
    elif shape == (4, 1):
        names.add("four_5_to_K")
    if ranks in RUNS:
        names |= {"straight", suited and "straight_flush"}
    return names | {suited and "flush", suited and ranks == RUNS[-1] and "royal_flush"}


@cache
def wild_names_of(ranks, suited):
    """Each deuce is tried as every rank, in the suit of the others."""
    others = tuple(rank for rank in ranks if rank != 2)
    names = {len(others) == 1 and "four_deuces"}
    for stand_ins in combinations_with_replacement(range(2, 15), 5 - len(others)):
        names |= names_of(tuple(sorted(others + stand_ins)), suited)
    royal = "natural_royal_flush" if len(others) == 5 else "wild_royal_flush"
    return names | {"royal_flush" in names and royal}


def looks(cards):
    suits = {card.suit for card in cards}
    but_for_deuces = {card.suit for card in cards if card.rank != 2}
    return tuple(sorted(card.rank for card in cards)), len(suits) == 1, len(but_for_deuces) == 1


@cache
def best_pay(key, bet, ranks, suited, suited_but_for_deuces):
    wild = key in ("deuces", "nsud")
    names = wild_names_of(ranks, suited_but_for_deuces) if wild else names_of(ranks, suited)
    pays = [pay for name, pay in CASES[key]["pays"].items() if name in names]
    return max((250 if pay == 800 and bet < 5 else pay for pay in pays), default=0)


def seeded_hands(count):
    """In turn: from deuces and high hearts, from aces and low cards, and from the whole deck."""
    random = Random(13)
    piles = parse_cards("2s 2h 2d 2c 9h Th Jh Qh Kh Ah"), parse_cards("As Ah Ad Ac 2s 2d 3s 3d 4s")
    return [tuple(random.sample((*piles, deck())[n % 3], 5)) for n in range(count)]


def every_draw(hand, most_drawn):
    rest = [card for card in deck() if card not in hand]
    return {
        keep: Counter(looks(keep + new) for new in combinations(rest, drawn))
        for drawn in range(most_drawn + 1)
        for keep in combinations(hand, 5 - drawn)
    }


def check_holds(hands, most_drawn):
    draws = {hand: every_draw(hand, most_drawn) for hand in hands}
    for (key, bet), hand in product([*((key, 5) for key in CASES), ("deuces", 4)], hands):
        ours = {hold.keep: hold.payback for hold in holds(hand, key, bet)}
        for keep, made in draws[hand].items():
            paid = sum(best_pay(key, bet, *look) * count for look, count in made.items())
            assert ours[keep] == Fraction(paid, made.total()), (key, hand, keep)


def test_the_games_are_those_of_the_cases():
    assert [(game.key, game.name, [*game.pays(5).values()]) for game in GAMES.values()] == [
        (key, case["name"], [*case["pays"].values()]) for key, case in CASES.items()
    ]


@pytest.mark.parametrize("key", CASES)
def test_known_returns(key):
    assert return_percent(key) == pytest.approx(CASES[key]["return_percent"], abs=0.005)


def test_holds_equal_a_brute_force_in_every_game():
    check_holds(seeded_hands(3), most_drawn=2)


@pytest.mark.parametrize("key", ["double-double-bonus", "deuces"])
def test_every_kind_of_hand_takes_its_best_paying_reading(key):
    game, pays = GAMES[key], GAMES[key].pays(5)
    for ranks in combinations_with_replacement(range(2, 15), 5):
        mixed = [card_of(rank, place % 4) for place, rank in enumerate(ranks)]
        spades = [card if card.rank == 2 else card_of(card.rank, 0) for card in mixed]
        for hand in (mixed, spades):
            if len(set(hand)) == 5:
                assert pays.get(game.line_of(hand), 0) == best_pay(key, 5, *looks(hand)), hand


if __name__ == "__main__":
    for hand in seeded_hands(int(sys.argv[1])):
        check_holds([hand], most_drawn=5)
        print(*hand, "agrees", flush=True)
