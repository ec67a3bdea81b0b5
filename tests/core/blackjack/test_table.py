"""The rules, with stacked cards."""

from collections import Counter
from dataclasses import replace

import pytest

from game.core import Chips, IllegalActionError, InputError, OutOfCardsError, Shoe, deck
from game.core.blackjack import CASINO, CLASSIC, OPEN_HOUSE, Action, Rules, Table, events
from game.core.blackjack.position import position_at
from game.core.blackjack.rule_words import describe
from game.core.blackjack.rules import TABLES
from game.core.blackjack.words import reason, why_not, why_not_at
from game.core.cards import spell
from game.core.shoe import snapshot
from tests.helpers import cases, seeded_shoe

ROUNDS = cases("blackjack-rounds")


def play(rules, cards, actions="", bet=10, bankroll=1000):
    table = Table(rules, Shoe.stacked(cards), Chips(bankroll))
    table.deal(Chips(bet))
    for action in actions.split():
        table.act(action)
    return table


@pytest.mark.parametrize("case", ROUNDS["rounds"], ids=lambda case: case["why"])
def test_known_rounds(case):
    view = play(TABLES[case["table"]], case["cards"], " ".join(case["actions"]), case["bet"]).view
    assert view.net == Chips(str(case["net"])) == view.bankroll - Chips(1000)
    assert len(view.seen) == case["cards_used"]
    assert view.dealer_total.value == case["dealer_total"]
    assert [hand.total.value for hand in view.hands] == case["totals"]
    assert [hand.outcome for hand in view.hands] == case["outcomes"]


@pytest.mark.parametrize("case", ROUNDS["refused"], ids=lambda case: case["why"])
def test_known_refusals(case):
    actions = " ".join(case["actions"])
    with pytest.raises(IllegalActionError):
        play(TABLES[case["table"]], case["cards"], actions, case["bet"], case["bankroll"])


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "net", "why"),
    [
        (CLASSIC, "K 9 Q T", "stand", "10", "20 beats 19"),
        (CLASSIC, "K 9 4 T Q", "hit", "-10", "Bust at 24"),
        (CLASSIC, "K 6 7 A", "stand", "0", "Tie at 17"),
        (CLASSIC, "K 9 7 T", "stand", "-10", "17 loses to 19"),
        (CLASSIC, "K 6 2 T 9", "stand", "10", "Dealer busts at 25"),
        (CLASSIC, "5 A 6 K", "", "-10", "Dealer has blackjack"),
        (CLASSIC, "5 9 6 T K", "hit", "10", "21 beats 19"),
        (CLASSIC, "K 9 2 T Q", "double", "-20", "Bust at 22"),
        (CLASSIC, "K 9 6 T", "surrender", "-5", "Surrendered for half the bet"),
        (CASINO, "A A K Q", "insure", "10", "Both have blackjack"),
        (CASINO, "A A K 9", "insure", "10", "Blackjack pays 3 to 2"),
        (CASINO, "A A K 9", "decline", "15", "Blackjack pays 3 to 2"),
        (replace(CASINO, pays="6:5"), "A 9 K 9", "", "12", "Blackjack pays 6 to 5"),
        (OPEN_HOUSE, "A A K Q", "stand", "0", "Tie: the house wins"),
        (OPEN_HOUSE, "A 9 K Q 5", "hit stand", "0", "16 loses to 19"),
    ],
)
def test_results_and_their_reasons(rules, cards, actions, net, why):
    view = play(rules, cards, actions).view
    assert (view.net, reason(view, view.hand)) == (Chips(net), why)


def test_a_resplit_hand_comes_straight_after_the_one_in_play():
    view = play(CASINO, "8s 6s 8h Ts 8d 2c", "split split").view
    assert [spell(hand.cards) for hand in view.hands] == ["8s 2c", "8d", "8h"]


