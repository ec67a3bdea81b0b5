from dataclasses import replace

import pytest

from game.core import Chips, IllegalActionError, Shoe, parse_cards
from game.core.blackjack import CASINO, Action, Table
from game.core.odds import basic_strategy

PITCH = replace(CASINO, decks=2, others=1, pitch=True)


def dealt(cards, rules=PITCH):
    """The other player sits first."""
    table = Table(rules, Shoe.stacked(parse_cards(cards)), Chips(100), basic_strategy(CASINO))
    table.deal(Chips(10))
    return table


def seen(table):
    return {str(card) for card in table.view.seen}


def test_cards_that_stand_are_face_down_until_they_are_settled():
    table = dealt("Kc 9h 7d Qc Th Ts")
    assert seen(table) == {"9h", "7d", "Th"}
    table.act(Action.STAND)
    assert seen(table) == {"Kc", "9h", "7d", "Qc", "Th", "Ts"}


@pytest.mark.parametrize(
    ("first", "second", "drawn", "is_shown"),
    [("Kc", "2c", "8s", False), ("Kc", "2c", "Qs", True), ("6c", "5c", "8s", True)],
    ids=["a hit", "a bust", "a double"],
)
def test_a_bust_or_a_double_turns_them_up(first, second, drawn, is_shown):
    table = dealt(f"{first} 9h 7d {second} Th Ts {drawn}")
    assert seen(table) == {"9h", "7d", "Th", drawn} | ({first, second} if is_shown else set())


def test_a_round_that_is_watched_shows_its_cards_and_costs_nothing():
    table = Table(
        PITCH, Shoe.stacked(parse_cards("Kc 7d Qc Ts")), Chips(100), basic_strategy(CASINO)
    )
    table.watch()
    assert (len(seen(table)), table.bankroll, table.legal_actions) == (4, Chips(100), ())


def test_nobody_watches_an_empty_table():
    with pytest.raises(IllegalActionError, match="nobody to watch"):
        Table(CASINO, Shoe.stacked(parse_cards("Kc 7d Qc Ts")), Chips(100)).watch()
