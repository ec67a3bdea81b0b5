"""The rules of the world's tables, and more seats than one, with stacked cards."""

from dataclasses import replace

import pytest

from game.core import Chips, IllegalActionError, InputError, OutOfCardsError, Shoe
from game.core.blackjack import CASINO, CLASSIC, OPEN_HOUSE, Action, Rules, Table, events
from game.core.blackjack.rule_words import describe, highlights
from game.core.blackjack.rules import WORLD, alone, most_others
from game.core.blackjack.words import reason, summary, why_not
from game.core.cards import spell
from game.core.notation import spell_ranks
from game.core.odds import basic_strategy
from tests.helpers import seeded_shoe

ENHC, OBO = {"hole": "enhc"}, {"hole": "obo"}
EARLY, EARLY_TEN = {"early_surrender": "any"}, {"early_surrender": "ten"}
NO_LATE = {"surrender": False}
TWO = {"spots": 2}


def play(changes, cards, actions="", bankroll=1000):
    rules = replace(CASINO, **changes)
    chart = basic_strategy(CASINO) if rules.others else None
    table = Table(rules, Shoe.stacked(cards), Chips(bankroll), chart)
    table.deal(Chips(10))
    for action in actions.split():
        table.act(action)
    return table


@pytest.mark.parametrize(
    ("changes", "cards", "actions", "legal"),
    [
        ({"double_on": "9-11"}, "5 6 4 9", "", "hit stand double surrender"),
        ({"double_on": "9-11"}, "A 6 8 9", "", "hit stand surrender"),
        ({"double_on": "9-11"}, "7 6 5 9", "", "hit stand surrender"),
        ({"double_on": "10-11"}, "5 6 4 9", "", "hit stand surrender"),
        ({"double_on": "10-11"}, "7 6 7 9 2", "split", "hit stand"),
        ({"double_on": "10-11"}, "7 6 7 9 4", "split", "hit stand double"),
        ({"resplit_aces": True}, "A 6 A 9 A", "split", "stand split"),
        ({"hit_split_aces": True}, "A 6 A 9 A", "split", "hit stand double"),
        ({"hit_split_aces": True, "double_after_split": False}, "A 6 A 9 5", "split", "hit stand"),
        (
            {"hit_split_aces": True, "resplit_aces": True},
            "A 6 A 9 A",
            "split",
            "hit stand double split",
        ),
        (EARLY, "T A 6 K", "", "surrender decline"),
        (EARLY, "T A 6 9", "decline", "insure decline"),
        (EARLY, "A A K 9", "", "insure decline"),
        (EARLY, "T T 6 9", "decline", "hit stand double surrender"),
        (EARLY | NO_LATE, "T T 6 9", "decline", "hit stand double"),
        (EARLY | NO_LATE, "T 9 6 9", "", "hit stand double surrender"),
        (EARLY_TEN, "T A 6 9", "", "insure decline"),
        (EARLY_TEN | NO_LATE, "T A 6 9", "decline", "hit stand double"),
        (EARLY_TEN | NO_LATE | OBO, "T T 6", "", "hit stand double surrender"),
        (EARLY_TEN | NO_LATE | OBO, "T A 6", "decline", "hit stand double"),
        (TWO, "8 T 6 8 6 9 T T", "split stand stand", "hit stand double surrender"),
        (
            TWO | {"max_hands": 2},
            "8 9 6 8 9 T T T",
            "split stand stand",
            "hit stand double split surrender",
        ),
    ],
)
def test_what_is_legal(changes, cards, actions, legal):
    view = play(changes, cards, actions).view
    assert " ".join(view.legal) == legal
    assert all(bool(why_not(view, action)) != (action in view.legal) for action in Action)


