from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.poker import best_five, evaluate, winners
from game.core.poker.ranking import rank_five
from game.core.poker.words import describe, making_cards, title
from tests.helpers import cases

POKER = cases("poker")
hands = st.lists(st.sampled_from(deck()), min_size=5, max_size=7, unique=True)


@pytest.mark.parametrize("case", POKER["hands"], ids=lambda case: case["why"])
def test_known_hands(case):
    assert [evaluate(hand).category for hand in case["hands"]] == case["categories"]
    assert winners(case["hands"]) == case["winners"]


def test_all_five_card_hands():
    strengths = Counter(map(evaluate, combinations(deck(), 5)))
    by_category = [sum(n for s, n in strengths.items() if s.category == c) for c in range(9)]
    assert by_category == POKER["frequencies"][0]["hands"]
    assert (strengths.total(), len(strengths)) == (2_598_960, 7462)


@given(hands)
def test_the_fast_path_equals_the_definition(cards):
    plain = max(
        rank_five([card.rank for card in five], len({card.suit for card in five}) == 1)
        for five in combinations(cards, 5)
    )
    assert evaluate(cards) == plain == evaluate(best_five(cards))


@given(hands, st.permutations(range(4)))
def test_order_and_suits_do_not_matter(cards, suits):
    assert evaluate(Card(card.rank, suits[card.suit]) for card in reversed(cards)) == evaluate(
        cards
    )


@pytest.mark.parametrize(
    ("cards", "short", "words", "making"),
    [
        ("Ah Kh Qh Jh Th", [8, 14], "Royal flush: Ten to ace, all of one suit", "Ah Kh Qh Jh Th"),
        ("6c 6d 6h 6s 9d", [7, 9], "Four of a kind: Four sixes, nine kicker", "6c 6d 6h 6s"),
        ("Kc 2d 2h 2s Kd", [6, 13], "Full house: Twos full of kings", "2d 2h 2s Kc Kd"),
        ("2h 9h 5h Jh 7h", [5, 11], "Flush: Jack high, all of one suit", "Jh 9h 7h 5h 2h"),
        ("Ac 2d 3h 4s 5c", [4, 5], "Straight: Ace to five", "5c 4s 3h 2d Ac"),
        ("7c 7d 7h Ks 2d", [3, 13], "Three of a kind: Three sevens, king kicker", "7c 7d 7h"),
        ("4c 4d Ah 9s 2d", [1, 14], "Pair: Pair of fours, ace kicker", "4c 4d"),
        ("4c Qd 7h 9s 2d", [0, 12], "High card: Queen high, then nine", "Qd"),
    ],
)
def test_hands_in_words(cards, short, words, making):
    hand = evaluate(cards)
    assert (hand.short_value, f"{title(hand)}: {describe(hand)}") == (short, words)
    assert spell(making_cards(cards)) == making


@pytest.mark.parametrize(
    "cards", [(), deck()[:8], parse_cards("Ac Ac Ac Ac Ac"), ["As", "Kd", "Th", "7c", "2s"]]
)
def test_what_is_no_hand_is_refused(cards):
    with pytest.raises(InputError):
        evaluate(cards)
