from dataclasses import fields, replace

import pytest

from game.core.blackjack import CASINO, CLASSIC, OPEN_HOUSE, Action, Rules
from game.core.blackjack.options import EDITOR_PAGES, OPTIONS
from game.core.blackjack.rulebook import Dealer, Refusal, Turn, dealer_draws, dealer_of, refusal


@pytest.mark.parametrize(
    ("rules", "action", "turn", "why"),
    [
        (CLASSIC, Action.HIT, Turn((1, 5, 5)), Refusal.STANDS_ITSELF),
        (OPEN_HOUSE, Action.HIT, Turn((1, 5, 5)), None),
        (OPEN_HOUSE, Action.DOUBLE, Turn((6, 5)), Refusal.NOT_AT_THIS_TABLE),
        (CLASSIC, Action.SPLIT, Turn((1, 1)), None),
        (CLASSIC, Action.SPLIT, Turn((1, 1), hands=2), Refusal.SPLIT_ACE),
        (CLASSIC, Action.SURRENDER, Turn((10, 6), covers_a_bet=False), None),
    ],
)
def test_refusals(rules, action, turn, why):
    assert refusal(rules, action, turn) is why


@pytest.mark.parametrize(
    ("dealer", "draws_to"),
    [
        (dealer_of(CLASSIC), ["16", "soft 16"]),
        (dealer_of(CASINO), ["16", "soft 16", "soft 17"]),
        (dealer_of(OPEN_HOUSE), []),
        (Dealer(stands_on=18), ["16", "soft 16", "17", "soft 17"]),
    ],
)
def test_when_the_dealer_draws(dealer, draws_to):
    totals = {f"{'soft ' * soft}{n}": (n, soft) for n in (16, 17, 18) for soft in (False, True)}
    assert [name for name, total in totals.items() if dealer_draws(dealer, *total)] == draws_to


def test_every_rule_is_described_and_the_editor_offers_only_what_is_allowed():
    assert {option.field for option in OPTIONS} == {f.name for f in fields(Rules)} - {"name"}
    for row in sum(EDITOR_PAGES.values(), ()):
        for value in row.choices.values():
            assert getattr(replace(CASINO, **{row.field: value}), row.field) == value
    assert EDITOR_PAGES["The basics"][1].about(CASINO) == "Shuffled when under 78 cards are left"
