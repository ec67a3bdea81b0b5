"""Each cheat, each boss's rule and each lesson, with stacked cards."""

import pytest

from game.core.tower.content.lessons import LESSONS
from game.core.tower.content.opponents import BOSSES, DEALERS
from game.core.tower.engine import moves
from game.core.tower.engine.turn import EventKind
from game.core.tower.state import Phase
from tests.tower_helpers import after, at_lesson, dealing, names, played, stacked

BOARD, DEAL = "7h 7c Kd 4s", dealing("Qs 5h / 9s 8d / 3c 2d")
CHEATS = {  # your hand, his and the board, straight after it
    "shark": ("Qs 5h", "Kd", "7h 7c 9s 4s"),
    "landlord": ("Qs 5h", "7h", "7c Kd 4s"),
    "stacker": ("Qs 5h", "9s", "7h 7c Kd"),
    "mover": ("Qs 5h", "3c", BOARD),
    "magician": ("Qs 5h", "9s Kd", "7h 7c 4s"),
    "taxman": ("Qs 4s", "9s", "7h 7c Kd 5h"),
    "bouncer": ("3c 5h", "9s", BOARD),
    "pickpocket": ("9s 5h", "Qs", BOARD),
    "collector": ("Qs 5h", "9s 4s", "7h 7c Kd"),
    "decorator": ("Qs 5h", "9s", "3c 7c Kd 4s"),
    "medium": ("Qs 5h", "9s 3c", BOARD),
    "waiter": ("Qs 5h 4s", "9s", "7h 7c Kd"),
    "barmaid": ("Qs 5h 3c", "9s", BOARD),
    "butler": ("Qs Kd", "9s", "7h 7c 4s"),
    "chef": ("7h 5h", "9s", "Qs 7c Kd 4s"),
    "barber": ("Qs 5h", "9s", BOARD),
    "governess": ("4s Kd", "9s", "7h 7c 5h Qs"),
    "detective": ("9s 4s", "Qs", "7h 7c Kd 5h"),
}
PROVOKED_BY = {"barber": "hit", "governess": "swap:2:3", "detective": "swap:2:4"}


def cheated(run, text="deal stand"):
    events = played(run, text, honest=False)[1]
    play = next(event for event in events if event.what is EventKind.CHEATED).view.play
    return names(play.hands[-1].cards), names(play.showing), names(play.board)


@pytest.mark.parametrize("dealer", DEALERS)
def test_a_dealer_cheats_when_you_stand(dealer):
    play = f"deal {PROVOKED_BY.get(dealer, '')} stand"
    assert cheated(stacked(BOARD, DEAL, opponent=dealer), play) == CHEATS[dealer]


@pytest.mark.parametrize(
    ("dealer", "cards"), [*((id, "Qs 5h") for id in PROVOKED_BY), ("barmaid", "Qs Jh")]
)
def test_some_dealers_cheat_only_if_provoked(dealer, cards):
    run = stacked(BOARD, dealing(f"{cards} / 9s 8d"), opponent=dealer)
    assert EventKind.CHEATED not in [event.what for event in played(run, "deal stand")[1]]


@pytest.mark.parametrize(
    ("dealer", "cards", "bait"),
    [
        ("shark", "Qs 6h / 9s Td / Jc", "swap:2:3"),
        ("landlord", "Qs 6h / 9s Td / Jc", "swap:2:1"),
        ("stacker", "Qs 6h / 6s Td", "swap:1:4"),
        ("mover", "Qs 6h / 9s Td / Jc", "plant:2"),
        ("magician", "Qs 6h / 9s Td / Jc", "swap:2:3"),
        ("collector", "Qs 6h / 9s Td", "swap:1:4"),
        ("decorator", "Qs 6h / 6s Td / Jc", "swap:1:1"),
        ("medium", "Qs 6h / 9s Td / Jc Kc", "plant:2"),
    ],
)
def test_a_cheat_can_be_baited_into_a_sting(dealer, cards, bait):
    run = stacked(BOARD, dealing(cards), opponent=dealer)
    assert after(run, f"deal {bait} stand", honest=False).play.hands[0].is_sting


@pytest.mark.parametrize(
    ("dealer", "cards", "bait", "mine"),
    [
        ("taxman", "Qs Jh / 9s 8d", "swap:1:4 swap:1:3", "Kd Qs"),
        ("bouncer", "Qs Jh / 9s 8d / 2c", "plant:1", "2c Qs"),
        ("pickpocket", "Qs Jh / Ts 8d", "swap:1:4", "Ts Jh"),
    ],
)
def test_a_cheat_on_your_hand_can_be_turned_to_good(dealer, cards, bait, mine):
    run = stacked(BOARD, dealing(cards), opponent=dealer, swaps_left=1)
    assert cheated(run, f"deal {bait} stand")[0] == mine


def test_he_cheats_after_a_split_and_not_after_a_bust():
    split = stacked(BOARD, dealing("8s 8h / 9s 8d / Tc Jc"), opponent="shark")
    assert cheated(split, "deal split stand stand")[1] == "Kd"
    bust = after(stacked(BOARD, dealing("Qs 5h / 9s 8d / Jc"), opponent="shark"), "deal hit")
    assert names(bust.play.board) == BOARD


