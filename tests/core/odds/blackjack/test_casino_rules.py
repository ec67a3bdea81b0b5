"""The odds, charts and advice under the rules that differ from casino to casino."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.core import Chips, Shoe
from game.core.blackjack import Action, Rules, Table
from game.core.blackjack.position import position_at, position_of
from game.core.blackjack.rules import WORLD
from game.core.odds import advise, basic_strategy, hand_odds, house_edge_percent
from game.core.odds.blackjack import solver
from game.core.odds.blackjack.advice import Advice
from game.core.odds.blackjack.decision import odds_steps
from game.core.odds.blackjack.strategy import chart_steps
from game.core.steps import finish
from tests.helpers import cases, seeded_shoe

KNOWN = cases("casino-rules")
SAME_NAMES = ("surrender", "early_surrender", "max_hands", "resplit_aces", "hit_split_aces", "hole")
PLAIN = Rules(decks=6, surrender=False)
ENHC, OBO = replace(PLAIN, hole="enhc"), replace(PLAIN, hole="obo")
EARLY = replace(PLAIN, early_surrender="any")
QUESTION = (Action.SURRENDER, Action.DECLINE)


@pytest.fixture(scope="module", autouse=True)
def _share_the_dealers_sums():
    """They are most of the work, and the same for all the cases with one shoe and dealer."""
    stand_values, known = solver.stand_values, {}

    def once(up, dealer, unseen, draws, totals):
        key = up, dealer, unseen.tobytes(), len(draws.levels), totals.tobytes()
        if key not in known:
            known[key] = stand_values(up, dealer, unseen, draws, totals)
        return known[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "stand_values", once)
        yield


def rules_of(case):
    return Rules(
        decks=case["decks"],
        hits_soft_17=case["h17"],
        double_after_split=case["das"],
        double_on=case["double"],
        pays={1: "1:1", 1.5: "3:2", 2: "2:1"}[case["pays"]],
        **{name: case[name] for name in SAME_NAMES},
    )


@cache
def column(rules, up):
    return finish(chart_steps(rules, (up,)))


def advice_on(position):
    chart = column(position.rules, position.dealer[0].points)
    return Advice.of(position, finish(odds_steps(position)), chart)


def dealt(rules, cards):
    table = Table(rules, Shoe.stacked(cards))
    table.deal()
    return table


@pytest.mark.parametrize("case", KNOWN["house_edges"], ids=lambda c: str(c["house_edge_percent"]))
def test_known_house_edges(case):
    edge = house_edge_percent(rules_of(case))
    assert edge == pytest.approx(case["house_edge_percent"], abs=0.005)


@pytest.mark.parametrize("case", KNOWN["positions"], ids=lambda c: f"{c['hand']} v {c['dealer']}")
def test_known_positions(case):
    rules, question = rules_of(case), (case["hand"], case["dealer"])
    odds = hand_odds(*question, rules)
    assert odds.ev == {
        action: pytest.approx(value, abs=0.002 if action == "split" else 1e-8)
        for action, value in case["ev"].items()
    }
    assert (odds.best, odds.estimate) == (case["best"], False)
    assert sum(odds.dealer.values()) == pytest.approx(1)
    natural = None if case["given_no_natural"] else pytest.approx(case["dealer_natural"])
    assert odds.dealer.get("blackjack") == natural
    if early := case.get("before_peek"):
        values = {choice: early[choice] for choice in ("surrender", "play_on")}
        assert odds.before_peek == pytest.approx(values, abs=1e-8)
    else:
        assert odds.before_peek is None
    if "split_two_hands" in case:
        two_hands = hand_odds(*question, replace(rules, max_hands=2))
        assert two_hands.ev["split"] == pytest.approx(case["split_two_hands"], abs=1e-8)


@pytest.mark.parametrize(
    ("key", "edge"),
    [
        ("strip", 1.975),
        ("high-limit", 0.261),
        ("double-deck", 0.380),
        ("reno", 0.428),
        ("atlantic-city", 0.355),
        ("europe", 0.617),
        ("macau", 0.162),
    ],
)
def test_the_edges_of_the_worlds_tables(key, edge):
    assert round(house_edge_percent(WORLD[key]), 3) == edge


def test_a_continuous_shuffler_forgets_what_was_seen():
    rules = Rules(continuous=True)
    assert house_edge_percent(rules, "5 5 5 5") == house_edge_percent(Rules())


def test_with_no_hole_card_the_chart_risks_less_against_a_ten_or_ace():
    chart = basic_strategy(WORLD["europe"])
    assert " ".join(chart.row("hard", 11)) == "Dh Dh Dh Dh Dh Dh Dh Dh H H"
    assert " ".join(chart.row("pair", 8)) == "P P P P P P P P H H"
    assert " ".join(chart.row("pair", 1)) == "P P P P P P P P P H"
    assert " ".join(chart.row("soft", 18)) == "S S S S S S S H H H"


def test_the_chart_answers_early_surrender_and_then_plays_on():
    chart = basic_strategy(replace(EARLY, surrender=True))
    assert " ".join(chart.row("hard", 7)) == "H H H H H H H H H Rh"
    assert " ".join(chart.row("hard", 17)) == "S S S S S S S S S Rs"
    answers = [chart.play(hand, "A", QUESTION) for hand in ("4 3", "5 3", "8 8", "A K")]
    assert answers == ["surrender", "decline", "surrender", "decline"]
    assert [chart.play(hand, "A") for hand in ("4 3", "10 6")] == ["hit", "surrender"]
    assert chart.play("10 6", "A", (Action.INSURE, Action.DECLINE)) == "decline"


def test_advice_on_early_surrender_as_a_question_of_its_own():
    advice = advice_on(position_at(dealt(EARLY, "4 A 3 9").view))
    assert advice.odds.ev == pytest.approx({"surrender": -0.5, "decline": -0.528358756})
    assert (advice.odds.best, advice.by_the_chart) == ("surrender", "surrender")
    assert advice.short_by(Action.DECLINE) == pytest.approx(0.028358756)
    assert advice.why() == (
        "Counting the dealer's 31% chance of blackjack,"
        " playing on loses 53% of the bet on average; surrendering, only half."
    )


def test_playing_on_keeps_the_offer_of_insurance():
    rules, seen = replace(EARLY, decks=1), "2 3 4 5 " * 4
    insured = hand_odds("10 6", "A", replace(rules, insurance=True), seen)
    plain = hand_odds("10 6", "A", rules, seen)
    assert insured.insurance > 0
    assert insured.before_peek["play_on"] == plain.before_peek["play_on"] + insured.insurance


def test_with_no_hole_card_a_sure_blackjack_is_a_fair_question():
    seen = "A A A 2 2" + " 3 4 5 6 7 8 9" * 4
    for hole, loss in (("enhc", -2), ("obo", -1)):
        odds = hand_odds("2 2", "A", Rules(hole=hole), seen)
        assert odds.ev == pytest.approx(
            {"stand": -1, "hit": -1, "surrender": -1, "double": loss, "split": loss}
        )


@pytest.mark.parametrize(
    ("rules", "hand", "dealer", "why"),
    [
        (
            ENHC,
            "6 5",
            "10",
            "blackjack 8% of the time and would take the extra bet too, so hitting",
        ),
        (ENHC, "8 8", "10", "so hitting beats splitting."),
        (ENHC, "A A", "A", "blackjack 31% of the time and would take the extra bet too"),
        (ENHC, "6 4", "10", "One more card does not make you the favourite"),
        (ENHC, "6 5", "6", "One more card leaves you the favourite"),
        (ENHC, "A K", "10", "Standing wins 93% of the time"),
        (OBO, "6 5", "10", "Barring a dealer's blackjack, which takes only your first bet"),
        (
            replace(ENHC, surrender=True),
            "10 6",
            "10",
            "57% of the bet on average; surrendering, 54%",
        ),
        (replace(ENHC, early_surrender="ten"), "8 8", "10", "saves half the bet even from that"),
        (WORLD["macau"], "10 4", "10", "surrendering saves half the bet even from that"),
        (WORLD["macau"], "10 6", "10", "57% of the bet on average; surrendering, only half"),
    ],
)
def test_the_reason_names_the_dealers_blackjack_only_where_it_matters(rules, hand, dealer, why):
    assert why in advice_on(position_of(hand, dealer, rules)).why()


@pytest.mark.parametrize(("rules", "losses"), [(ENHC, [-1, -1]), (OBO, [-1, 0])])
def test_each_split_hand_is_valued_as_the_table_settles_it(rules, losses):
    table, values = dealt(rules, "9 10 9 8 7 A"), []
    table.act(Action.SPLIT)
    while table.legal_actions:
        only_aces = position_at(table.view)._replace(unseen=(20, *[0] * 9), discards=(0,) * 10)
        values.append(finish(odds_steps(only_aces)).ev["stand"])
        table.act(Action.STAND)
    assert values == losses == [hand.net.sign for hand in table.view.hands]


def test_the_other_spot_is_seen_but_is_no_split():
    table = dealt(replace(PLAIN, spots=2, max_hands=2), "8 5 6 8 4 10")
    assert advise(table.view) == hand_odds("8 8", "6", table.rules, seen="5 4")


def test_the_other_seats_cards_are_seen():
    rules = replace(PLAIN, others=2)
    table = Table(rules, Shoe.stacked("10 9 2 6 K 7 3 10"), chart=column(PLAIN, 6))
    table.deal()
    assert advise(table.view) == hand_odds("9 7", "6", rules, seen="10 K 2 3")


@pytest.mark.parametrize("hole", ["peek", "enhc", "obo"])
def test_advice_is_sound_at_a_full_table_with_every_rule(hole):
    rules = Rules(
        decks=2,
        penetration=100,
        hole=hole,
        early_surrender="ten",
        insurance=True,
        resplit_aces=True,
        hit_split_aces=hole == "obo",
        spots=2,
        others=2,
    )
    random, chart = Random(1), basic_strategy(rules)
    table = Table(rules, seeded_shoe(2), Chips(10**6), chart)
    for _ in range(40):
        table.deal()
        while legal := table.legal_actions:
            position = position_at(table.view)
            advice = Advice.of(position, finish(odds_steps(position)), chart)
            assert set(advice.odds.ev) == set(legal) and advice.by_the_chart in legal
            assert Action.INSURE in legal or sum(advice.odds.dealer.values()) == pytest.approx(1)
            assert len(advice.why()) <= 120, advice.why()
            table.act(Action.SPLIT if Action.SPLIT in legal else random.choice(legal))
