"""Damage is never read as data, a backup mends what it can, and the notice names the rest."""

import shutil
from contextlib import closing
from random import Random

import pytest

from game.core import Chips
from game.play.profile import Profile
from game.store import errors, files
from game.store.database import Database, Put, Snapshot
from game.store.files import SAVE_NAME
from game.store.mending import EVERYTHING
from game.supply.cards import CardSupply
from tests.effort import sized
from tests.helpers import DATA, make_move, open_profile, play_rounds, stacked_profile
from tests.store.contents import contents
from tests.store.spoiling import (
    PAGE,
    delete_backups,
    launch,
    make_long_save,
    overwrite,
    page_with_round,
    rounds_in,
    shown_by,
    tamper,
    zero_page,
)


def look_at(folder):
    with closing(Snapshot(folder)) as save:
        save.load()
        return shown_by(save)


def flips(sound, count):
    random = Random(17)
    for _ in range(count):
        flipped, at = bytearray(sound), random.randrange(len(sound))
        flipped[at] ^= 1 << random.randrange(8)
        yield at, flipped


def check_is_true_and_told(shown, truth):
    assert shown.values.items() <= truth.values.items()
    is_vague = EVERYTHING in shown.notice or "perhaps more" in shown.notice
    for key in truth.values.keys() - shown.values.keys():
        assert is_vague or errors.name_of_value(key) in shown.notice
    for log, records in truth.logs.items():
        assert all(records[number] == record for number, record in shown.logs[log].items())
        if lost := sorted(records.keys() - shown.logs[log].keys()):
            assert is_vague or errors.counted(log.noun, lost) in shown.notice
    if shown[:2] == truth[:2]:
        assert "Lost" not in shown.notice


def test_no_flipped_bit_shows_anything_false_and_each_loss_is_named(tmp_path):
    make_long_save(tmp_path, rounds=120)
    truth, sound, losses = look_at(tmp_path), (tmp_path / SAVE_NAME).read_bytes(), 0
    for at, flipped in flips(sound, 1000):
        (tmp_path / SAVE_NAME).write_bytes(flipped)
        shown = look_at(tmp_path)
        print("byte", at, shown.notice)
        check_is_true_and_told(shown, truth)
        losses += shown[:2] != truth[:2]
    assert losses > 200


def test_with_a_backup_no_flipped_bit_loses_anything(tmp_path):
    launch(make_long_save(tmp_path, rounds=120))
    truth, sound = look_at(tmp_path), (tmp_path / SAVE_NAME).read_bytes()
    for at, flipped in flips(sound, sized(200, 1000)):
        (tmp_path / SAVE_NAME).write_bytes(flipped)
        assert look_at(tmp_path)[:2] == truth[:2], at


