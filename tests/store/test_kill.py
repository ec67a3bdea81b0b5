import json
import os
import subprocess
import sys
import time
from random import Random

from game.core import Chips
from game.core.cards import spell
from tests.books import at_stake
from tests.effort import sized
from tests.helpers import ROOT, open_profile
from tests.store.endless_player import every_seat

KILLS = sized(10, 36)
WITH_OTHERS = sized(2, 4)
"""The last of them. These are slower, as the other players need their chart."""


def play_until_killed(folder, random, others):
    """Returns the last move that the game had shown."""
    command = [
        sys.executable,
        "-m",
        "tests.store.endless_player",
        folder,
        str(random.getrandbits(30)),
        str(others),
    ]
    env = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as game:
        for _ in range(random.randint(1, 40)):
            first = game.stdout.readline()
        time.sleep(random.uniform(0, 0.004))
        assert game.poll() is None
        game.kill()
        return json.loads([first, *(line for line in game.stdout if line.endswith("\n"))][-1])


def test_a_round_killed_at_a_full_table_resumes_with_every_seats_cards(tmp_path):
    code = """
import sys
from pathlib import Path
from random import Random
from tests.helpers import make_move, open_profile
profile = open_profile(Path(sys.argv[1]))
vars(profile.settings).update(spots=2, others=4, side_21_3=5, side_pairs=1)
while not (profile.is_open("macau") and profile.state.seats["macau"].table.actions):
    make_move(profile, "macau", Random(1))
print(repr(profile.state.seats["macau"].table.view), flush=True)
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True, **pipes
    ) as game:
        shown = game.stdout.readline().strip()
        game.kill()
    view = open_profile(tmp_path, seed=2).state.seats["macau"].table.view
    assert (repr(view), len(view.others), len(view.side_bets)) == (shown, 4, 4)


def test_nothing_is_lost_to_sigkill(tmp_path):
    random, finished, open_at_kill = Random(17), [], 0
    for kill in range(3 * KILLS):
        if kill >= KILLS and any(each.table_rules.others and each.side_bets for each in finished):
            break
        shown = play_until_killed(tmp_path, random, 3 * (kill >= KILLS - WITH_OTHERS))
        profile = open_profile(tmp_path)
        assert (profile.database.saving, profile.database.notices.waiting) == (True, [])

        rounds = list(profile.history.rounds())
        assert rounds[: len(finished)] == finished
        assert shown["rounds"] <= len(rounds) <= shown["rounds"] + 1
        finished = rounds
        if shown["open"]:  # the save may be one move ahead of the screen, never behind it
            open_at_kill += 1
            seat = profile.state.seats[shown["table"]]
            cards = spell(seat.shoe.on_table) if seat.is_open else rounds[-1].cards
            assert cards.startswith(shown["cards"])
            if seat.is_open and len(seat.table.actions) == shown["moves"]:
                assert every_seat(seat.table.view) == shown["seats"]

        rebuys = [rebuy.amount for rebuy in profile.history.rebuys()]
        earned = sum((*rebuys, *(record.net for record in rounds)), Chips(1000))
        assert profile.bankroll == earned - at_stake(profile)
        profile.database.close()

    assert open_at_kill >= sized(1, 5)
    assert any(record.table_rules.others and record.side_bets for record in finished)
    # Open House shuffles only when its deck runs out, so these rounds crossed a shuffle.
    dealt, crossings = 0, 0
    for record in (record for record in finished if record.table == "open-house"):
        size = len(record.cards.split())
        crossings += dealt % 52 + size > 52
        dealt += size
    assert crossings >= sized(1, 5)
