"""The odds against every order of a small shoe, played through the real table."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

import pytest

from game.core import Chips, Shoe, deck
from game.core.blackjack import CLASSIC, OPEN_HOUSE, Table
from game.core.notation import as_shoe_cards
from game.core.odds import hand_odds

S17 = replace(CLASSIC, max_hands=2)
H17 = replace(S17, hits_soft_17=True, double_after_split=False)


def view_after(rules, order, actions):
    table = Table(rules, Shoe.stacked(order))
    table.deal(Chips(1))
    for action in actions:
        table.act(action)
    return table.view


def total_of(rules, orders, actions):
    """The sum of results over `orders` after `actions`, choosing best from what is seen."""
    alike, result = defaultdict(list), Fraction(0)
    for order in orders:
        view = view_after(rules, order, actions)
        if view.legal:
            alike[view.hands, view.legal].append(order)
        else:
            result += Fraction(view.net.hundredths, 100) if rules.stakes else view.result
    for (_, legal), group in alike.items():
        result += max(total_of(rules, group, (*actions, action)) for action in legal)
    return result


def arrangements(values):
    if not values:
        yield ()
    for first in set(values):
        rest = list(values)
        rest.remove(first)
        yield from ((first, *others) for others in arrangements(rest))


def brute_force(rules, hand, dealer, unseen):
    mine, theirs, rest = as_shoe_cards(hand, dealer, unseen, decks=1)
    by_value = {card.points: card for card in rest}
    dealt = (mine[0], theirs[0], mine[1], *theirs[1:])
    # Cards of equal value are alike, so each distinct order of values is equally likely.
    orders = [
        dealt + tuple(map(by_value.get, order)) for order in arrangements([c.points for c in rest])
    ]
    orders = [order for order in orders if view_after(rules, order, ()).legal]
    legal = view_after(rules, orders[0], ()).legal
    values = {action: float(total_of(rules, orders, (action,)) / len(orders)) for action in legal}
    seen = [card for card in deck() if card not in mine + theirs + rest]
    return values, hand_odds(mine, theirs, rules, seen)


@pytest.mark.parametrize(
    ("rules", "hand", "dealer", "unseen"),
    [
        (S17, "10 2", "4", "A 3 5 9 K Q"),
        (S17, "10 6", "10", "A 2 5 7 K Q"),
        (H17, "A 6", "A", "3 4 6 9 K Q"),
        (H17, "5 4", "6", "A A 7 K Q J"),
        (S17, "A A", "10", "A 5 9 K Q J"),
        (S17, "9 9", "7", "8 9 K K K Q Q Q"),
        (H17, "8 8", "9", "9 9 K K K Q Q Q"),
        (OPEN_HOUSE, "A 5", "10 8", "A 2 4 6 K Q"),
        (OPEN_HOUSE, "A K", "A Q", "2 3 5 9 J"),
    ],
)
def test_the_odds_equal_a_brute_force(rules, hand, dealer, unseen):
    values, odds = brute_force(rules, hand, dealer, unseen)
    assert not odds.estimate
    assert odds.ev == pytest.approx(values, abs=1e-12)


def test_a_split_leaves_out_only_what_one_hand_can_learn_from_the_other():
    """Each split hand is valued by its own cards. In a tiny shoe, seeing both is worth more."""
    values, odds = brute_force(H17, "7 7", "10", "5 6 9 K K K Q Q Q")
    assert not odds.estimate
    assert 0 < values.pop("split") - odds.ev["split"] < 0.1
    assert {action: odds.ev[action] for action in values} == pytest.approx(values, abs=1e-12)
