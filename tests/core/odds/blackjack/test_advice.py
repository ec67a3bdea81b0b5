from collections import Counter
from functools import cache
from random import Random

import pytest

from game.core import Chips, Shoe
from game.core.blackjack import CASINO, OPEN_HOUSE, Action, Rules, Table
from game.core.blackjack.chart import Cell, cell_of
from game.core.blackjack.drill import cards_for, next_cell
from game.core.blackjack.exam import BET, HANDS, STACK, ExamRun
from game.core.blackjack.position import position_at, position_of
from game.core.odds import basic_strategy
from game.core.odds.blackjack.advice import Advice
from game.core.odds.blackjack.decision import odds_steps
from game.core.steps import finish
from tests.effort import sized
from tests.helpers import seeded_shoe

chart = cache(basic_strategy)


def advice_on(position):
    rules = position.rules
    return Advice.of(position, finish(odds_steps(position)), chart(rules) if rules.stakes else None)


def test_advice_knows_where_the_shoe_departs_from_the_chart():
    advice = advice_on(position_of("10 10", "6", CASINO, seen="2 3 4 5 6 " * 14))
    assert (advice.odds.best, advice.by_the_chart, advice.departs_from_chart) == (
        "split",
        "stand",
        True,
    )
    assert advice.short_by(Action.SPLIT) == 0 < advice.short_by(Action.STAND)
    assert advice.short_by(Action.HIT) == advice.odds.ev["split"] - advice.odds.ev["hit"]


@pytest.mark.parametrize(
    ("rules", "hand", "dealer", "why"),
    [
        (CASINO, "10 6", "10", "Hitting loses 53% of the bet on average; surrendering, only half"),
        (CASINO, "A 3", "4", "free to draw again, which is worth more than doubling"),
        (CASINO, "6 4", "10", "so hitting beats doubling"),
        (CASINO, "10 10", "6", "Standing on 20 wins more than splitting it"),
        (CASINO, "10 4", "10", "better than surrendering"),
        (CASINO, "10 3", "6", "so wait for the dealer, who busts 44% of the time."),
        (
            Rules(decks=6, surrender=False),
            "10 5",
            "7",
            "Standing wins only 26%, so a hit is worth the 54% risk",
        ),
        (CASINO, "10 9", "7", "Standing wins 77% of the time"),
        (
            Rules(decks=6, double=False, surrender=False),
            "A 5",
            "8",
            "A hit cannot bust you, and standing wins only 24%",
        ),
        (CASINO, "8 8", "10", "Two hands lose less than surrendering on 16"),
        (CASINO, "6 5", "5", "leaves you the favourite"),
        (OPEN_HOUSE, "10 5", "9 6", "15 does not beat the house's 15, and a hit busts you 54%"),
        (OPEN_HOUSE, "10 5", "A K", "No card left can beat the house's 21."),
        (OPEN_HOUSE, "10 5", "4 K", "Your 15 already beats the house's 14."),
    ],
)
def test_the_reason_is_made_from_the_figures(rules, hand, dealer, why):
    assert why in advice_on(position_of(hand, dealer, rules)).why()


@pytest.mark.parametrize(
    ("tens", "unseen", "ending"),
    [
        (96, 309, "only 31% are."),
        (16, 49, "only 32.7% are."),
        (128, 385, "only 33.2% are."),
        (96, 287, "tens; 33.4% are."),
        (16, 48, "exactly a third are, so it breaks even."),
    ],
)
def test_insurance_has_digits_enough_to_tell_from_a_third(tens, unseen, ending):
    table = Table(CASINO, Shoe.stacked("9 A 9 7"))
    table.deal()
    position = position_at(table.view)._replace(unseen=(*[0] * 8, unseen - tens, tens))
    assert advice_on(position).why().endswith(ending)


def test_every_reason_is_one_short_sentence():
    random = Random(1)
    for _ in range(200):
        hand, up = cards_for(random, next_cell(random, "all", {}, None))
        why = advice_on(position_of(hand, up, CASINO)).why()
        assert len(why) <= 120 and ". " not in why, why


def test_drill_hands_are_of_their_cell_and_kind():
    random = Random(1)
    for kind in ("hard", "soft", "pair") * 100:
        cell = next_cell(random, kind, {}, None)
        assert cell_of(*cards_for(random, cell)) == cell
        assert cell.kind == kind


def test_hands_got_wrong_come_back_more_often_but_never_twice_running():
    random, missed = Random(1), Cell("soft", 18, 9)
    asked = Counter(next_cell(random, "all", {str(missed): 3}, None) for _ in range(300))
    (first, often), (_, seldom) = asked.most_common(2)
    assert (first, often > 10 * seldom) == (missed, True)
    assert all(next_cell(random, "soft", {str(missed): 3}, missed) != missed for _ in range(50))


def test_a_combo_multiplies_and_a_mistake_breaks_it():
    run = ExamRun()
    assert [run.decide(True) for _ in range(12)] == [100 * min(n, 10) for n in range(1, 13)]
    assert (run.finish_hand(Chips(15)), run.finish_hand(Chips(-10)), run.grade) == (750, 0, "S")
    assert (run.decide(False), run.decide(True, drunk=True), run.best_combo) == (0, 125, 12)
    assert run.grade == "A"


def play_run(seed, error_rate):
    random, run, table = Random(seed), ExamRun(), Table(CASINO, seeded_shoe(6, seed), STACK)
    for _ in range(HANDS):
        table.deal(BET)
        while table.legal_actions:
            advice = advice_on(position_at(table.view))
            wrong = [
                a
                for a in table.legal_actions
                if advice.short_by(a) and a is not advice.by_the_chart
            ]
            action = (
                random.choice(wrong) if wrong and random.random() < error_rate else advice.odds.best
            )
            run.decide(action not in wrong)
            table.act(action)
        run.finish_hand(table.view.net)
    return run.score


def test_skill_outweighs_luck():
    """The two bots get different shoes, so luck has its full say."""
    runs = sized(20, 200)
    wins = sum(play_run(seed, 0) > play_run(1000 + seed, 1 / 5) for seed in range(runs))
    assert wins >= 0.9 * runs