@pytest.mark.parametrize(
    ("changes", "cards", "actions", "outcomes", "net"),
    [
        ({"pays": "1:1"}, "A 9 K 9", "", "blackjack", 10),
        ({"pays": "2:1"}, "A 9 K 9", "", "blackjack", 20),
        ({"resplit_aces": True}, "A 9 A 9 A K 9 2", "split split", "win win lose", 10),
        ({"resplit_aces": True, "max_hands": 2}, "A 9 A 9 A A", "split", "lose lose", -20),
        ({"hit_split_aces": True}, "A 9 A 9 5 4 K", "split double", "win win", 30),
        # With no hole card the deal is three cards, and the dealer's second always comes.
        (ENHC, "A 9 K 2", "", "blackjack", 15),
        (ENHC, "A T K A", "", "push", 0),
        (ENHC, "T 6 6 K 2", "hit", "bust", -10),
        (ENHC, "T 6 9 2 T", "stand", "win", 10),
        (ENHC, "6 T 5 K A", "double", "lose", -20),
        (ENHC, "8 T 8 3 K 9 A", "split double stand", "lose lose", -30),
        (ENHC, "T T 6 A", "surrender", "lose", -10),
        (ENHC, "T T 6 5", "surrender", "surrender", -5),
        (ENHC, "T A 9 K", "insure stand", "lose", 0),
        (ENHC, "T A 9 7", "insure stand", "win", 5),
        (ENHC, "A A K K", "insure", "push", 10),
        (ENHC, "T A 6 9 K", "insure hit", "bust", 0),
        (ENHC | EARLY_TEN, "T T 6 A", "surrender", "surrender", -5),
        (ENHC | EARLY_TEN, "T A 6 K", "decline surrender", "lose", -10),
        (ENHC | EARLY, "T A 6 K", "decline surrender", "surrender", -5),
        (OBO, "6 T 5 K A", "double", "lose", -10),
        (OBO, "T T 2 K A", "double", "bust", -10),
        (OBO, "T T 2 K 5", "double", "bust", -20),
        (OBO, "8 T 8 3 K 9 A", "split double stand", "lose push", -10),
        (OBO, "8 T 8 7 K 7 K A", "split hit hit", "bust push", -10),
        (OBO, "8 T 8 7 K 7 K 5", "split hit hit", "bust bust", -20),
        (OBO, "8 T 8 8 T T T A", "split split stand stand stand", "lose push push", -10),
        (OBO, "A T A K K A", "split", "lose push", -10),
        (OBO, "6 T 5 K 5 6", "double", "push", 0),
        (OBO, "T T 6 A", "surrender", "lose", -10),
        (OBO, "6 A 5 K K", "insure double", "lose", 0),
        (OBO | EARLY_TEN, "T T 6 A", "surrender", "surrender", -5),
        (EARLY, "T A 6 K", "surrender", "surrender", -5),
        (EARLY, "T T 6 A", "decline", "lose", -10),
        (EARLY, "T A 6 K", "decline insure", "lose", 0),
        (TWO, "A 8 A K 8 6 T 3 4", "decline insure split stand stand", "blackjack lose lose", -10),
        (TWO, "T T A 9 9 K", "insure insure", "lose lose", 0),
        (TWO | EARLY, "T T T 6 T 9", "surrender decline stand", "surrender win", 5),
        (TWO | EARLY, "T T A 6 T K", "surrender decline insure", "surrender lose", -5),
        (TWO | OBO, "8 6 T 8 5 T T 9 A", "split stand stand double", "lose push lose", -20),
        (TWO | ENHC, "A 6 T K 5 9 A", "double", "push lose", -20),
    ],
)
def test_how_a_round_ends(changes, cards, actions, outcomes, net):
    view = play(changes, cards, actions).view
    assert " ".join(hand.outcome for hand in view.hands) == outcomes
    assert (view.net, view.bankroll, view.cards_left) == (Chips(net), Chips(1000 + net), 0)


def test_with_no_hole_card_the_second_comes_face_up_and_insurance_waits_for_it():
    table = play(ENHC, "Ts As 9s Ks", "insure")
    assert (spell(table.view.dealer), table.view.insurance_net) == ("As", None)
    _, second, insurance, *_ = table.act("stand")
    assert (second.hand, str(second.card)) == (None, "Ks")
    assert insurance == events.InsuranceSettled(Chips(10))


def test_a_natural_is_given_as_the_reason():
    view = play(OBO, "A T A K K A", "split").view
    whys = [reason(view, hand) for hand in view.hands]
    assert whys == ["Dealer has blackjack", "Dealer has blackjack: this bet comes back"]
    assert summary(play(TWO, "A T 9 K T 9", "stand").view) == "Both hands won"


def test_cards_go_round_the_seats_and_each_plays_out_in_turn():
    table = play({"others": 3, "spots": 2}, "8 T 2 3 9 6  8 T 4 5 2 T  T 9  7 K")
    view = table.view
    held = [[spell_ranks(hand.cards) for hand in seat] for seat in (view.hands, *view.others)]
    assert held == [["2 4", "3 5"], ["8 10", "8 9"], ["10 10"], ["9 2"]]
    assert len(view.seen) == 13
    table.act("stand")
    assert table.act("stand")[1] == events.ActionTaken(0, Action.DOUBLE, Chips(0), seat=2)
    assert (table.actions, table.view.net) == (("stand", "stand"), Chips(20))


