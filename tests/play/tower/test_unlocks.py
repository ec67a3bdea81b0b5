"""Deeds, and what else play earns."""

from dataclasses import replace

import pytest

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.decks import CHALLENGES, DECKS
from game.core.tower.content.deeds import DEEDS
from game.core.tower.content.lessons import FIRST_CHARMS
from game.core.tower.engine import moves
from game.play.tower import unlocks
from game.play.tower.record import TowerRecord
from game.store.database import Put
from game.store.tower import TowerState
from tests.play.climbing import seated_at
from tests.tower_helpers import dealing, played, stacked

BOARD, WIN, STING = "7h 7c Kd 4s", "Qs 9h / 9s 8d", "Qs 6h / Ts Td / 9c"
STINGS = dealing(STING, "Qh 6c / Th Tc / 9d")


def done(play, cards=WIN, board=BOARD, **fields):
    run = stacked(board, dealing(cards), **fields)
    return set(unlocks.deeds_after({}, played(run, f"deal {play}")[1], DEEDS))


LOSS, LOW, SPLIT = "Qs 6h / Ts Td / Jc", "2s 3h / Ts 6d / 2c 5d Ac Kc", "8s 8h / 9s 8d / Qc Jc"
TEN = "6s 3h / 9s 8d / Qs"
SHOWN_BY = {
    "cactus jellyfish magpie white-glove trojan-horse anvil snowball": lambda: done(
        "steal:2 stand", STING
    ),
    "quill frog train battery": lambda: done("steal:2 stand", STING, "Jh Kc Ad 4s"),
    "parrot owl": lambda: done("stand", levels=(1, 2000, *[1] * 8), target=9),
    "trophy alarm-clock white-flag": lambda: done("stand", floor=7, stake=2, target=9),
    "razor pocket-watch": lambda: done("stand", rest="2 3 5 6 " * 8, dealt=11, target=9),
    "safe gold-bar envelope": lambda: done("stand", coins=50, target=9),
    "bat contract smelling-salts lifebuoy": lambda: done("stand", nerve=2, target=9),
    "compass keystone tuning-fork bookmark safety-net": lambda: done(
        "stand", "Qs Ah / 9s 8d", "7h 7c 3d 4s"
    ),
    "thimble dachshund starfish anthill": lambda: done("hit hit hit stand", LOW),
    "zipper amoeba": lambda: done("split stand stand", SPLIT),
    "parachute postcard": lambda: done("split stand stand", "8s 8h / Ts 9d / Qc Jc"),
    "see-saw rocket": lambda: done("double", TEN),
    "dice-cup": lambda: done("steal:1 double", "6s 3h / 7s Td / Qs 9c"),
    "helmet airbag phoenix dynamite": lambda: done("double", "Qs 8h / Ts Td / Jc"),
    "eraser": lambda: done("hit", "Qs 2h / Ts Td / Jc"),
    "apple": lambda: done("stand", "Qs 9h / Ts Ad"),
    "rubber-stamp locket glue-pot": lambda: done("stand", "9c 9h / 9s 8d", "9d 9d 9d 4s 4h"),
    "chameleon sunglasses peacock": lambda: done("stand", "Qh 9h / 9s 8d", "8h Th Jh 4s"),
    "snow-globe ball-and-chain": lambda: done("stand", board="7h 2c Kd 4s"),
    "boomerang rabbit": lambda: done(
        "use:1 use:2 swap:1:3 swap:1:3 stand", tricks=("palm", "peek")
    ),
    "corkscrew moth inkwell": lambda: done(
        "stand", inks={rank + suit: "gold" for rank in "7Q23456" for suit in "shdc"}, target=9
    ),
}


@pytest.mark.parametrize("charm", DEEDS)
def test_each_deed_can_be_done_and_an_ordinary_loss_does_none(charm):
    (play,) = (play for charms, play in SHOWN_BY.items() if charm in charms.split())
    assert charm in play() and not done("stand", LOSS)


def test_a_deed_unlocks_its_charm_for_later_runs_and_after_a_restart(open_profile):
    profile = open_profile()
    session = seated_at(profile, stacked(BOARD, STINGS, opponent="mover"))
    for earned in ((), ("cactus",)):
        for move in ("deal", "steal:2"):
            session.move(move)
        session.keep(session._run._replace(play=session._run.play._replace(is_frozen=True)))
        session.move("stand")
        assert session.earned == earned
        profile = open_profile()
        session = TowerRecord(profile).resume()
    assert set(TowerRecord(profile).begin("house", 1).view.locked) == DEEDS.keys() - {"cactus"}
    assert unlocks.deed_in_words(profile.tower, "jellyfish").endswith("Your best is 2.")


def test_a_new_table_forgets_only_the_deeds_of_one_table():
    assert unlocks.deeds_after({"cactus": 1, "jellyfish": 1}, moves.start(1)[1], DEEDS) == {
        "jellyfish": 1
    }


def test_a_given_seed_and_the_daily_run_have_every_charm_but_unlock_none_by_showing_it(
    open_profile,
):
    record = TowerRecord(profile := open_profile())
    assert record.begin("house", 1, 17).view.locked == record.begin_daily().view.locked == ()
    seated_at(profile, stacked(BOARD, "", ["parrot"]))
    record = TowerRecord(open_profile())
    assert "parrot" in record.met_charms and "parrot" in record.begin("house", 1).view.locked


def test_what_was_met_before_there_were_deeds_stays_unlocked(open_profile):
    open_profile().database.write([Put("tower.charms", ["parrot", "rose"])])
    for _ in range(2):
        profile = open_profile()
        assert set(TowerRecord(profile).begin("house", 1).view.locked) == DEEDS.keys() - {"parrot"}
        seated_at(profile, stacked(BOARD, "", ["owl"]))


def test_the_lessons_sell_nothing_that_is_locked():
    assert not DEEDS.keys() & FIRST_CHARMS


def test_a_challenge_is_ticked_off_and_unlocks_no_stake():
    run = moves.start(1, "honest")[0]._replace(tables_cleared=18)
    state = unlocks.with_what_is_earned(TowerState(), run, {})
    assert (state.challenges, state.stake, state.decks) == ({"honest"}, 1, set())


def test_the_goal_is_a_deed_half_done_or_else_the_next_rung():
    state, said = TowerState(deeds={"jellyfish": 2}), []
    for change in (
        {},
        {"deeds": {"jellyfish": 13}},
        {"deeds": {}, "decks": frozenset(DECKS)},
        {"stake": 8},
        {"challenges": frozenset(CHALLENGES)},
        {"earned": frozenset(CHARMS)},
    ):
        state = replace(state, **change)
        said.append((goal := unlocks.nearest_goal(state)) and goal.text)
    assert said == [
        "Beat the boss of floor 1 to unlock the Drifter deck",
        "Jellyfish: Sting 25 times in one run. Your best is 13.",
        "Win at stake 1 to unlock stake 2",
        "Win the Honest challenge",
        "Parrot: Win for 20,000 or more.",
        None,
    ]
