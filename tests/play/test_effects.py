"""The effects of removal that a seat uses."""

from dataclasses import replace

import pytest

from game.core import parse_cards
from game.core.blackjack import CASINO
from game.core.blackjack.rules import ALL_TABLES
from game.core.odds import house_edge_percent
from game.play.counts import edge_now
from game.play.effects import KNOWN, effects_at
from tests.helpers import cases

COUNTABLE = [key for key, rules in ALL_TABLES.items() if rules.stakes and not rules.continuous]


@pytest.mark.parametrize("key", COUNTABLE)
def test_each_table_has_its_own_at_any_seating(key):
    assert tuple(effects_at(replace(ALL_TABLES[key], spots=2)).values()) == KNOWN[key]


def test_a_tables_own_are_what_the_odds_give():
    """Each card costs a house edge, so the two that matter most stand for all."""
    rules = ALL_TABLES["reno"]
    full = house_edge_percent(rules)
    ace, five = (round(full - house_edge_percent(rules, seen=card), 3) for card in "A5")
    assert (ace, five) == (KNOWN["reno"][0], KNOWN["reno"][4])


@pytest.mark.parametrize("case", cases("counting")["effects_of_removal"])
def test_other_rules_come_near_another_analyzer(case):
    rules = replace(
        CASINO,
        decks=case["decks"],
        hits_soft_17=case["h17"],
        double_after_split=case["das"],
        surrender=case["surrender"],
        max_hands=case["max_hands"],
    )
    for value, effect in case["effect_percent"].items():
        gain = edge_now(parse_cards(f"{value}s"), rules, house_edge=0)
        assert gain == pytest.approx(effect, abs=0.09 / case["decks"])


def test_a_short_payout_takes_from_the_ace_as_it_does_at_the_strip():
    """This is fitted from Double Deck's, at 3 to 2, where an ace is worth twice as much."""
    fitted = effects_at(replace(ALL_TABLES["strip"], decks=2))
    assert [effect * 103 / 311 for effect in fitted.values()] == pytest.approx(
        KNOWN["strip"], abs=0.015
    )


def test_behind_a_shuffler_no_card_matters():
    assert edge_now(parse_cards("5s 5h"), ALL_TABLES["macau"], house_edge=0.2) == -0.2