def test_the_dealer_draws_for_another_players_hand():
    view = play({"others": 1}, "T T 6 T 6 T K 5", "hit").view
    assert (view.dealer_total.value, view.others[0][0].outcome, view.net) == (
        21,
        "lose",
        Chips(-10),
    )


def test_running_dry_in_another_players_hand_changes_nothing():
    table = play({"others": 2}, "T T 5 9 T T 6 T")
    before = table.view
    with pytest.raises(OutOfCardsError):
        table.act("stand")
    assert table.view == before


def test_a_chart_that_breaks_the_rules_changes_nothing():
    class Splitter:
        def play(self, *_):
            return Action.SPLIT

    table = Table(replace(CASINO, others=1), Shoe.stacked("T 5 9 6 5 9"), chart=Splitter())
    before = table.view
    with pytest.raises(IllegalActionError, match="the chart chose split"):
        table.deal()
    assert table.view == before


def test_limits_are_for_each_spot_and_the_bankroll_covers_them_all():
    table = Table(replace(WORLD["high-limit"], spots=2), seeded_shoe(6), Chips(4000))
    for bet in (24, 2001):
        with pytest.raises(IllegalActionError, match="from 25 to 2000"):
            table.deal(Chips(bet))
    with pytest.raises(IllegalActionError, match="4,002 in all"):
        table.deal(Chips(2000), {"pairs": Chips(1)})
    table.deal(Chips(2000))
    assert [hand.bet for hand in table.view.hands] == [Chips(2000)] * 2


def test_a_continuous_shuffler_takes_the_discards_back_after_every_round():
    table = Table(replace(CLASSIC, continuous=True), seeded_shoe())
    for _ in range(5):
        assert events.ShoeShuffled(52, "local") in table.deal()
        while table.legal_actions:
            table.act("stand")


def test_the_cut_card_comes_earlier_as_seats_fill_and_a_small_shoe_seats_fewer():
    assert [replace(CASINO, others=n).shuffle_below for n in range(3)] == [78, 83, 88]
    assert [most_others(Rules(decks=decks, spots=2)) for decks in (1, 2, 3)] == [0, 3, 4]
    assert (most_others(CLASSIC), most_others(OPEN_HOUSE)) == (1, 0)
    assert alone(replace(CASINO, spots=2, others=4)) == CASINO


@pytest.mark.parametrize(
    ("rules", "changes", "cause"),
    [
        (OPEN_HOUSE, ENHC, "no stakes"),
        (OPEN_HOUSE, EARLY, "cannot have early surrender"),
        (OPEN_HOUSE, {"min_bet": 5}, "cannot have a least bet"),
        (OPEN_HOUSE, {"max_bet": 1}, "cannot have a greatest bet"),
        (OPEN_HOUSE, {"others": 1}, "cannot have other players"),
        (CASINO, {"min_bet": 501}, "least bet, 501, is above the greatest, 500"),
        (CLASSIC, {"spots": 2, "others": 1}, "1-deck shoe serves 2 seats, not 3"),
    ],
)
def test_an_impossible_mix_is_refused_with_its_reason(rules, changes, cause):
    with pytest.raises(InputError, match=cause):
        replace(rules, **changes)


def test_others_need_a_chart():
    with pytest.raises(InputError, match="a chart for the other players"):
        Table(replace(CASINO, others=1), seeded_shoe(6))


def test_a_rule_with_no_effect_is_accepted_and_not_advertised():
    idle = replace(CASINO, max_hands=1, resplit_aces=True, double=False, double_on="9-11")
    assert highlights(idle) == highlights(CASINO)[:4]


def test_the_rules_are_worded():
    macau = dict(describe(replace(WORLD["macau"], others=2)))
    assert "counting cards is useless" in macau["Shoe"]
    assert "only your first bet" in macau["Dealer"]
    assert "but an ace" in macau["Surrender"]
    assert macau["Seats"] == "You play one spot, beside 2 other players."
    assert highlights(WORLD["europe"])[4:] == [
        "No hole card",
        "Double on 9 to 11",
        "Double after split",
        "Bets 5 to 500",
    ]
