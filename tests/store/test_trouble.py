"""A disk or a lock that is in the way shows the real game, and saving resumes."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from game.cli import main
from game.store import files
from game.store.database import Database, Put
from game.store.files import SAVE_NAME
from tests.helpers import ROOT, open_profile, play_rounds
from tests.store.spoiling import launch, page_with_round, rounds_in, zero_page


def fill_the_disk(profile):
    """Returns the way to free it."""
    on_disk = profile.database.connection
    on_disk.execute("PRAGMA max_page_count = 1")  # no more than it has now
    while profile.database.saving:
        play_rounds(profile, "casino", 1)
    return lambda: on_disk.execute("PRAGMA max_page_count = 99999")


@pytest.mark.parametrize("then", ["retry", "play", "close"])
def test_a_full_disk_that_is_freed_gets_the_rounds_played_meanwhile(saved, then):
    profile = open_profile(saved)
    database, free = profile.database, fill_the_disk(profile)
    play_rounds(profile, "casino", 3)
    assert (database.retry(), database.notices.trouble) == (False, "the disk is full")
    assert ["is full" in notice for notice in database.notices.waiting] == [True]
    free()
    if then == "retry":
        assert database.retry()
    elif then == "play":
        play_rounds(profile, "casino", 1)
    assert (database.saving, bool(database.notices.trouble)) == (then != "close", then == "close")
    played = list(profile.history.rounds())
    database.close()
    state, rounds, notices = launch(saved)
    assert (rounds, state.bankroll, notices) == (played, profile.bankroll, [])
    assert state.tallies["casino"] == profile.tallies["casino"]


def test_a_disk_that_stays_full_leaves_the_save_whole(saved):
    profile = open_profile(saved)
    fill_the_disk(profile)
    on_disk = len(profile.history) - 1
    play_rounds(profile, "casino", 5)
    profile.database.close()
    assert rounds_in(saved) == on_disk


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_lock_held_for_a_while(saved, mode):
    with closing(sqlite3.connect(saved / SAVE_NAME)) as other:
        other.execute(f"PRAGMA locking_mode = {mode}")
        other.execute("BEGIN IMMEDIATE")
        profile = open_profile(saved)
        play_rounds(profile, "casino", 3)
        assert (len(profile.history), profile.database.notices.trouble) == (
            23,
            "the save is locked",
        )
    assert profile.database.retry()
    profile.database.close()
    assert rounds_in(saved) == 23


UNDER_A_LIMIT = """
import json, resource, sys
from pathlib import Path
from tests.helpers import open_profile, play_rounds
unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, unlimited[1]))
profile = open_profile(Path(sys.argv[1]))
print(json.dumps([len(profile.history), str(profile.bankroll), profile.database.notices.trouble]))
play_rounds(profile, "casino", 3)
resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
profile.database.close()
"""


@pytest.mark.skipif(os.name == "nt", reason="uses a POSIX limit")
@pytest.mark.parametrize("left", ["closed", "killed", "damaged"])
def test_a_launch_with_no_room_to_write_shows_the_saved_game(saved, tmp_path, left):
    folder, profile = tmp_path / "copy", open_profile(saved)
    play_rounds(profile, "classic", 100)
    if left != "killed":
        profile.database.close()
    shutil.copytree(saved, folder, ignore=shutil.ignore_patterns("*-shm"))
    if left == "killed":
        profile.database.close()
    if left == "damaged":
        zero_page(folder, page_with_round(folder, 50))
    said = subprocess.check_output([sys.executable, "-c", UNDER_A_LIMIT, folder], cwd=ROOT)
    assert json.loads(said) == [120, str(profile.bankroll), "files may not grow"]
    _, rounds, notices = launch(folder)
    assert (len(rounds), any("Lost" in notice for notice in notices)) == (123, False)


@pytest.mark.parametrize("changed_meanwhile", [False, True])
def test_a_lock_got_late_is_used_only_if_the_save_is_as_it_was_read(saved, changed_meanwhile):
    (saved / "soft17.lock").unlink()
    (saved / "soft17.lock").mkdir()  # so that the lock cannot be made
    late = open_profile(saved)
    play_rounds(late, "casino", 5)
    (saved / "soft17.lock").rmdir()
    if changed_meanwhile:
        other = open_profile(saved)
        play_rounds(other, "casino", 1)
        other.database.close()
    late.database.close()
    assert rounds_in(saved) == (21 if changed_meanwhile else 25)


def test_the_lock_files_contents_do_not_matter(saved):
    (saved / "soft17.lock").write_text("12345\n")
    with closing(Database(saved)) as first, closing(Database(saved)) as second:
        assert (first.saving, first.notices.waiting, second.saving) == (True, [], False)


def test_the_lock_of_the_first_release_keeps_us_out(saved):
    with closing(sqlite3.connect(saved / "soft17.lock", isolation_level=None)) as old_copy:
        old_copy.execute("BEGIN EXCLUSIVE")
        assert "Another copy" in launch(saved).notices[0]


def test_a_trial_has_no_trouble_and_never_saves(saved):
    with closing(Database(saved, trial=True)) as trial:
        trial.write([Put("bankroll", 1)])
        assert (trial.retry(), trial.notices.trouble, trial.notices.waiting) == (False, "", [])
    assert rounds_in(saved) == 20


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\my save"), "file:////nas/share/my%20save"),
        (PureWindowsPath(r"C:\Users\save"), "file:///C:/Users/save"),
        (PurePosixPath("/home/#1?"), "file:///home/%231%3F"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert files.uri_of(path) == uri


@pytest.mark.skipif(not shutil.which("setpriv"), reason="root can write anything")
def test_saving_resumes_once_a_read_only_save_is_writable_again(saved):
    def launch_as_a_player():
        program = "import sys, pathlib; from game.store.database import Put, Database as D\n"
        program += "d = D(pathlib.Path(sys.argv[1])); d.write([Put('last_bet', 500)])\n"
        program += "print(d.saving, d.notices.waiting); d.close()"
        no_root = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
        command = [*no_root, sys.executable, "-c", program, saved]
        return subprocess.check_output(command, cwd=ROOT, text=True)

    (saved / SAVE_NAME).chmod(0o444)
    assert "is marked read-only" in launch_as_a_player()
    (saved / f"{SAVE_NAME}-shm").touch(0o444)
    (saved / SAVE_NAME).chmod(0o644)
    assert launch_as_a_player() == "True []\n"


def test_too_old_an_sqlite_is_refused_by_name(saved, monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 23, 0))
    assert main(["history", "--data-dir", str(saved)]) == 2
    assert "SQLite 3.24" in capsys.readouterr().err
