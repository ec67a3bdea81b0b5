from dataclasses import replace

import pytest

from game.core.blackjack import CASINO, CLASSIC
from game.core.blackjack.rules import ALL_TABLES
from game.core.odds import hand_odds
from game.play.coach.ask import DEALER, HAND, SEEN, Asking
from game.play.worker import Worker


def ask(rules, *texts):
    worker = Worker()
    asking = Asking(worker, rules)
    asking.ask(*texts)
    assert asking.advice == []
    worker.run_here()
    return asking


@pytest.mark.parametrize("rules", ALL_TABLES.values(), ids=ALL_TABLES)
def test_every_table_answers_as_the_odds_do(rules):
    dealer = "10 7" if rules.open_dealer else "10"
    (advice,) = ask(rules, "9♠, seven", dealer, "5 5 4").advice
    assert advice.odds == hand_odds("9 7", dealer, rules, "5 5 4")


def test_each_question_of_the_table_is_answered_in_its_order():
    rules = replace(CASINO, early_surrender="any", surrender=False)
    best = [advice.odds.best for advice in ask(rules, "10 6", "A").advice]
    assert best == ["surrender", "decline", "hit"]
    assert [advice.odds.best for advice in ask(rules, "10 4 2", "A").advice] == ["hit"]
    assert ask(CASINO, "10 9", "A", "2 3 4 5 6 " * 8).advice[0].odds.best == "insure"


ALL_BUT_TENS = "2 3 4 5 6 7 " * 4 + "8 9 A " * 3


@pytest.mark.parametrize(
    ("texts", "part", "cause"),
    [
        (("10 1", "", ""), HAND, "'1' is no rank"),
        (("10", "5", ""), HAND, "at least two cards"),
        (("10 9 8", "5", ""), HAND, "bust at 27"),
        (("10 9", "5 6", ""), DEALER, "shows one card"),
        (("As 9", "As", ""), DEALER, "holds only 1"),
        (("5 5", "5", "5 5"), SEEN, "holds only 4"),
        (("10 9", "5", "joker"), SEEN, "joker"),
        (("10 9", "5", "2" + " " * 2000), SEEN, "too long"),
        (("8 9", "A", ALL_BUT_TENS), SEEN, "sure to have a blackjack"),
    ],
)
def test_a_fault_names_its_part_and_its_cause(texts, part, cause):
    asking = ask(CLASSIC, *texts)
    assert (asking.fault.part, asking.advice) == (part, [])
    assert cause in str(asking.fault.error)


def test_a_question_that_is_only_unfinished_is_no_fault():
    for texts in [("", ""), ("10", ""), ("", "5")]:
        asking = ask(CLASSIC, *texts)
        assert (asking.fault, asking.advice) == (None, [])
