"""A real process plays the Tower and is killed, while the core plays the same moves unsaved."""

import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from random import Random

from game.core.tower.engine import moves
from game.core.tower.state import Phase, seen
from game.core.tower.tower_rules import USUAL
from game.play.tower.record import TowerRecord
from tests.effort import sized
from tests.helpers import ROOT, open_profile
from tests.play.climbing import any_move, rig, whole_run

KILLS = sized(12, 50)
PLACES = ("between hands", "deciding", "shopping", "picking")


def place_of(run):
    if run.phase is Phase.SHOP:
        return "picking" if run.shop.change else "shopping"
    return "between hands" if run.play.active is None else "deciding"


def play_until_killed(folder, run, place, random):
    """Returns the run as last shown, and as it is after the move during which the game died."""
    command = [sys.executable, "-m", "tests.store.tower_player", folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as game:
        at_least = random.randint(0, 8)
        while True:
            assert game.stdout.readline().strip() == ascii(seen(run))
            move = any_move(seen(run), random)
            after = moves.play(run, move)[0]
            game.stdin.write(f"{move}\n")
            is_there = (at_least := at_least - 1) < 0 and place_of(run) == place
            if is_there or after.nerve <= USUAL.most_loss:
                break
            run = after
        time.sleep(random.uniform(0, 0.002))
        assert game.poll() is None
        game.kill()
        return (after if game.stdout.read() else run), after


def test_a_run_resumes_exactly_after_sigkill(tmp_path):
    random, resumed_in = Random(17), Counter()
    with closing(open_profile(tmp_path)) as profile:
        TowerRecord(profile).begin_daily()
        rig(profile, seed=17, coins=5000, levels=(40,) * 10)
        run = whole_run(profile)
    for kill in range(KILLS):
        shown, next_one = play_until_killed(tmp_path, run, PLACES[kill % len(PLACES)], random)
        with closing(open_profile(tmp_path)) as profile:
            run = whole_run(profile)
            assert run in (shown, next_one)  # the save may be a move ahead, and is never behind
            assert (profile.database.saving, profile.database.notices.waiting) == (True, [])
            assert TowerRecord(profile).results[-1].floor == run.floor
            assert TowerRecord(profile).met_charms >= {held.charm for held in run.charms}
            rig(profile, nerve=50)
            run = whole_run(profile)
        resumed_in[place_of(run)] += 1
    assert len(resumed_in) >= len(PLACES) - 1  # a move may or may not land before the kill
