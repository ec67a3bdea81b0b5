from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from game.core import Chips, IllegalActionError, InputError, Shoe, deck
from game.core.blackjack import CASINO, CLASSIC, OPEN_HOUSE, Action, Rules, Table
from game.core.notation import as_shoe_cards
from game.core.odds import advise, basic_strategy, hand_odds, house_edge_percent
from tests.helpers import cases, seeded_shoe

KNOWN = cases("blackjack-odds")


def rules_of(case):
    return Rules(
        decks=case["decks"],
        hits_soft_17=case["h17"],
        double_after_split=case["das"],
        surrender=case["surrender"],
        pays=case.get("pays", "3:2"),
    )


def seen_in(case):
    """The cases count all ten-value cards as 10; the parser wants real ones."""
    on_table = f"{case['hand']} {case['dealer']}".split().count("10")
    tens = ("K Q J " * 4 * case["decks"] + "10 " * (4 * case["decks"] - on_table)).split()
    return " ".join(
        " ".join(tens[:count] if value == "10" else [value] * count)
        for value, count in case["seen"].items()
    )


@pytest.mark.parametrize("case", KNOWN["positions"], ids=lambda c: f"{c['hand']} v {c['dealer']}")
def test_known_positions(case):
    rules, question = rules_of(case), (case["hand"], case["dealer"])
    odds = hand_odds(*question, rules, seen_in(case))
    assert odds.ev == {
        action: pytest.approx(value, abs=0.002 if action == "split" else 1e-8)
        for action, value in case["ev"].items()
    }
    assert (odds.best, odds.estimate) == (case["best"], False)
    assert sum(odds.dealer.values()) == pytest.approx(1)
    if "split_two_hands" in case:
        two_hands = hand_odds(*question, replace(rules, max_hands=2), seen_in(case))
        assert two_hands.ev["split"] == pytest.approx(case["split_two_hands"], abs=1e-8)


@pytest.mark.parametrize("case", KNOWN["house_edges"], ids=lambda c: str(c["house_edge_percent"]))
def test_known_house_edges(case):
    assert house_edge_percent(rules_of(case)) == pytest.approx(
        case["house_edge_percent"], abs=0.005
    )


@pytest.mark.parametrize("dealer", ["S17", "H17"])
def test_the_computed_chart_is_the_known_one(dealer):
    chart = basic_strategy(replace(CASINO, hits_soft_17=dealer == "H17"))
    known = cases("basic-strategy")[dealer]
    rows = [chart.row(row["kind"], 1 if row["row"] == "A" else int(row["row"])) for row in known]
    assert [" ".join(row) for row in rows] == [row["plays"] for row in known]


def test_the_chart_falls_back_to_what_is_legal():
    chart, simple = basic_strategy(CASINO), (Action.HIT, Action.STAND)
    for hand, up, play in (("A 3 4", "4", "stand"), ("8 8", "6", "stand"), ("A A", "9", "hit")):
        cards, (up_card,) = as_shoe_cards(hand, up)
        assert chart.play(cards, up_card, simple) == play


def test_advice_is_the_same_whatever_the_hole_card_and_the_order_of_the_rest():
    random, (shown,) = Random(17), as_shoe_cards("8s 9d 8h")
    rest, answers = [card for card in deck() if card not in shown], []
    for _ in range(12):
        random.shuffle(rest)
        table = Table(CLASSIC, Shoe.stacked([*shown, *rest]))
        table.deal()
        answers.append(advise(table.view))
    assert all(answer == answers[0] for answer in answers)


def is_sound(odds, view):
    most = {"split": 8, "double": 2}
    return (
        set(odds.ev) == set(view.legal)
        and all(abs(value) <= most.get(action, 1) + 1e-9 for action, value in odds.ev.items())
        and odds.ev[odds.best] == pytest.approx(max(odds.ev.values()))
        and -1e-12 <= odds.bust <= 1 + 1e-12
        and (Action.INSURE in view.legal or sum(odds.dealer.values()) == pytest.approx(1))
    )


