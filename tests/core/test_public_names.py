"""What other programs may rely on. A name may be added to these lists, but never taken away."""

from dataclasses import replace
from enum import Enum
from importlib import import_module
from inspect import signature
from random import Random

import pytest

from game.core import (
    Card,
    Chips,
    IllegalActionError,
    InputError,
    RandomShuffler,
    Rank,
    Shoe,
    Shuffled,
    Shuffler,
    Source,
    parse_cards,
)
from game.core.blackjack import CASINO, CLASSIC, OPEN_HOUSE, Action, Rules, Table, total
from game.core.odds import Chart, basic_strategy, hand_odds
from game.core.poker import winners
from tests.helpers import DATA, seeded_shoe

MODULES = ("core", "core.blackjack", "core.blackjack.events", "core.poker", "core.odds")
MODULES += ("core.counting", "core.counting.indices")
NOT_MADE = (Chart, Shuffler)


def offered():
    """A line for each name, with its parameters, and one for each of a class's own members."""
    for module in map(import_module, (f"game.{name}" for name in MODULES)):
        for name in module.__all__:
            value = getattr(module, name)
            yield f"{module.__name__}.{name}{parameters(value)}"
            if isinstance(value, type):
                members = {*vars(value), *getattr(value, "__members__", ())}
                for member in sorted(m for m in members if not m.startswith("_")):
                    yield f"{module.__name__}.{name}.{member}{parameters(getattr(value, member))}"


def parameters(value):
    odd = isinstance(value, type) and (issubclass(value, Enum | Exception) or value in NOT_MADE)
    if odd or not callable(value):
        return ""
    return f"({', '.join(name for name in signature(value).parameters if name != 'self')})"


def test_the_promised_names_are_the_ones_on_offer():
    assert [*offered()] == (DATA / "public-names.txt").read_text().splitlines()


class Forger:
    def shuffle(self, cards, decks):
        return Shuffled([cards[0], *cards[:-1]], Source.LOCAL)


@pytest.fixture(scope="module")
def chart():
    return basic_strategy(CLASSIC)


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda _: Table(CASINO, seeded_shoe(decks=1)), "Casino needs 6"),
        (lambda _: Table(CLASSIC, seeded_shoe(), 100), "as Chips"),
        (lambda _: Table(CLASSIC, seeded_shoe(), Chips(-1)), "below 0"),
        (lambda _: Shoe(1, None), "no Shuffler"),
        (lambda _: Shoe(1, Random()), "RandomShuffler"),
        (lambda _: Shoe(1.5, RandomShuffler(Random())), "whole number"),
        (lambda _: Shoe(1, Forger()).draw(), "exactly the cards"),
        (lambda _: Rules(hits_soft_17="no"), "True or False"),
        (lambda _: Card(15, 0), "15"),
        (lambda _: total([10, 6]), "not a Card"),
        (lambda chart: chart.row("pair", 11), "pair 1 to 10"),
        (lambda chart: chart.row("Hard", 12), "'Hard'"),
        (lambda chart: chart.play("K Q 5", "6"), "21 at most"),
        (lambda chart: chart.play("K", "6"), "two cards"),
        (lambda chart: chart.play("K Q", "6 5"), "one card"),
    ],
)
def test_misuse_is_told_its_cause(chart, misuse, cause):
    with pytest.raises(InputError, match=cause):
        misuse(chart)


def test_there_is_nothing_to_play_between_rounds(chart):
    view = Table(OPEN_HOUSE, seeded_shoe()).view
    assert view.result == 0
    for ask in (lambda: view.hand, lambda: chart.play("K 6", "9", view.legal)):
        with pytest.raises(IllegalActionError):
            ask()


def test_cards_may_be_text_a_card_or_several(chart):
    (six,) = parse_cards("6d")
    assert chart.play("6 5", six) is Action.DOUBLE
    assert chart.play("2 4 5", "6") is Action.HIT
    assert hand_odds("6 5", six) == hand_odds(parse_cards("6s 5s"), "6")
    assert winners("As Ks Qs Js Ts") == [0]


def test_values_behave_as_values(chart):
    assert Card(14, 0).rank is Rank.ACE
    assert (2 * Chips("7.50"), f"{Chips(1000):>7}") == (Chips(15), "  1,000")
    assert chart == basic_strategy(replace(CLASSIC, name="The same"))
