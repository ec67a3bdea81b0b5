import pytest

from game.core.errors import IllegalActionError
from game.core.poker import Category
from game.core.tower.cards import HIDDEN, Gild
from game.core.tower.engine import moves, odds
from game.core.tower.engine.scoring import GILDING
from game.core.tower.engine.table import MOST_INTEREST, PRIZES, SAVINGS_A_COIN
from game.core.tower.ranking import pay
from game.core.tower.state import EventKind, Phase, seen
from game.core.tower.tower_rules import USUAL
from tests.tower_helpers import after, dealing, played, stacked

BOARD = "2c 4d 7h Js"
WIN, LOSS, TIE = "Ks 9d / T 7", "Ks 9d / T T", "Ks 9d / T 9"
PAIR = pay(Category.PAIR, 1).mult


def table(*rounds, **fields):
    return stacked(BOARD, dealing(*rounds), **{"hands_left": 8, "swaps_left": 5} | fields)


def spelt(cards):
    return " ".join(map(str, cards))


def results(run):
    return [(hand.outcome, hand.score) for hand in run.play.hands]


def assert_refused(run, move, why):
    assert move not in moves.legal(run)
    with pytest.raises(IllegalActionError, match=why):
        moves.play(run, move)


@pytest.mark.parametrize(
    ("cards", "text", "outcome", "score", "hands_used"),
    [
        (WIN, "deal stand", "win", 19, 1),
        ("Jh 9d / T 7", "deal stand", "win", 19 * PAIR, 1),
        (LOSS, "deal stand", "lose", 0, 1),
        (TIE, "deal stand", "push", 0, 0),
        ("Ks 9d / T 7 / 3", "deal hit", "bust", 0, 1),
        ("Ks 3d / T 6 / 6", "deal stand", "win", 13, 1),
        ("Ks 8d / 6 A / 4", "deal stand", "win", 18, 1),  # the dealer stands on soft 17
        ("Ks Ad / T 9", "deal", "blackjack", 31, 1),
        ("Ks Ad / A K", "deal", "push", 0, 0),
        ("Ks 9d / A K", "deal", "lose", 0, 1),
        ("Ks 9d / K A", "deal", "lose", 0, 1),
        ("5s 6d / T 7 / Kc", "deal double", "win", 42, 2),
        ("5s 6d / T 7 / 2", "deal double", "lose", 0, 2),
        ("5s 6d / T 7 / 6", "deal double", "push", 0, 0),
        ("Ks 6d / T 7 / Q", "deal double", "bust", 0, 2),
    ],
)
def test_how_a_hand_ends(cards, text, outcome, score, hands_used):
    run = after(table(cards), text)
    assert results(run) == [(outcome, score)]
    assert (run.play.score, run.play.hands_left) == (score, 8 - hands_used)
    assert moves.legal(run) == ["deal"] and spelt(run.play.board) == BOARD


@pytest.mark.parametrize(("cards", "text"), [("K A / T 2", "deal"), ("K 9 / T 2 / 5", "deal hit")])
def test_the_dealer_does_not_draw_to_a_hand_that_is_decided(cards, text):
    assert len(after(table(cards), text).play.dealer) == 2


@pytest.mark.parametrize(("up", "peeks"), [("A", True), ("Q", True), ("9", False)])
def test_the_dealer_peeks_under_an_ace_or_a_ten(up, peeks):
    _, events = played(table(f"K 9 / {up} 7"), "deal")
    assert (EventKind.PEEKED in [event.what for event in events]) == peeks


def test_there_is_no_insurance_or_surrender():
    run = after(table("K 6 / A 7", swaps_left=0), "deal")
    assert moves.legal(run) == ["hit", "stand", "double"]
    assert_refused(run, "surrender", "choose hit, stand, double")


def test_a_swap_trades_places_and_the_board_keeps_it():
    run = after(table("Ks 7d / T 7", WIN), "deal swap:2:4")
    assert (spelt(run.play.hands[0].cards), spelt(run.play.board)) == ("Ks Js", "2c 4d 7h 7d")
    run = after(run, "stand deal stand")
    assert (run.play.score, run.play.swaps_left) == ((20 + 19) * PAIR, 4)


def test_a_swap_may_not_bust_you_or_be_one_too_many():
    run = after(table("Ks 3d / T 7 / 5c", swaps_left=1), "deal hit")
    assert_refused(run, "swap:2:4", "would bust you at 25")
    assert_refused(after(run, "swap:1:1"), "swap:1:1", "no swaps left")


@pytest.mark.parametrize("move", ["swap", "swap:1", "swap:0:1", "swap:3:1", "swap:1:5", "swap:a:1"])
def test_a_swap_of_no_such_cards_says_which_there_are(move):
    assert_refused(after(table(WIN), "deal"), move, "from swap:1:1 to swap:2:4")


def test_a_21_waits_only_while_a_swap_is_legal():
    cards = "Ks 5d / T 7 / 6c"
    waiting = after(table(cards), "deal hit")
    assert {move.split(":")[0] for move in moves.legal(waiting)} == {"stand", "swap"}
    assert_refused(waiting, "hit", "you have 21")
    assert "hit" in moves.legal(after(waiting, "swap:1:1"))
    assert results(after(table(cards, swaps_left=0), "deal hit")) == [("win", 21)]
    every_swap_busts = stacked("8 9 Q K", dealing("7 7 / T 7 / 7"))
    assert after(every_swap_busts, "deal hit").play.hands[0].outcome == "win"