def test_split_aces_get_one_card_and_no_second_split():
    view = play(CASINO, "As 9s Ah Ts Ad 5c", "split").view
    assert [spell(hand.cards) for hand in view.hands] == ["As Ad", "Ah 5c"]
    assert view.legal == ()


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "bankroll", "action", "why"),
    [
        (CLASSIC, "K 6 Q T", "", 1000, Action.SPLIT, ""),
        (CLASSIC, "K 6 9 T", "", 1000, Action.SPLIT, "equal value"),
        (CLASSIC, "8 6 8 T", "", 19, Action.SPLIT, "You need 1 more chip to split"),
        (CLASSIC, "8 6 3 T", "", 13, Action.DOUBLE, "You need 7 more chips to double"),
        (CLASSIC, "8 6 3 T", "", "19.50", Action.DOUBLE, "0.50 more chips"),
        (CLASSIC, "2 6 3 T 4", "hit", 1000, Action.DOUBLE, "first two cards"),
        (CLASSIC, "8 6 8 T 3", "split", 1000, Action.SURRENDER, "first decision"),
        (Rules(max_hands=2), "8 6 8 T 8", "split", 1000, Action.SPLIT, "2 hands at most"),
        (Rules(double_after_split=False), "8 6 8 T 3", "split", 99, Action.DOUBLE, "after a split"),
        (CASINO, "8 A 8 T", "", 1000, Action.HIT, "Wait"),
    ],
)
def test_why_an_action_is_off(rules, cards, actions, bankroll, action, why):
    view = play(rules, cards, actions, bankroll=bankroll).view
    assert (action in view.legal) == (not why)
    assert why in why_not(view, action)
    if "more chip" not in why:
        assert why_not_at(position_at(view), action) == why_not(view, action)


def test_insurance_needs_half_the_bet():
    assert Action.INSURE in play(CASINO, "9 A 9 7", bankroll=15).legal_actions
    assert Action.INSURE not in play(CASINO, "9 A 9 7", bankroll="14.99").legal_actions


@pytest.mark.parametrize("bet", [0, -5, 501, "2.50"])
def test_bad_bets(bet):
    with pytest.raises(IllegalActionError, match="whole chips from 1 to 500"):
        play(CLASSIC, "K 9 Q T", bet=bet)


def test_nothing_gives_the_hole_card_away():
    tables = [Table(CLASSIC, Shoe.stacked(f"9s Ts 7h {hole}")) for hole in ("2c", "Kd")]
    assert tables[0].deal() == tables[1].deal()
    assert tables[0].view == tables[1].view


@pytest.mark.parametrize("left", [0, 1, 2, 3, 4])
def test_open_house_at_the_end_of_the_deck(left):
    """With four left the deal takes them all, and the hit finds none."""
    shoe = seeded_shoe()
    for _ in range(52 - left):
        shoe.draw()
    last_cards = snapshot(shoe).cards[52 - left :]
    table = Table(OPEN_HOUSE, shoe)

    happened = table.deal() + table.act(Action.HIT)

    kinds = [type(e) for e in happened if isinstance(e, events.CardDealt | events.ShoeShuffled)]
    assert kinds.index(events.ShoeShuffled) == left
    assert kinds.count(events.ShoeShuffled) == 1
    assert shoe.on_table[:left] == last_cards
    assert (len(table.view.hand.cards), len(table.view.dealer_cards), len(shoe)) == (3, 2, 47)
    assert Counter(snapshot(shoe).cards) == Counter(deck())


@pytest.mark.parametrize(("rules", "limit"), [(CLASSIC, 20), (CASINO, 78)])
def test_a_shuffle_is_due_just_under_the_limit(rules, limit):
    shoe = seeded_shoe(rules.decks)
    table = Table(rules, shoe)
    while len(shoe) > limit:
        shoe.draw()
    assert not table.shuffle_due
    shoe.draw()
    assert table.deal()[0] == events.ShoeShuffled(52 * rules.decks, "local")


@pytest.mark.parametrize(
    ("cards", "actions", "move"),
    [("8 6 8 T 3 2", "split hit", "hit"), ("K 6 9 T", "", "stand"), ("K 9 Q T 2", "stand", None)],
)
def test_running_out_of_stacked_cards_changes_nothing(cards, actions, move):
    table = play(CLASSIC, cards, actions)
    before = table.view
    with pytest.raises(OutOfCardsError):
        table.act(move) if move else table.deal()
    assert table.view == before


@pytest.mark.parametrize(
    "make",
    [
        lambda: Rules(decks=9),
        lambda: Rules(pays="7:5"),
        lambda: replace(OPEN_HOUSE, surrender=True),
        lambda: play(CLASSIC, "K 9 Q T", "fold"),
        lambda: play(CLASSIC, "K 9 Q T", bankroll=-1),
        lambda: Table(CLASSIC, seeded_shoe()).deal(10),
    ],
)
def test_malformed_input_is_a_different_error_from_an_illegal_move(make):
    with pytest.raises(InputError):
        make()


def test_a_tables_text_follows_its_rules():
    text = str(describe(Rules(decks=3, pays="6:5", max_hands=2, surrender=False)))
    assert all(fact in text for fact in ("3 decks", "6 to 5", "2 hands", "under 24 cards"))
    assert "surrender" not in text
    assert "The house wins" in str(describe(OPEN_HOUSE))
