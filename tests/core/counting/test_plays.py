from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

from game.core.blackjack import CASINO, Action, rulebook
from game.core.blackjack.chart import value_label
from game.core.counting import IndexPlay
from game.core.counting.plays import Playbook
from game.core.odds.blackjack.strategy import chart_steps
from game.core.steps import finish
from tests.helpers import cases

S17 = replace(CASINO, hits_soft_17=False, max_hands=2)
PUBLISHED = [
    IndexPlay(**case | {side: Action(case[side]) for side in ("at_or_above", "below")})
    for case in cases("counting")["indices_six_decks_s17"]
]
ANY = "hit stand double split surrender"


def actions(names):
    return [Action(name) for name in names.split()]


@pytest.fixture(scope="module")
def book():
    return Playbook(finish(chart_steps(S17, (1, 6, 10))), PUBLISHED)


@pytest.mark.parametrize(
    ("hand", "up", "legal", "index", "below", "at_or_above"),
    [
        ("9 7", "A", "insure decline", 3, "decline", "insure"),
        ("10 6", "K", "hit stand double", 0, "hit", "stand"),
        ("4 2 K", "Q", "hit stand", 0, "hit", "stand"),
        ("10 5", "10", ANY, 0, "hit", "surrender"),
        ("10 5", "10", "hit stand", 4, "hit", "stand"),
        ("K Q", "6", ANY, 4, "stand", "split"),
        ("5 5", "10", ANY, 4, "hit", "double"),
        ("7 7", "10", ANY, 3, "hit", "surrender"),
        ("8 8", "10", "hit stand double", 0, "hit", "stand"),
        ("6 5", "A", "hit stand double", 1, "hit", "double"),
    ],
)
def test_a_play_turns_at_its_index(book, hand, up, legal, index, below, at_or_above):
    for count, wanted in ((index - 1, below), (index, at_or_above)):
        assert book.play(hand, up, actions(legal), count) == wanted
        assert book.index_for(hand, up, actions(legal), count).index == index


@pytest.mark.parametrize(
    ("hand", "up", "legal", "always"),
    [
        ("10 6", "10", ANY, "surrender"),
        ("8 8", "10", ANY, "split"),
        ("6 6", "6", ANY, "split"),
        ("K Q", "6", "hit stand double", "stand"),
        ("2 3 5", "10", ANY, "hit"),
        ("6 5", "A", "hit stand", "hit"),
        ("A A", "6", "stand split", "split"),
        ("A 5", "10", ANY, "hit"),
    ],
)
def test_an_index_does_not_reach_past_its_question(book, hand, up, legal, always):
    assert {book.play(hand, up, actions(legal), count) for count in (-9, 0, 9)} == {always}
    assert book.index_for(hand, up, actions(legal)) is None


def test_away_from_its_indices_a_counter_plays_the_chart(book):
    insures = Playbook(book.chart, PUBLISHED[:1])
    for cards, up, hands in product(
        combinations_with_replacement(range(1, 11), 2), (1, 6, 10), (1, 2)
    ):
        asked = " ".join(map(value_label, cards)), value_label(up)
        legal = rulebook.legal_actions(S17, rulebook.Turn(cards, hands, up=up))
        assert insures.play(*asked, legal, 5) is book.chart.play(*asked, legal)


def test_an_early_index_is_not_used_for_a_late_surrender():
    chart = finish(chart_steps(replace(S17, early_surrender="any"), (1,)))
    book = Playbook(chart, [IndexPlay("hard 7", "A", -4, Action.SURRENDER, Action.HIT)])
    early = rulebook.EARLY_SURRENDER_ANSWERS
    assert [book.play("5 2", "A", early, count) for count in (-5, -4)] == ["decline", "surrender"]
    assert book.play("5 2", "A", actions(ANY), 0) is Action.HIT
