import os
from contextlib import closing, suppress
from threading import current_thread

from game.store import backups
from game.store.files import SAVE_NAME, log_of
from tests.helpers import eventually, open_profile, play_rounds
from tests.store.spoiling import page_with_round, rounds_in, zero_page


def rounds_in_each_backup(folder, scratch):
    counts = []
    for number, backup in enumerate(backups.backups_of(folder / SAVE_NAME)):
        if backup.exists():
            copy = scratch / f"{len([*scratch.iterdir()])} {number}"
            copy.mkdir()
            (copy / SAVE_NAME).write_bytes(backup.read_bytes())
            counts.append(rounds_in(copy))
    return counts


def test_the_newest_three_are_kept_and_a_visit_that_changes_nothing_adds_none(saved, tmp_path):
    for rounds in (1, 1, 1, 0, 0):
        with closing(open_profile(saved)) as profile:
            play_rounds(profile, "casino", rounds)
    assert rounds_in_each_backup(saved, tmp_path) == [23, 22, 21]


def test_a_long_visit_is_backed_up_as_it_goes(saved, monkeypatch):
    monkeypatch.setattr(backups, "BACK_UP_AFTER", 0.01)
    newest = backups.backups_of(saved / SAVE_NAME)[0]
    os.utime(newest, (0, 0))

    def is_new():  # without opening it, as Windows would then not replace it
        with suppress(FileNotFoundError):
            return newest.stat().st_mtime > 0

    with closing(open_profile(saved)) as profile:
        play_rounds(profile, "casino", 1)
        eventually(is_new)


def test_damage_that_play_never_reads_is_found_and_never_backed_up(long_save, tmp_path):
    zero_page(long_save, page_with_round(long_save, 900))
    with closing(open_profile(long_save)) as profile:
        eventually(lambda: profile.database.retry() and profile.database.notices.waiting)
    assert set(rounds_in_each_backup(long_save, tmp_path)) == {rounds_in(long_save)}


def test_a_move_is_flushed_with_no_more_play_and_not_by_the_game_s_own_thread(saved, monkeypatch):
    flushed = []
    monkeypatch.setattr(
        os, "fsync", lambda file: flushed.append((os.fstat(file).st_ino, current_thread()))
    )
    with closing(open_profile(saved)) as profile:
        play_rounds(profile, "casino", 1)
        file, thread = eventually(lambda: flushed)[0]
        assert file == log_of(saved / SAVE_NAME).stat().st_ino and thread is not current_thread()
