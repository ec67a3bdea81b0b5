"""The odds against every order of a small shoe, played through the real table."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest

from game.core import Chips, Shoe, deck
from game.core.blackjack import CLASSIC, OPEN_HOUSE, Action, Table
from game.core.blackjack.position import position_at
from game.core.composition import count_values
from game.core.notation import as_shoe_cards
from game.core.odds import hand_odds
from game.core.odds.blackjack.decision import odds_steps
from game.core.odds.blackjack.strategy import chart_steps
from game.core.steps import finish

S17 = replace(CLASSIC, max_hands=2)
H17 = replace(S17, hits_soft_17=True, double_after_split=False)
ENHC, OBO = replace(S17, hole="enhc"), replace(S17, hole="obo")
EARLY = replace(S17, early_surrender="any")


@cache
def chart_against_a_ten():
    return finish(chart_steps(replace(S17, max_hands=1), (10,)))


def view_after(rules, order, actions):
    table = Table(rules, Shoe.stacked(order), chart=chart_against_a_ten() if rules.others else None)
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
            alike[view.hands, view.others, view.legal].append(order)
        else:
            result += Fraction(view.net.hundredths, 100) if rules.stakes else view.result
    for (*_, legal), group in alike.items():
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
        (replace(H17, double_on="9-11"), "A 8", "6", "A 2 9 K Q J"),
        (replace(S17, double_on="10-11"), "9 9", "7", "2 K K K K Q Q Q"),
        (replace(S17, hit_split_aces=True), "A A", "7", "9 9 K K K K Q Q Q Q"),
        (replace(CLASSIC, resplit_aces=True, max_hands=3), "A A", "6", "A 9 9 K K Q Q"),
        (ENHC, "6 5", "10", "A 2 7 9 K Q"),
        (OBO, "6 5", "A", "A 2 7 9 K Q"),
        (ENHC, "A A", "10", "A 5 9 K Q J"),
        (ENHC, "9 9", "A", "8 9 K K K Q Q Q"),
        (OBO, "9 9", "A", "8 9 K K K Q Q Q"),
        (replace(ENHC, resplit_aces=True, max_hands=3), "A A", "10", "A A 9 K K Q Q"),
        (replace(OBO, resplit_aces=True, max_hands=3), "A A", "10", "A A 9 K K Q Q"),
        (replace(ENHC, early_surrender="ten"), "10 6", "10", "A 2 5 7 K Q"),
        (replace(OBO, early_surrender="ten"), "10 6", "A", "A 2 5 7 K Q"),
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


def at_a_decision(rules, dealt, unseen, actions=()):
    """Brute force and the odds, once these cards are dealt and these actions taken."""
    first, rest = as_shoe_cards(dealt, unseen, decks=1)
    by_value = {card.points: card for card in rest}
    orders = [
        first + tuple(map(by_value.get, order)) for order in arrangements([c.points for c in rest])
    ]
    view = view_after(rules, orders[0], actions)
    values = {a: float(total_of(rules, orders, (*actions, a)) / len(orders)) for a in view.legal}
    odds = finish(odds_steps(position_at(view)._replace(unseen=count_values(rest))))
    assert not odds.estimate
    return values, odds


@pytest.mark.parametrize(
    ("rules", "dealt", "unseen"),
    [
        (EARLY, "10 10 6", "A 2 5 7 K Q"),
        (replace(EARLY, surrender=False), "6 A 5", "2 7 9 9 K Q"),
        (replace(EARLY, insurance=True), "10 A 7", "2 7 9 K Q J"),
        (replace(ENHC, others=1), "10 6 10 9 5", "A 2 7 9 K Q"),
        (replace(OBO, decks=2, others=2), "10 6 10 K 9 5 6", "A 7 9 K Q Q J"),
    ],
)
def test_early_surrender_and_other_seats_equal_a_brute_force(rules, dealt, unseen):
    values, odds = at_a_decision(rules, dealt, unseen)
    assert odds.ev == pytest.approx(values, abs=1e-12)


@pytest.mark.parametrize("rules", [ENHC, OBO])
@pytest.mark.parametrize(
    ("spots", "dealt", "actions"),
    [(2, "10 6 10 9 5", ["stand"]), (1, "9 10 9 K 2", ["split", "stand"])],
)
def test_beside_another_hand_the_plays_differ_as_they_do_by_brute_force(
    rules, spots, dealt, actions
):
    """The brute force counts the whole round, and the odds only the hand in play."""
    values, odds = at_a_decision(
        replace(rules, spots=spots), dealt, "A 7 9 K Q Q J", tuple(map(Action, actions))
    )
    gaps = [values[action] - value for action, value in odds.ev.items()]
    assert gaps == pytest.approx([gaps[0]] * len(values), abs=1e-12)


@pytest.mark.parametrize("pays", ["1:1", "2:1"])
def test_a_natural_with_no_hole_card_may_yet_be_pushed(pays):
    rules, (mine, theirs, rest) = replace(ENHC, pays=pays), as_shoe_cards("A K", "10", "A 9 9 Q J")
    orders = [(mine[0], *theirs, mine[1], card) for card in rest]
    seen = [card for card in deck() if card not in mine + theirs + rest]
    worth = float(total_of(rules, orders, ()) / len(orders))
    assert hand_odds(mine, theirs, rules, seen).ev == {"stand": pytest.approx(worth)}
