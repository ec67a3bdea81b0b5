"""The duel's rules, with stacked cards."""

import pytest

from game.core import IllegalActionError
from game.core.poker import Category
from game.core.tower.content.climb import MOST_TICKS
from game.core.tower.engine import moves, scoring
from game.core.tower.engine.sources import rules_of
from game.core.tower.engine.turn import TIRING_HAND, EventKind
from game.core.tower.state import Phase
from game.core.tower.tower_rules import USUAL
from tests.tower_helpers import after, dealing, names, played, stacked

BOARD, DRAW = "7h 7c Kd 4s", "8h 7c Jd 4s"
WIN, LOSS, TIE = "Qs 9h / 9s 8d", "Qd 6h / Ts Td", "Jc 9c / Th 9d"


def result(board, cards, play, **fields):
    run = after(stacked(board, dealing(cards), **fields), f"deal {play}")
    return run.play.score, 50 - run.nerve


@pytest.mark.parametrize(
    ("board", "cards", "play", "expected"),
    [
        (BOARD, WIN, "stand", (57, 0)),
        (BOARD, "Ks 7d / 9s 7s / Qc", "stand", (17 * 18, 0)),
        (BOARD, LOSS, "stand", (0, 4)),
        (BOARD, f"{LOSS} / Jc", "hit", (0, 4)),
        (BOARD, "As Qh / Ad Jc", "stand", (0, 0)),  # nobody peeks, and 21 is only 21
        (BOARD, "Qs 8h / As 6d / 4c", "stand", (54, 0)),  # he stands on soft 17
        (DRAW, "Ts 9h / Td 9d", "stand", (19 * 14, 0)),  # a straight wins a tie
        (DRAW, "Ts 9h / Td Qd", "stand", (0, 2)),  # and halves a loss
        (BOARD, "6s 3h / 9s 8d / Qs", "double", (114, 0)),
        (BOARD, "6s 3h / 9s 8d / 2s", "double", (0, 8)),
        (BOARD, "8s 8h / 9s 8d / Qs 2c", "split stand stand", (18 * 5, 4)),
        (BOARD, "Qs 6h / Ts Td / 9c", "steal:2 stand", (120, 0)),
        (BOARD, "Qs 9h / 6s Td / Ac", "plant:1 stand", (120, 0)),
        (BOARD, "Qs 6h / Ts 5d / 9c", "swap:2:3 stand", (60, 0)),  # no sting from the board
    ],
)
def test_what_a_hand_wins_and_loses(board, cards, play, expected):
    assert result(board, cards, play) == expected


def test_the_loss_rises_with_each_hand_up_to_a_cap():
    losses = [result(BOARD, LOSS, "stand", dealt=n)[1] for n in (0, 1, MOST_TICKS, 30)]
    assert losses == [4, 5, 4 + MOST_TICKS, 4 + MOST_TICKS]


def test_last_call_doubles_every_win_from_its_hand_on():
    wins = [
        result(BOARD, WIN, "stand", dealt=hand - 1)[0] for hand in range(1, USUAL.last_call + 2)
    ]
    assert wins == [57] * (USUAL.last_call - 1) + [114] * 2


def test_no_deal_takes_a_healthy_player_out():
    worst = {"dealt": 9, "floor": 6, "inks": {"Ts": "glass"}}
    cards, play = "2s 2h / Ts Td / 3s 3h 2c 2d", "split double double"
    assert result("9h 6c Kd Js", cards, play, **worst) == (0, USUAL.most_loss)


def test_a_tie_doubles_the_next_win_and_never_a_loss():
    run = after(stacked(BOARD, dealing(TIE, LOSS, WIN, "Js 9d / 8s 9c")), "deal stand " * 4)
    assert (run.play.score, run.nerve) == (114 + 57, 45)


def test_a_swap_comes_with_each_hand_and_three_can_be_saved():
    run, saved = stacked(BOARD, dealing(*[TIE] * 4)), []
    for _ in range(4):
        run = after(run, "deal stand")
        saved.append(run.play.swaps_left)
    assert saved == [1, 2, 3, 3]


def test_on_the_top_floors_a_steal_costs_two_swaps_and_the_white_glove_pays_one():
    def left(floor, charms=()):
        run = stacked(BOARD, dealing(LOSS), charms, floor=floor, swaps_left=2)
        return after(run, "deal steal:1").play.swaps_left

    assert [left(3), left(4), left(4, ["white-glove"])] == [2, 1, 2]
    dealt = after(stacked(BOARD, dealing(LOSS), floor=4), "deal")
    assert moves.why_not(dealt, "steal:1") == "Up here a steal costs 2 swaps"


def test_a_plant_shows_the_hole_card_and_waits_for_whoever_draws_next():
    run = after(stacked(BOARD, dealing("Qs 9h / 9s 8d / Ac")), "deal plant:1")
    assert (names(run.play.hands[0].cards), names(run.play.showing)) == ("Ac 9h", "9s 8d")
    assert names(run.play.pile[: run.play.shown]) == "Qs"
    assert names(after(run, "stand deal").play.hands[0].cards[:1]) == "Qs"


def test_a_small_win_builds_the_board_and_a_big_one_cashes_it():
    small = stacked(BOARD, dealing("7d As / 9s 8d"))
    assert names(after(small, "deal stand leave:1:4 deal").play.board) == "7h 7c Kd 7d"
    assert names(after(small, "deal stand deal").play.board) == BOARD
    big = after(stacked(DRAW, dealing("Ts 9h / 9s 8d / 2c 3c 4c 5c")), "deal stand")
    assert moves.legal(big) == ["deal"]
    assert names(after(big, "deal").play.board) == "2c 3c 4c 5c"


