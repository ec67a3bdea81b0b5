"""The effects of removal that a seat uses."""

from dataclasses import replace

import pytest

from game.core import parse_cards
from game.core.blackjack import CASINO
from game.core.blackjack.rules import ALL_TABLES
from game.core.odds import house_edge_percent
from game.core.steps import finish
from game.play import odds_jobs
from game.play.removal_effects import KNOWN, shipped_effects
from tests.helpers import cases

COUNTABLE = [key for key, rules in ALL_TABLES.items() if rules.stakes and not rules.continuous]


@pytest.mark.parametrize("key", COUNTABLE)
def test_each_table_has_its_own_at_any_seating(key):
    assert tuple(shipped_effects(replace(ALL_TABLES[key], spots=2)).values()) == KNOWN[key]


def test_a_tables_own_are_what_the_odds_give():
    """Each card costs a house edge, so the two that matter most stand for all."""
    rules = ALL_TABLES["reno"]
    full = house_edge_percent(rules)
    ace, five = (round(full - house_edge_percent(rules, seen=card), 3) for card in "A5")
    assert (ace, five) == (KNOWN["reno"][0], KNOWN["reno"][4])


def test_other_rules_get_their_own_which_agree_with_another_analyzer():
    case = min(cases("counting")["effects_of_removal"], key=lambda case: case["decks"])
    rules = replace(
        CASINO,
        decks=case["decks"],
        hits_soft_17=case["h17"],
        double_after_split=case["das"],
        surrender=case["surrender"],
        max_hands=case["max_hands"],
    )
    effects = finish(odds_jobs.removal_effects(rules))
    for value, effect in case["effect_percent"].items():
        assert effects[parse_cards(f"{value}s")[0].points] == pytest.approx(effect, abs=0.002)


def test_behind_a_shuffler_no_card_matters():
    assert not any(shipped_effects(ALL_TABLES["macau"]).values())
