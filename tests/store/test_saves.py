import os
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from game.core import Chips
from game.core.blackjack import Rules, Table
from game.core.blackjack.rules import TABLES
from game.core.blackjack.side_bets import SIDE_BETS
from game.core.shoe import snapshot
from game.core.tower.engine import moves
from game.core.tower.state import Run, seen
from game.store import tables
from game.store.database import Database, Put
from game.store.files import SAVE_NAME
from game.store.records import decode, encode
from game.store.seats import Seat
from game.store.settings import SIDE_BET_SETTINGS
from tests.helpers import ROOT, make_move, open_profile, play_rounds, seeded_shoe
from tests.play.climbing import any_move
from tests.store.spoiling import launch, rounds_in, state_of, tamper


@pytest.mark.parametrize("key", ["open-house", "classic", "casino", "custom"])
def test_every_move_resumes_exactly(tmp_path, key):
    random, rules = Random(3), TABLES.get(key, Rules(decks=2))
    shoe = seeded_shoe(rules.decks)
    seat = Seat(Table(rules, shoe, Chips(9000)), shoe, Chips(9000))
    with closing(Database(tmp_path)) as database:
        for _ in range(200):
            if legal := seat.table.legal_actions:
                seat.table.act("split" if "split" in legal else random.choice(legal))
            else:
                seat.bankroll_before = seat.bankroll
                seat.table.deal(Chips(5))
            database.write([Put(f"seat.{key}", seat.as_saved())])
            resumed = state_of(database).seats[key]
            assert (snapshot(resumed.shoe), resumed.is_open) == (snapshot(shoe), seat.is_open)
            if seat.is_open:
                assert resumed.table.view == seat.table.view
        assert database.notices.waiting == []


def test_a_newer_save_is_left_untouched(saved):
    tamper(saved, "PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in saved.iterdir()}
    profile = open_profile(saved)
    play_rounds(profile, "casino", 3)
    profile.database.close()
    assert "newer version" in profile.database.notices.waiting[0]
    assert {path: path.read_bytes() for path in saved.iterdir()} == before


def test_a_second_copy_plays_on_without_touching_the_save(saved):
    first, second = open_profile(saved), open_profile(saved)
    assert "Another copy" in second.database.notices.waiting[0]
    play_rounds(second, "casino", 5)
    play_rounds(first, "casino", 1)
    assert len(second.history) == 25
    first.database.close()
    assert (second.database.retry(), second.database.notices.trouble) == (
        False,
        "another copy has the save",
    )
    play_rounds(second, "casino", 1)
    second.database.close()
    assert rounds_in(saved) == 21


def test_a_folder_that_cannot_be_made(saved):
    profile = open_profile(saved / SAVE_NAME / "inside a file")
    play_rounds(profile, "casino", 3)
    assert "cannot be written" in profile.database.notices.waiting[0]
    assert rounds_in(saved) == 20


@pytest.mark.skipif(os.name == "nt", reason="uses POSIX permissions")
def test_a_folder_that_cannot_be_written(saved):
    code = """
import os
import urllib.parse  # pathlib loads it late, when the chroot would hide it
from pathlib import Path
from tests.helpers import open_profile, play_rounds, seeded_shoe
folder = Path(os.environ["FOLDER"])
if os.geteuid() == 0:  # permissions do not bind root
    os.chroot(folder)
    os.chdir("/")
    folder = Path("/")
    os.seteuid(65534)
profile = open_profile(folder)
play_rounds(profile, "casino", 3)
print(len(profile.history), profile.database.notices.waiting)
"""
    for path in [*saved.iterdir(), saved]:
        path.chmod(0o555)
    env = os.environ | {"FOLDER": str(saved)}
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env, text=True)
    for path in [saved, *saved.iterdir()]:
        path.chmod(0o755)
    assert said.startswith("23 ")
    assert "cannot be written" in said
    assert rounds_in(saved) == 20


def test_starting_afresh_keeps_a_backup_and_the_custom_rules(saved, tmp_path):
    with closing(Database(saved)) as database:
        database.write([Put("custom", Rules(decks=5))])
        backup = database.start_afresh()
    state, rounds, _ = launch(saved)
    assert (state.bankroll, rounds, state.custom_rules.decks) == (Chips(1000), [], 5)
    backup.rename(tmp_path / SAVE_NAME)
    assert rounds_in(tmp_path) == 20


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, ValueError])
def test_a_bug_while_a_round_resumes_is_not_taken_for_damage(saved, monkeypatch, bug):
    profile = open_profile(saved)
    while not profile.is_open("classic"):
        make_move(profile, "classic", Random(1))
    profile.database.close()

    def broken(*_):
        raise bug

    monkeypatch.setattr("game.core.blackjack.Table.deal", broken)
    with closing(Database(saved)) as database:
        with pytest.raises(bug):
            state_of(database)
        assert (database.keys("seat."), database.notices.waiting) == (["classic"], [])


def test_each_side_bet_has_a_setting():
    assert [*SIDE_BET_SETTINGS] == [*SIDE_BETS]


def test_every_state_of_a_tower_run_comes_back_as_it_was():
    random, phases = Random(1), set()
    run = moves.start(17)[0]._replace(coins=500, levels=(99,) * 10)
    for _ in range(400):
        run = moves.play(run._replace(nerve=50), any_move(seen(run), random))[0]
        assert decode(encode(run), Run) == run
        phases.add(run.phase)
    assert len(phases) > 1


def test_a_move_made_while_a_backup_begins_is_no_damage(tmp_path, monkeypatch):
    with closing(Database(tmp_path)) as database:
        database._caretaker.stop()
        caretaker, sound_rows = database._caretaker, tables.sound_rows

        def with_a_move_after(table, rows):
            found = sound_rows(table, rows)
            if table == "manifest":
                database.write([Put("last_bet", database.get("last_bet", int, 0) + 1)])
            return found

        with monkeypatch.context() as patch:
            patch.setattr(tables, "sound_rows", with_a_move_after)
            caretaker.back_up()
        assert not caretaker.found_damage