@pytest.mark.parametrize("rules", [OPEN_HOUSE, replace(CASINO, decks=1, penetration=100)])
def test_advice_stays_sound_down_to_the_last_card(rules):
    random, table, estimates = Random(1), Table(rules, seeded_shoe(), Chips(10**6)), 0
    for _ in range(200):
        table.deal()
        while legal := table.legal_actions:
            odds = advise(view := table.view)
            assert is_sound(odds, view), view
            assert odds.estimate or view.cards_left or Action.INSURE in legal
            estimates += odds.estimate
            table.act(Action.SPLIT if Action.SPLIT in legal else random.choice(legal))
    assert estimates


def test_a_shoe_with_no_tens_or_no_aces():
    no_tens = hand_odds("6 6", "A", replace(CASINO, decks=1), "10 J Q K " * 4)
    assert (no_tens.bust, no_tens.insurance) == (0, -0.5)
    assert sum(no_tens.dealer.values()) == pytest.approx(1)
    no_aces = hand_odds("10 10", "10", CLASSIC, "A A A A")
    assert (no_aces.bust, no_aces.best) == (pytest.approx(1), "stand")
    assert house_edge_percent(CLASSIC, "A A A A") > house_edge_percent(CLASSIC) + 2


def test_advice_follows_what_can_be_afforded():
    def advice(bankroll):
        table = Table(CASINO, Shoe.stacked("2s 5d 2h 9c"), Chips(bankroll))
        table.deal(Chips(10))
        return advise(table.view)

    assert set(advice(19).ev) == {"hit", "stand", "surrender"}
    plain = replace(CASINO, max_hands=2, double_after_split=False)
    assert (
        advice(20).ev["split"] == hand_odds("2 2", "5", plain).ev["split"] < advice(99).ev["split"]
    )


@pytest.mark.parametrize(("seen", "best"), [("", "decline"), ("2 3 4 5 " * 4, "insure")])
def test_insurance_pays_once_a_third_of_the_unseen_cards_are_tens(seen, best):
    gone, cards = as_shoe_cards(seen, "9 A 9 7")
    shoe = Shoe.stacked(gone + cards)
    for _ in gone:
        shoe.draw()
    table = Table(replace(CASINO, decks=1), shoe)
    table.deal()
    odds = advise(table.view)
    assert (odds.best, odds.ev["insure"]) == (
        best,
        pytest.approx(1.5 * 16 / (49 - len(gone)) - 0.5),
    )


def test_a_blackjack_just_stands_and_is_paid():
    assert hand_odds("A K", "9").ev == {"stand": 1.5}


def test_the_edge_is_a_full_shoes_when_a_shuffle_is_due():
    assert (
        house_edge_percent(CLASSIC, deck()[:33])
        == house_edge_percent(CLASSIC)
        != house_edge_percent(CLASSIC, deck()[:32])
    )


def test_the_edge_at_open_house_is_the_average_of_its_hands():
    shoe = [card for card in deck() if card.rank in (3, 9, 13)]
    seen, results = [card for card in deck() if card not in shoe], Counter()
    for cards in permutations(shoe, 4):
        results[
            " ".join(sorted(str(c)[0] for c in cards[:2])), " ".join(str(c)[0] for c in cards[2:])
        ] += 1
    average = sum(
        max(hand_odds(*deal, OPEN_HOUSE, seen).ev.values()) * n for deal, n in results.items()
    )
    assert house_edge_percent(OPEN_HOUSE, seen) == pytest.approx(-100 * average / results.total())


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: hand_odds("10", "9"), "at least two"),
        (lambda: hand_odds("10 10 5", "9"), "bust at 25"),
        (lambda: hand_odds("10 5", "9 9"), "one card"),
        (lambda: hand_odds("10 5", "9", OPEN_HOUSE), "both cards"),
        (lambda: hand_odds("2 2", "A", CLASSIC, "A A A 2 2" + " 3 4 5 6 7 8 9" * 4), "sure to"),
        (lambda: basic_strategy(OPEN_HOUSE), "no chart"),
        (lambda: house_edge_percent(OPEN_HOUSE, deck()[3:]), "could run out"),
        (lambda: advise(Table(CLASSIC, seeded_shoe()).view), "no round"),
    ],
)
def test_bad_questions(ask, cause):
    with pytest.raises((InputError, IllegalActionError), match=cause):
        ask()
