"""What must hold at any table, whatever is played."""

from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import Chips, IllegalActionError, Shoe, deck
from game.core.blackjack import OPEN_HOUSE, Action, Rules, Table, apply
from game.core.shoe import snapshot
from tests.helpers import seeded_shoe

any_rules = st.builds(
    Rules,
    decks=st.sampled_from([1, 1, 2, 8]),
    penetration=st.sampled_from([50, 85, 100]),
    pays=st.sampled_from(["3:2", "6:5"]),
    max_hands=st.integers(1, 4),
    **dict.fromkeys(
        ["hits_soft_17", "ties_push", "double", "double_after_split", "surrender", "insurance"],
        st.booleans(),
    ),
) | st.builds(replace, st.just(OPEN_HOUSE), decks=st.integers(1, 2), ties_push=st.booleans())


def moves(table, random, rounds=25):
    """Play at random, splitting whenever possible, and yield each move's events."""
    for _ in range(rounds):
        if table.bankroll < Chips(1):
            return
        yield table.deal(Chips(random.randint(1, min(25, table.bankroll.hundredths // 100))))
        while legal := table.legal_actions:
            yield table.act(Action.SPLIT if Action.SPLIT in legal else random.choice(legal))


@given(any_rules, st.randoms(use_true_random=True), st.sampled_from([30, 1000]))
def test_cards_and_chips_are_conserved_and_events_tell_the_whole_story(rules, random, start):
    shoe = seeded_shoe(rules.decks, random.random())
    table = Table(rules, shoe, Chips(start))
    view, earlier_rounds = table.view, Chips(0)
    for happened in moves(table, random):
        view = reduce(apply, happened, view)
        assert view == table.view

        hidden = shoe.on_table[3:4] if None in view.dealer else ()
        to_come = snapshot(shoe).cards[52 * rules.decks - view.cards_left :]
        assert Counter(map(id, view.seen + hidden + to_come)) == Counter(
            map(id, deck() * rules.decks)
        )

        settled = sum((hand.net for hand in view.hands), view.insurance_net or Chips(0))
        staked = sum((hand.bet for hand in view.hands if not hand.outcome), Chips(0))
        assert view.bankroll + staked == Chips(start) + earlier_rounds + settled
        assert view.bankroll >= Chips(0)
        if view.net is not None:
            assert (view.net, staked) == (settled, Chips(0))
            earlier_rounds += view.net


@given(any_rules, st.randoms(use_true_random=True))
def test_an_illegal_move_changes_nothing(rules, random):
    shoe = seeded_shoe(rules.decks, random.random())
    table = Table(rules, shoe)
    for _ in moves(table, random, rounds=5):
        before = table.view, snapshot(shoe)
        for action in set(Action) - set(table.legal_actions):
            with pytest.raises(IllegalActionError):
                table.act(action)
        if table.legal_actions or rules.stakes:
            with pytest.raises(IllegalActionError):
                table.deal(Chips(1 if table.legal_actions else 501))
        assert (table.view, snapshot(shoe)) == before


@given(any_rules, st.randoms(use_true_random=True))
def test_the_same_cards_and_actions_give_the_same_round(rules, random):
    shoe = seeded_shoe(rules.decks, random.random())
    table = Table(rules, shoe, Chips(100))
    for _ in moves(table, random, rounds=12):
        if (view := table.view).net is not None:
            again = Table(rules, Shoe.stacked(shoe.on_table), view.bankroll - view.net)
            again.deal(view.bet)
            for action in table.actions:
                again.act(action)
            assert (again.view.hands, again.bankroll) == (view.hands, view.bankroll)
