"""What History keeps of a run, and the coach's review of it."""

import pytest

from game.core.tower import bots
from game.core.tower.engine import moves
from game.core.tower.state import Held, Phase, seen
from game.play.tower import review
from game.play.tower.record import TowerRecord
from game.play.tower.story import best_hand_again, share_text
from tests.play.climbing import seated_at
from tests.tower_helpers import after, dealing, names, stacked


def climbed(profile, bot):
    session, run = TowerRecord(profile).begin("house", 1, 5), moves.start(5)[0]
    ends = []
    for move, following in bots.steps(bot, run):
        session.move(move)
        if run.phase is Phase.TABLE and following.phase is not Phase.TABLE:
            ends.append((run.play.opponent, following.nerve))
        run = following
    return ends


def test_a_run_keeps_its_route_its_best_hand_and_its_review_after_a_restart(open_profile):
    ends = climbed(profile := open_profile(), "chart")
    TowerRecord(profile).begin("house", 1)
    (result,) = TowerRecord(open_profile()).latest(5)
    assert [(stop.opponent, stop.nerve) for stop in result.story.route] == ends
    assert ends[-1][1] == 0 and len(ends) == result.tables_cleared + 1
    hands = best_hand_again(result)[-1][-1].view.play.hands
    assert result.best_cards in [
        names(hand.cards) for hand in hands if hand.score == result.best_score
    ]
    costs = [regret.cost for regret in result.story.regrets]
    assert len(costs) == 3 and costs == sorted(costs, reverse=True)


def test_a_best_hand_that_would_now_play_otherwise_is_not_shown(open_profile):
    climbed(profile := open_profile(), "chart")
    (result,) = TowerRecord(profile).latest(1)
    replay = result.story.best_hand
    for changed in (
        replay._replace(moves=("deal", "deal")),
        replay._replace(before=replay.before._replace(charms=(Held("gone"),))),
        replay._replace(before=replay.before._replace(levels=(99,) * 10)),
    ):
        assert not best_hand_again(result._replace(story=result.story._replace(best_hand=changed)))


def regrets_of(move, cards, board="2h 3c 4d 2s", **fields):
    run = after(stacked(board, dealing(cards), target=500, **fields), "deal")
    return review.reviewed((), seen(run), move)


def test_the_coach_names_the_better_move_with_the_exact_figures():
    (regret,) = regrets_of("stand", "Ts 6h / Ks 9d")
    assert review.in_words(regret, regret.better) == "Steal the king for the six"
    assert regret.played.chance < 0.3 < 0.7 < regret.better.chance and regret.better.win == 20 * 3
    (regret,) = regrets_of("hit", "Ts Kh / 6s 9d")
    assert regret.played.chance == pytest.approx(41 / 45)


def test_the_coach_lets_a_good_move_pass_and_sees_no_unseen_card():
    assert not regrets_of("steal:2", "Ts 6h / Ks 9d")
    first, second = (regrets_of("hit", f"Ts 6h / Ks {rest}")[0] for rest in ("9d / 5c", "5c / 9d"))
    assert (first.cost, first.better.chance) == pytest.approx((second.cost, second.better.chance))


def test_the_coach_lets_the_first_of_two_good_swaps_pass():
    position = {
        "cards": "9s 9h / Ts 9d",
        "board": "Ah 2c Kd 5s",
        "dealt": 7,
        "charms": ["juggler", "bullseye"],
    }
    assert not regrets_of("swap:1:1", **position, swaps_left=1)
    assert regrets_of("swap:1:2", **position, swaps_left=0)


def test_a_score_of_any_size_is_saved_and_shared(open_profile):
    run = stacked("7h 7c Kd 4s", dealing("Qs 9h / 9s 8d"), [Held("kettle", 1400)])
    session = seated_at(open_profile(), run)
    for move in ("deal", "stand"):
        session.move(move)
    session.retire()
    (result,) = TowerRecord(open_profile()).latest(1)
    assert result.best_score == 57 * 2**1400 and best_hand_again(result)
    assert share_text(result).endswith("pair for 1.57e423\nCharms: Kettle")