def test_a_card_that_you_leave_is_safe_for_one_hand():
    run = stacked("7h 7c 5d 4s", dealing("As 9h / 7s Td", "Qs Jh / 2s 3d"), opponent="shark")
    assert after(run, "deal stand leave:1:4 deal").play.mark == 0
    run = after(run, "deal stand leave:1:4")
    assert after(run._replace(play=run.play._replace(safe=None)), "deal").play.mark == 3


RULES = {  # the cards, then what is won and lost with him frozen, and what would be with no boss
    "auditor": ("Qs 9h / Ts 9d", (0, 6), (0, 0)),
    "widow": ("Qs 9d / 9s 8d", (38, 0), (57, 0)),
    "clockmaker": ("Qs 6h / Ts 9d", (0, 8), (0, 6)),
    "critic": ("Qs 9h / 9s 8d", (28, 0), (57, 0)),
    "mirror": ("7s 6h / Ts 9d", (0, 12), (0, 6)),
    "colonel": ("Qs 9h / Ts 6d / 6c", (0, 6), (57, 0)),
}


@pytest.mark.parametrize("boss", RULES)
def test_a_boss_bends_a_rule(boss):
    cards, bent, usual = RULES[boss]
    for opponent, expected in ((boss, bent), ("", usual)):
        run = stacked(BOARD, dealing(cards), opponent=opponent, dealt=2)
        (hand,) = after(run, "deal stand", honest=True).play.hands
        assert (hand.score, hand.lost) == expected


SECOND_CHEATS = {
    "auditor": CHEATS["stacker"],
    "widow": ("Qs 5h", "9s 7h", "7c Kd 4s"),
    "clockmaker": ("Qs 3c", "9s", BOARD),
    "critic": ("4s 5h", "9s", "7h 7c Kd Qs"),
    "miser": ("Qs 5h", "3c", BOARD),
    "mirror": ("Qs 9s", "5h", BOARD),
    "banker": CHEATS["shark"],
    "warden": CHEATS["medium"],
    "architect": CHEATS["waiter"],
    "colonel": CHEATS["butler"],
    "hypnotist": CHEATS["chef"],
    "owner": CHEATS["bouncer"],
}


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_has_another_cheat_in_his_second_stage(boss):
    assert cheated(stacked(BOARD, DEAL, opponent=boss, stage=1)) == SECOND_CHEATS[boss]


def test_a_card_that_comes_back_to_you_cannot_sting():
    run = stacked(BOARD, dealing("Qs Jh / Ts 6d / Kc"), opponent="pickpocket", swaps_left=1)
    (hand,) = after(run, "deal swap:1:3 swap:1:3 stand").play.hands
    assert (hand.outcome, hand.is_sting) == ("win", False)


def test_the_banker_wins_chips_back_but_never_beyond_his_rack():
    run = stacked(BOARD, DEAL, opponent="banker", target=1000, score=150)
    assert after(run, "deal stand", honest=True).play.score == 50
    run = stacked(BOARD, DEAL, opponent="banker", target=1000, score=30)
    assert after(run, "deal stand", honest=True).play.score == 0


def test_the_warden_allows_no_steal():
    run = after(stacked(BOARD, DEAL, opponent="warden"), "deal")
    assert moves.why_not(run, "steal:1") == "You may not steal" and "steal:1" not in moves.legal(
        run
    )


def test_the_architect_has_a_board_of_three():
    run = stacked(BOARD, dealing("Qs 9h / 9s 8d"), table=2, target=50, bosses=("architect",))
    assert names(after(run, "deal stand next").play.board) == "7h 7c Kd"


def test_the_hypnotist_deals_a_new_board_before_each_later_hand():
    run = stacked(BOARD, "2c 3d 5c Jc", opponent="hypnotist", dealt=1)
    assert names(after(run, "deal").play.board) == "2c 3d 5c Jc"


def test_the_owner_silences_the_first_charm():
    run = stacked(BOARD, dealing("Qs 9h / 9s 8d"), ("martini", "horseshoe"), "owner")
    assert after(run, "deal stand", honest=True).play.score == 27 * 3


def test_the_miser_lets_you_save_one_swap():
    assert after(stacked(BOARD, DEAL, opponent="miser", swaps_left=1), "deal").play.swaps_left == 1


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_always_acts_in_his_second_stage(boss):
    run = stacked(BOARD, dealing("Qs As / 9s 8d"), opponent=boss, target=20)
    run, events = played(run, "deal stand", honest=True)
    assert (run.phase, run.play.stage, run.play.score) == (Phase.TABLE, 1, 15)
    assert EventKind.SECOND_STAGE in [event.what for event in events]
    first, second = BOSSES[boss].stages
    assert first.cheat != second.cheat


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_each_lesson_wins_by_its_move_and_teaches_nothing_early(number):
    lesson, run = LESSONS[number], after(at_lesson(number), "deal", honest=False)
    later = {move for each in LESSONS[number + 1 :] for move in each.unlocks}
    assert not later & {move.partition(":")[0] for move in moves.legal(run)}
    assert run.play.is_frozen == ("cheat" not in lesson.unlocks)
    script = {"stand": "stand", "leave": f"stand {lesson.move}"}.get(lesson.move[:5])
    run = after(run, script or f"{lesson.move} stand", honest=False)
    assert run.play.score and run.nerve == 50
    assert run.best_hand.is_sting == (number in (2, 3, 5))


def test_the_lessons_can_be_skipped():
    run = after(at_lesson(0), "skip deal", honest=False)
    assert "plant:1" in moves.legal(run) and not run.play.is_frozen