def test_an_ace_and_a_ten_by_a_swap_or_a_split_is_no_blackjack():
    assert results(after(table("As 5d / T 7"), "deal swap:2:4 stand")) == [("win", 21)]
    split = after(table("As Ad / T 7 / Kc 3c 5h"), "deal split stand hit stand")
    assert [hand.outcome for hand in split.play.hands] == ["win", "win"]


def test_each_half_of_a_split_scores_with_the_board_as_it_lay_when_it_stood():
    run = after(table("9s 9d / T 7 / Jd Kc"), "deal split stand swap:2:4 stand")
    assert results(run) == [("win", 19 * PAIR), ("win", 19)]
    assert run.play.hands_left == 6


def test_a_half_may_double_or_bust_alone():
    run = after(table("5s 5d / T 7 / 6c Kc Qh Td"), "deal split double hit")
    assert (results(run), run.play.hands_left) == ([("win", 42), ("bust", 0)], 5)


def test_what_a_double_and_a_split_need():
    last = after(table("8 8 / T 7", hands_left=1), "deal")
    assert_refused(last, "double", "none to spare")
    assert_refused(last, "split", "none to spare")
    assert_refused(after(table("2 3 / T 7 / 2"), "deal hit"), "double", "only on two cards")
    assert_refused(after(table(WIN), "deal"), "split", "equal value")
    four = after(table("8 8 / T 7 / 8 8 8"), "deal split split split")
    assert_refused(four, "split", "4 hands at most")


def test_only_three_pushes_are_given_back():
    run, left = table(*[TIE] * 5), []
    for _ in range(5):
        run = after(run, "deal stand")
        left.append(run.play.hands_left)
    assert left == [8, 8, 8, 7, 6]


def test_a_push_on_the_last_hand_keeps_the_table_going():
    assert moves.legal(after(table(TIE, hands_left=1), "deal stand")) == ["deal"]


def test_the_best_paying_hand_counts_though_it_is_the_lower():
    run = table("Jh 7d / T 6 / T", levels=(1, 9, *[1] * 8))
    points, mult = pay(Category.PAIR, 9)
    assert odds.preview(seen(after(run, "deal"))).poker is Category.PAIR
    assert results(after(run, "deal stand")) == [("win", (17 + points) * mult)]


def test_gilded_cards_give_from_the_hand_and_the_board_but_not_for_the_dealer():
    run = table(WIN)
    (first, *board), (mine, theirs, *pile) = run.play.board, run.play.pile
    play = run.play._replace(
        board=(first._replace(gild=Gild.MULT), *board),
        pile=(mine._replace(gild=Gild.POINTS), theirs._replace(gild=Gild.POINTS), *pile),
    )
    score = (19 + GILDING[Gild.POINTS].amount) * (100 + GILDING[Gild.MULT].amount) // 100
    assert results(after(run._replace(play=play), "deal stand")) == [("win", score)]


def test_the_best_hand_of_the_run_is_kept():
    run = after(table(WIN, "Jh 9d / T 7", WIN), "deal stand " * 3)
    assert (spelt(run.best_hand.cards), spelt(run.best_hand.board)) == ("Jh 9d", BOARD)


@pytest.mark.parametrize(
    ("savings", "interest"),
    [(SAVINGS_A_COIN - 1, 0), (2 * SAVINGS_A_COIN, 2), (999, MOST_INTEREST)],
)
def test_the_table_ends_and_pays_as_soon_as_its_target_is_met(savings, interest):
    assert after(table(WIN, target=20), "deal stand").phase is Phase.TABLE
    run = after(table(WIN, target=19, coins=savings), "deal stand")
    lines = {"Table": PRIZES[0], "Hands left": 7} | ({"Interest": interest} if interest else {})
    assert (run.phase, run.tables_cleared, dict(run.shop.earned)) == (Phase.SHOP, 1, lines)
    assert run.coins == savings + sum(lines.values())


def test_the_last_hand_can_clear_the_table():
    run = after(table(WIN, target=19, hands_left=1), "deal stand next")
    assert (run.lives, run.table, run.attempt) == (USUAL.lives, 2, 1)


def test_running_out_of_hands_costs_a_life_pays_nothing_and_the_table_is_tried_again():
    run = after(table(WIN, hands_left=1, coins=20, lives=2), "deal stand")
    assert (run.phase, run.lives, run.coins, run.shop.earned) == (Phase.SHOP, 1, 20, ())
    run = after(run, "next")
    assert (run.floor, run.table, run.attempt, run.tables_cleared) == (1, 1, 2, 0)
    assert (run.play.score, run.play.hands_left) == (0, USUAL.hands)


def test_the_last_life_ends_the_run():
    run = after(table(LOSS, hands_left=1, lives=1), "deal stand")
    assert (run.phase, moves.legal(run), run.has_won) == (Phase.LOST, [], False)
    assert_refused(run, "deal", "the run is over")


def test_an_empty_pile_turns_the_hole_card_up_and_takes_back_the_discards():
    run = after(table("2s 3s / Tc 7c", rest="", discards="4h 5h 6h"), "deal")
    assert seen(run).play.face_down == (HIDDEN,)
    run, events = played(run, "hit")
    assert [event.what.name for event in events] == ["REVEALED", "SHUFFLED", "DEALT", "OFFERED"]
    assert (spelt(run.play.dealer), run.play.discards) == ("Tc 7c", ())
    assert spelt(sorted(run.play.pile + run.play.hands[0].cards[2:])) == "4h 5h 6h"


def test_with_every_card_on_the_table_nobody_draws():
    run = after(table("2s 3s / 2h 2d", rest=""), "deal")
    assert_refused(run, "hit", "every card is on the table")
    assert after(run, "stand").play.hands[0].outcome == "win"
