import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from game.core import Chips
from game.core.shoe import snapshot
from game.store import schema
from game.store.files import SAVE_NAME
from tests.helpers import ROOT, make_move, open_profile, play_rounds


@pytest.fixture
def saved(tmp_path):
    """A folder with twenty rounds in it; an odd name, since it goes into a URI."""
    folder = tmp_path / "my #1 100% säve"
    profile = open_profile(folder)
    play_rounds(profile, "classic", 20)
    profile.database.close()
    return folder


def tamper(folder, sql):
    with closing(sqlite3.connect(folder / SAVE_NAME)) as connection, connection:
        connection.execute(sql)


def rounds_in(folder):
    profile = open_profile(folder)
    with closing(profile.database):
        assert profile.database.notices == []
        return len(profile.history)


@pytest.mark.parametrize("key", ["open-house", "classic", "casino", "custom"])
def test_every_move_resumes_exactly(tmp_path, key):
    random, profile = Random(3), open_profile(tmp_path)
    for seed in range(90):
        make_move(profile, key, random)
        profile.database.close()
        resumed = open_profile(tmp_path, seed)
        before, after = profile.sit_at(key), resumed.sit_at(key)
        if not before.legal_actions:
            before.clear()
            after.clear()
        assert after.view == before.view
        assert snapshot(resumed._seats[key].shoe) == snapshot(profile.state.seats[key].shoe)
        assert (resumed.bankroll, resumed.tallies[key]) == (profile.bankroll, profile.tallies[key])
        profile = resumed


def overwrite(folder, offset, junk):
    with (folder / SAVE_NAME).open("r+b") as file:
        file.seek(offset)
        file.write(junk)


DAMAGE = {
    "not a database": lambda folder: (folder / SAVE_NAME).write_text("my shopping list" * 99),
    "cut short": lambda folder: os.truncate(folder / SAVE_NAME, 9000),
    "a spoiled page": lambda folder: overwrite(folder, 5 * 4096, b"\xff" * 4096),
    "someone else's": lambda folder: tamper(folder, "PRAGMA user_version = 0"),
    "bad JSON": lambda folder: tamper(folder, "UPDATE state SET value = '{'"),
    "a bad bankroll": lambda folder: tamper(
        folder, "UPDATE state SET value = '-5' WHERE key = 'bankroll'"
    ),
    "a doubled card": lambda folder: tamper(
        folder, "UPDATE state SET value = replace(value, 'As', 'Ks')"
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_whole(saved, damage):
    DAMAGE[damage](saved)
    spoiled = (saved / SAVE_NAME).read_bytes()
    profile = open_profile(saved)
    (kept,) = saved.glob("*damaged*.sqlite3")
    assert kept.read_bytes() == spoiled
    assert str(kept) in profile.database.notices[0]
    play_rounds(profile, "classic", 2)
    profile.database.close()
    assert rounds_in(saved) == 2


def test_a_second_damaged_save_does_not_overwrite_the_first(saved):
    for text in ("first" * 99, "second" * 99):
        (saved / SAVE_NAME).write_text(text)
        open_profile(saved).database.close()
    assert {path.read_text()[:5] for path in saved.glob("*damaged*")} == {"first", "secon"}


def test_a_newer_save_is_left_untouched(saved):
    tamper(saved, "PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in saved.iterdir()}
    profile = open_profile(saved)
    play_rounds(profile, "casino", 3)
    profile.database.close()
    assert "newer version" in profile.database.notices[0]
    assert {path: path.read_bytes() for path in saved.iterdir()} == before


def test_a_second_copy_plays_on_without_touching_the_save(saved):
    first, second = open_profile(saved), open_profile(saved)
    assert "Another copy" in second.database.notices[0]
    play_rounds(second, "casino", 5)
    play_rounds(first, "casino", 1)
    assert len(second.history) == 25
    first.database.close()
    assert rounds_in(saved) == 21


def test_a_folder_that_cannot_be_made(saved):
    profile = open_profile(saved / SAVE_NAME / "inside a file")
    play_rounds(profile, "casino", 3)
    assert "cannot be written" in profile.database.notices[0]
    assert rounds_in(saved) == 20


@pytest.mark.skipif(os.name == "nt", reason="uses POSIX permissions")
def test_a_folder_that_cannot_be_written(saved):
    code = """
import os
import urllib.parse  # pathlib loads it late, when the chroot would hide it
from pathlib import Path
from tests.helpers import open_profile, play_rounds
folder = Path(os.environ["FOLDER"])
if os.geteuid() == 0:  # permissions do not bind root
    os.chroot(folder)
    os.chdir("/")
    folder = Path("/")
    os.seteuid(65534)
profile = open_profile(folder)
play_rounds(profile, "casino", 3)
print(len(profile.history), profile.database.notices)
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


def test_a_disk_that_fills_up_in_mid_play(saved):
    profile = open_profile(saved)
    profile.database.connection.execute("PRAGMA max_page_count = 1")  # no more than it has now
    while profile.database.saving:
        on_disk = len(profile.history)
        play_rounds(profile, "casino", 1)
    play_rounds(profile, "casino", 5)
    assert "is full" in profile.database.notices[0]
    assert len(profile.history) == on_disk + 6
    profile.database.close()
    assert rounds_in(saved) == on_disk


def test_an_older_save_is_migrated(saved, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (id)"))
    profile = open_profile(saved)
    assert profile.database.connection.execute("SELECT * FROM later").fetchall() == []
    assert (len(profile.history), schema.format_of(profile.database.connection)) == (
        20,
        len(schema.MIGRATIONS),
    )


def test_starting_afresh_keeps_a_backup_and_the_custom_rules(saved, tmp_path):
    profile = open_profile(saved)
    profile.set_custom_rules(replace(profile.custom_rules, decks=5))
    backup = profile.start_afresh()
    assert (profile.bankroll, len(profile.history), profile.custom_rules.decks) == (
        Chips(1000),
        0,
        5,
    )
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
    before = (saved / SAVE_NAME).read_bytes()
    with pytest.raises(bug):
        open_profile(saved)
    assert ((saved / SAVE_NAME).read_bytes(), list(saved.glob("*damaged*"))) == (before, [])
