from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.cards import card_of, deck
from game.core.notation import parse_cards
from game.core.poker import Category, evaluate
from game.core.tower.cards import numbered
from game.core.tower.ranking import contained, making
from game.core.tower.tower_rules import USUAL, TowerRules

SETS = {
    (1,): Category.HIGH_CARD,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (2, 3): Category.FULL_HOUSE,
    (4,): Category.FOUR_OF_A_KIND,
    (5,): Category.FIVE_OF_A_KIND,
}


def made_by_all_of(cards, rules):
    """The hands that use every one of these cards."""
    ranks, size = sorted(card.rank for card in cards), len(cards)
    suits = {str(card)[1] in "hd" if rules.two_suits else card.suit for card in cards}
    ace_low = sorted(1 if rank == 14 else rank for rank in ranks)
    in_a_row = any(each == [*range(each[0], each[0] + size)] for each in (ranks, ace_low))
    made = {
        SETS.get(tuple(sorted(Counter(ranks).values()))): True,
        Category.STRAIGHT: in_a_row and size == rules.straight,
        Category.FLUSH: len(suits) == 1 and size == rules.flush,
        Category.STRAIGHT_FLUSH: in_a_row
        and len(suits) == 1
        and size == max(rules.straight, rules.flush),
    }
    return {hand for hand, is_made in made.items() if is_made and hand is not None}


def test_on_ordinary_hands_the_category_is_evaluates():
    random, met = Random(1), set()
    low_cards = [card for card in deck() if not 6 < card.rank < 14]
    for pool in (deck(), low_cards) * 1500:
        cards = random.sample(pool, random.choice([6, 7]))
        poker = contained(numbered(cards), USUAL)[-1]
        assert poker.name == evaluate(cards).category.name, cards
        met.add(poker)
    assert met == set(Category) - {Category.FIVE_OF_A_KIND}


@st.composite
def crowded_hands(draw):
    """From few ranks and suits, so that the rare hands are common."""
    ranks = draw(st.sampled_from([range(2, 15), [14, 2, 3, 4, 5, 6], range(10, 15), [7, 8]]))
    suits = range(draw(st.integers(1, 4)))
    cards = st.sampled_from([card_of(rank, suit) for rank in ranks for suit in suits])
    return numbered(draw(st.lists(cards, min_size=5, max_size=10)))


BENT = st.builds(
    lambda flush, straight, two_suits, dead_suit: TowerRules(
        flush=flush, straight=straight, two_suits=two_suits, dead_suit=dead_suit
    ),
    *map(st.sampled_from, ([5, 4], [5, 4], [0, 1], [-1, 1])),
)


@given(crowded_hands(), BENT)
def test_copies_and_long_hands_agree_with_a_search_of_every_subset(cards, rules):
    live = [card for card in cards if card.suit != rules.dead_suit]
    subsets = (subset for size in range(1, 6) for subset in combinations(live, size))
    found = {Category.HIGH_CARD}.union(*(made_by_all_of(subset, rules) for subset in subsets))
    assert contained(cards, rules) == tuple(sorted(found))
    for hand in found if live else ():
        lifted = making(cards, hand, rules)
        assert len(set(lifted) & set(live)) == len(lifted) and hand in made_by_all_of(lifted, rules)


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("As As As As As", Category.FIVE_OF_A_KIND),
        ("As As Ks Ks 2s", Category.FLUSH),
        ("Qs Kd As 2h 3c", Category.HIGH_CARD),
        ("2s 3s 4s 5s 6h 9s", Category.FLUSH),
        ("As 2s 3s 4s 5s 5h 5d 5c", Category.STRAIGHT_FLUSH),
    ],
)
def test_the_highest_hand(cards, best):
    cards = numbered(parse_cards(cards))
    assert contained(cards, USUAL)[-1] is best and making(cards, best, USUAL)


def test_a_hand_that_is_not_there_has_no_cards():
    assert making(numbered(parse_cards("2s 3s 4s 5s 9h")), Category.STRAIGHT, USUAL) == ()