@pytest.mark.parametrize("junk", [bytes(PAGE), Random(1).randbytes(PAGE)], ids=["zeros", "noise"])
def test_an_overwritten_page_loses_nothing_older_than_the_backup(tmp_path, junk):
    launch(make_long_save(tmp_path, rounds=120))
    backed_up, backup = look_at(tmp_path), tmp_path / "soft17-rolling-1.sqlite3"
    older = backup.read_bytes()
    with closing(open_profile(tmp_path)) as profile:
        play_rounds(profile, "classic", 40)
    delete_backups(tmp_path)
    backup.write_bytes(older)
    truth, sound = look_at(tmp_path), (tmp_path / SAVE_NAME).read_bytes()
    for page in range(len(sound) // PAGE):
        (tmp_path / SAVE_NAME).write_bytes(sound)
        overwrite(tmp_path, page * PAGE, junk)
        shown = look_at(tmp_path)
        for log, records in backed_up.logs.items():
            assert all(shown.logs[log][number] == records[number] for number in records), page
            assert all(truth.logs[log][number] == each for number, each in shown.logs[log].items())
        for key, value in backed_up.values.items():
            assert truth.values.get(key) != value or shown.values[key] == value, (page, key)
        print(page, shown.notice)
        latest = backed_up if "all that came after" in shown.notice else truth
        assert shown.values.get("bankroll") in (None, latest.values["bankroll"])
        assert shown[:2] == truth[:2] or "Lost" in shown.notice, page


def test_the_damaged_file_is_kept_and_the_next_launch_is_quiet(long_save):
    zero_page(long_save, page_with_round(long_save, 900))
    damaged = (long_save / SAVE_NAME).read_bytes()
    _, rounds, (notice,) = launch(long_save)
    lost = sorted(set(range(1, 2001)) - {record.number for record in rounds})
    assert 900 in lost and len(lost) < 40
    assert f"Lost: {len(lost)} rounds, from {lost[0]} to {lost[-1]}." in notice
    (kept,) = long_save.glob("*damaged*.sqlite3")
    assert str(kept) in notice and kept.read_bytes() == damaged
    assert rounds_in(long_save) == len(rounds)


def test_a_file_cut_in_half_keeps_its_early_rounds(long_save):
    before, path = launch(long_save).rounds, long_save / SAVE_NAME
    delete_backups(long_save)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    _, rounds, (notice,) = launch(long_save)
    assert rounds[:600] == before[:600] and "Lost" in notice


@pytest.mark.parametrize("left", [b"not a database" * 999, b"\0"], ids=["text", "one byte"])
def test_a_save_that_is_all_damage_comes_back_from_its_backup(saved, left):
    (saved / SAVE_NAME).write_bytes(left)
    _, rounds, (notice,) = launch(saved)
    assert len(rounds) == 20 and "after the last backup" in notice


def test_with_no_backup_it_says_that_all_is_lost_and_keeps_each_damaged_file(saved):
    for junk in (b"first" * 999, b"second" * 999):
        delete_backups(saved)
        (saved / SAVE_NAME).write_bytes(junk)
        assert EVERYTHING in launch(saved).notices[0]
    assert len({kept.read_bytes() for kept in saved.glob("*damaged*")}) == 2


def test_a_backup_from_before_starting_afresh_mends_nothing(saved):
    older = (saved / "soft17-rolling-1.sqlite3").read_bytes()
    with closing(open_profile(saved)) as profile:
        profile.start_afresh()
        play_rounds(profile, "casino", 3)
    delete_backups(saved)
    (saved / "soft17-rolling-1.sqlite3").write_bytes(older)
    tamper(saved, "UPDATE rounds SET checksum = 0 WHERE id = 2")
    assert [(r.number, r.table) for r in launch(saved).rounds] == [(1, "casino"), (3, "casino")]


def test_damage_that_comes_in_mid_play_is_mended_too(long_save):
    page = page_with_round(long_save, 900)
    launch(long_save)
    with closing(open_profile(long_save)) as profile:
        play_rounds(profile, "casino", 3)
        zero_page(long_save, page)
        assert len(list(profile.history.rounds())) == 2003
        play_rounds(profile, "casino", 1)
        assert "Nothing was lost" in profile.database.notices.waiting[0]
    assert rounds_in(long_save) == 2004


def test_a_lost_open_round_returns_its_stake_and_keeps_no_side_bet_winnings(tmp_path):
    with closing(stacked_profile(tmp_path, "8h 5c 8h 9d")) as profile:
        profile.wallet.rebuy()
        profile.settings.side_pairs = 5
        make_move(profile, "casino", Random(1))
        assert (
            profile.is_open("casino") and profile.state.seats["casino"].table.view.side_bets[0].net
        )
    delete_backups(tmp_path)
    tamper(tmp_path, "UPDATE state SET value = '{' WHERE id = 'seat.casino'")
    state, _, (notice,) = launch(tmp_path)
    assert (state.bankroll, state.seats) == (Chips(2000), {})
    assert "its stake is returned" in notice


def test_a_lost_bankroll_is_worked_out_from_the_rounds(saved):
    before = launch(saved).state.bankroll
    delete_backups(saved)
    tamper(saved, "UPDATE state SET value = '15850' WHERE id = 'bankroll'")
    state, _, (notice,) = launch(saved)
    assert state.bankroll == before and "worked out again" in notice


@pytest.mark.parametrize(("name", "value"), [("volume", 101), ("ramps", 4), ("system", "none")])
def test_a_setting_of_the_wrong_type_takes_its_default(tmp_path, name, value):
    before = launch(tmp_path).state.settings
    with closing(Database(tmp_path)) as database:
        database.write([Put(f"setting.{name}", value)])
    state, _, (notice,) = launch(tmp_path)
    assert state.settings == before and f"Lost: the setting for {name}." in notice


@pytest.mark.parametrize("name", ["format-1-split", "format-5-split", "format-5-video-poker"])
def test_no_flipped_bit_in_a_save_without_checksums_stops_the_game(tmp_path, name):
    sound = (DATA / "saves" / f"{name}.sqlite3").read_bytes()
    used = [at for at, byte in enumerate(sound) if byte]
    for seed in range(sized(30, 200)):
        random, flipped, folder = Random(seed), bytearray(sound), tmp_path / str(seed)
        flipped[random.choice(used)] ^= 1 << random.randrange(8)
        folder.mkdir()
        (folder / SAVE_NAME).write_bytes(flipped)
        print("seed", seed)
        with closing(open_profile(folder)) as profile:
            contents(profile), profile.progress.missed_plays()
            assert all(record.number for record in profile.history.rounds())
            play_rounds(profile, "open-house", 1)
        shutil.rmtree(folder)


def test_failing_to_open_is_never_damage(saved, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    before = (saved / SAVE_NAME).read_bytes()
    monkeypatch.setattr(files, "open_to_read", refuse)
    with closing(Profile(Database(saved), CardSupply(seed=1))) as profile:
        play_rounds(profile, "casino", 1)
        assert not profile.database.saving
    assert ((saved / SAVE_NAME).read_bytes(), list(saved.glob("*damaged*"))) == (before, [])


def test_a_log_without_its_save_is_set_aside(saved, tmp_path):
    with closing(open_profile(saved)) as profile:
        play_rounds(profile, "casino", 1)
        log = files.log_of(saved / SAVE_NAME).read_bytes()
    files.log_of(tmp_path / SAVE_NAME).write_bytes(log)
    assert EVERYTHING in launch(tmp_path).notices[0]
    assert [kept.read_bytes() for kept in tmp_path.glob("*damaged*")] == [log]
