from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.core import Chips, IllegalActionError, InputError, Shoe, deck, parse_cards
from game.core.blackjack import CASINO, OPEN_HOUSE, Table
from game.core.blackjack.side_bets import (
    CARDS_USED,
    SIDE_BETS,
    count_lines,
    house_edge_percent,
    line_of,
)
from game.core.blackjack.words import summary
from tests.helpers import cases, seeded_shoe

BOTH = {"pairs": Chips(1), "21+3": Chips(1)}
LINES = {
    "21+3": ("suited_trips", "straight_flush", "three_of_a_kind", "straight", "flush"),
    "pairs": ("perfect", "coloured", "mixed"),
}


@pytest.mark.parametrize("name", SIDE_BETS)
@pytest.mark.parametrize("case", cases("side-bets")["shoes"])
def test_known_shoes(case, name):
    left = [*(Counter(deck() * case["decks"]) - Counter(parse_cards(case["seen"]))).elements()]
    assert [*count_lines(name, left).values()] == [case[name][line] for line in LINES[name]]
    edge = case["house_edge_percent"][name]
    assert house_edge_percent(name, left) == pytest.approx(edge, abs=1e-6)


@pytest.mark.parametrize("name", SIDE_BETS)
def test_the_counts_are_those_of_dealing_every_set(name):
    left = Random(1).sample([card for card in deck() if card.points < 5] * 4, 30)
    left += parse_cards("Qh Kh Kd")
    dealt = Counter(line_of(name, cards) for cards in combinations(left, CARDS_USED[name]))
    del dealt[""]
    assert count_lines(name, left) == dealt


@pytest.mark.parametrize(
    ("cards", "nets"),
    [
        ("7h 7h 7h", [100, 25]),
        ("7h 7s 7d", [30, 12]),
        ("7h 2h 7h", [5, 25]),
        ("7h 2h 7s", [-1, 6]),
        ("Qs As Ks", [40, -1]),
        ("As 3d 2s", [10, -1]),
        ("Ks 2d As", [-1, -1]),
        ("Ts Kd Js", [-1, -1]),
    ],
)
def test_only_the_best_line_pays_and_straight_after_the_deal(cards, nets):
    table = Table(replace(CASINO, hole="enhc"), Shoe.stacked(f"{cards} 9c"))
    happened = table.deal(Chips(10), BOTH)
    assert [(e.name, e.net) for e in happened[4:6]] == [
        *zip(SIDE_BETS, map(Chips, nets), strict=True)
    ]


def test_each_spot_has_its_own_and_the_net_counts_them():
    table = Table(replace(CASINO, spots=2), Shoe.stacked("Kh Qh 9s Kd Jh Tc"))
    table.deal(Chips(10), {"pairs": Chips(5), "21+3": Chips(0)})
    assert [(side.spot, side.line) for side in table.view.side_bets] == [
        (0, "same colour"),
        (1, ""),
    ]
    table.act("stand")
    table.act("stand")
    assert (table.view.net, summary(table.view)) == (Chips(75), "Both hands won; pairs paid")


@pytest.mark.parametrize(
    ("rules", "side_bets", "error", "cause"),
    [
        (OPEN_HOUSE, BOTH, InputError, "no stakes"),
        (CASINO, {"lucky": Chips(1)}, InputError, "'lucky' is no side bet"),
        (CASINO, {"pairs": 5}, InputError, "as Chips"),
        (CASINO, {"pairs": Chips("1.50")}, IllegalActionError, "whole chips"),
        (CASINO, {"pairs": Chips(-1)}, IllegalActionError, "from 1 to 500"),
    ],
)
def test_a_side_bet_is_refused_with_its_reason(rules, side_bets, error, cause):
    with pytest.raises(error, match=cause):
        Table(rules, seeded_shoe(rules.decks)).deal(Chips(10), side_bets)
