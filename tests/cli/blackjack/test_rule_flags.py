from argparse import Namespace
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.cli.arguments import Parser
from game.cli.blackjack.rule_flags import add_rule_flags, flags_for, rules_from
from game.core import Chips
from game.core.blackjack import Rules
from game.core.blackjack.rules import ALL_TABLES, WORLD
from tests.core.blackjack.test_any_table import any_rules


def read(*words):
    parser = Parser("replay", "")
    add_rule_flags(parser, seating=True)
    return rules_from(parser.read(words, Namespace()))


@settings(max_examples=40, deadline=None)
@given(any_rules())
def test_the_flags_for_any_rules_give_them_back(rules):
    pitch = "--pitch" if rules.pitch else "--no-pitch"
    again = read(*flags_for(rules), "--penetration", str(rules.penetration), pitch)
    assert replace(again, name=rules.name) == rules


@pytest.mark.parametrize("key", ALL_TABLES)
def test_a_named_table_needs_only_its_key(key):
    assert flags_for(read("--table", key)) == ["--table", key]


def test_a_later_flag_is_listed_only_where_it_differs():
    first = (
        "--table casino --decks 1 --s17 --das --surrender --no-insurance --max-hands 4 --pays 3:2"
    )
    assert " ".join(flags_for(Rules())) == first
    assert " ".join(flags_for(Rules(hole="obo"))) == f"{first} --hole obo"
    seated = flags_for(replace(WORLD["europe"], others=3), {"21+3": Chips(5)})
    assert " ".join(seated) == "--table europe --others 3 --side 21+3=5"


def test_a_switch_has_its_opposite():
    assert not read("--table", "macau", "--no-continuous").continuous
    assert not read("--table", "high-limit", "--no-resplit-aces").resplit_aces


def test_simulate_counts_in_bets_whatever_the_limits(soft17):
    run = ("simulate", "--rounds", 300, "--seed", 1, "--jobs", 1, "--table", "macau")
    assert soft17.json(*run, "--min-bet", 25) == soft17.json(*run, "--min-bet", 1)