def test_the_board_lasts_for_the_floor():
    run = stacked(BOARD, dealing(WIN), target=10, table=2)
    assert names(after(run, "deal stand next").play.board) == BOARD
    run = stacked(BOARD, dealing(WIN), opponent="auditor", target=10, stage=1)
    assert names(after(run, "deal stand next door:2", honest=True).play.board) != BOARD


def test_he_folds_a_sliver_and_overkill_pays():
    def earned(target):
        run = after(stacked(BOARD, dealing(WIN), target=target), "deal stand")
        return run.shop and dict(run.shop.earned)

    assert [earned(target) for target in (64, 63, 38, 5)] == [
        *(None, {"Table": 3}),
        *({"Table": 3, "Overkill": 2}, {"Table": 3, "Overkill": 4}),
    ]


def test_the_run_ends_with_your_nerve():
    run = after(stacked(BOARD, dealing(LOSS), nerve=3), "deal stand")
    assert (run.phase, moves.legal(run)) == (Phase.LOST, [])


def test_a_soft_21_may_hit_and_a_bust_waits_for_a_trick_that_could_undo_it():
    assert "hit" in moves.legal(after(stacked(BOARD, dealing("As Qh / 9s 8d")), "deal"))
    run = after(stacked(BOARD, dealing("Qs 2h / 9s 8d / 9c 5d"), tricks=["burn"]), "deal hit")
    assert "hit" not in moves.legal(run)
    run = after(stacked(BOARD, dealing("Qs 2h / 9s 8d / 5c 9c"), tricks=["burn"]), "deal hit hit")
    assert moves.legal(run) == ["stand", "use:1:1", "use:1:3", "use:1:4"]
    assert after(run, "stand").play.hands[0].outcome == "bust"


def test_a_studied_pair_never_outpays_a_hand_that_holds_one():
    levels = (1, 9, *[1] * 8)
    run = after(stacked(BOARD, dealing("7d As / 9s 8d"), levels=levels), "deal")
    win = scoring.win_of(scoring.facts_of(run, 0))
    assert (win.poker, win.mult) == (Category.THREE_OF_A_KIND, 3 + 8)


def test_charms_stop_paying_at_a_table_that_drags_on():
    def coins(dealt):
        return after(stacked(BOARD, dealing(LOSS), ["tip-jar"], dealt=dealt), "deal stand").coins

    assert (coins(TIRING_HAND - 1), coins(TIRING_HAND)) == (5, 4)


@pytest.mark.parametrize(
    ("play", "why"),
    [
        ("hit", "choose deal"),
        ("deal split", "one rank"),
        ("deal hit swap:3:3", "bust you at 26"),
        ("deal steal:1 steal:1", "no swaps left"),
        ("deal swap:3:1", "from swap:1:1 to swap:2:4"),
        ("deal stand:1", "write it as stand"),
        ("deal use:1", "nothing to do that with"),
        ("deal stand leave:1:1", "only after a win"),
        ("skip", "no lessons"),
    ],
)
def test_a_refused_move_says_why(play, why):
    with pytest.raises(IllegalActionError, match=why):
        after(stacked(BOARD, dealing(f"{LOSS} / 2c")), play)


def test_the_dice_cup_allows_one_swap_whatever_tricks_are_used():
    run = stacked(BOARD, dealing("6s 3h / 9s 8d / 2s"), ["dice-cup"], tricks=["palm", "peek"])
    run = after(run, "deal swap:2:4 double use:1")
    assert "swap:3:3" in moves.legal(run)
    assert moves.legal(after(run, "swap:3:3")) == ["stand", "use:2"]


def test_a_thorn_still_pricks_at_a_table_that_drags_on():
    assert result(BOARD, LOSS, "stand", dealt=20, target=1000, inks={"Td": "thorn"})[0] == 80


@pytest.mark.parametrize(
    ("fields", "move"), [({"tricks": ["slip"]}, "use:1:2"), ({"opponent": "magician"}, "stand")]
)
def test_a_hole_card_is_shown_before_it_is_discarded(fields, move):
    run, events = played(stacked(BOARD, dealing(WIN), **fields), f"deal {move}")
    (shown,) = (event for event in events if event.what is EventKind.HOLE_SHOWN)
    assert (names(shown.view.play.showing), names(run.play.discards)) == ("9s 8d", "8d")


def test_a_bosss_rule_still_explains_the_hand_that_ended_the_run():
    run = after(stacked(BOARD, dealing("Qs Qh / 9s 3d / Td"), [], "colonel", nerve=1), "deal")
    run = after(run._replace(play=run.play._replace(is_frozen=True)), "stand")
    assert (run.phase, run.play.hands[0].totals) == (Phase.LOST, (20, 22))
    assert rules_of(run).his_highest_safe == 22


@pytest.mark.parametrize(("deck", "waits"), [("house", True), ("honest", False)])
def test_a_bust_waits_only_for_a_swap_that_is_allowed(deck, waits):
    run = after(stacked(BOARD, dealing(LOSS + " / Jc"), ["eraser"], deck=deck), "deal hit")
    assert (run.play.active is not None) == waits
