"""Saves made by each released format must open, whole, for good. Never edit or remake them."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.cli import main
from game.play.tower.record import TowerRecord
from game.store import tables
from game.store.files import SAVE_NAME, log_of
from tests.helpers import DATA, open_profile
from tests.player import Player
from tests.store.contents import contents

SAVES = sorted((DATA / "saves").glob("*.sqlite3"))
NEWER_DECKS = "drifter", "marked", "tattooed", "pinochle"


def check_has_all_of(now, then, where=""):
    """Later versions may add keys."""
    if isinstance(then, dict):
        for key, value in then.items():
            check_has_all_of(now[key], value, f"{where}.{key}")
    elif isinstance(then, list):
        for number, pair in enumerate(zip(now, then, strict=True)):
            check_has_all_of(*pair, f"{where}.{number}")
    else:
        assert now == then, where


def carried_over(run):
    """What a run from before the duel keeps. Its table is dealt afresh."""
    lives, coins, levels, cards = run["held"]
    inks = {None: "", "points": "silver", "mult": "wine"}
    held = [round(50 * lives / 3), coins, levels, [[*card[:3], inks[card[3]]] for card in cards]]
    picking = run["picking"] and [
        inks.get(run["picking"][0][5:], run["picking"][0]),
        run["picking"][1],
    ]
    return {"place": run["place"][:-1], "held": held, "picking": picking, "sitting": run["sitting"]}


def test_every_format_has_saves_with_every_kind_of_record():
    formats = set()
    for save in SAVES:
        with closing(sqlite3.connect(f"{save.as_uri()}?immutable=1", uri=True)) as connection:
            formats.add(tables.format_of(connection))
            names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            for (table,) in names.fetchall():
                assert connection.execute(f"SELECT 1 FROM {table}").fetchone(), table
    assert formats == set(range(1, tables.FORMAT + 1))


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_it_opens_whole_and_plays_on(save, tmp_path, capsys):
    expected = json.loads(save.with_suffix(".json").read_text())
    if expected["contents"]["settings"].get("judged_by") == "either":
        expected["contents"]["settings"]["judged_by"] = "chart"  # which now judges as that did
    if save.stem < "format-6" and (run := expected["contents"].get("tower", {}).get("run")):
        expected["contents"]["tower"]["run"] = carried_over(run)
    shutil.copy(save, tmp_path / SAVE_NAME)
    assert main(["history", "--json", "--data-dir", str(tmp_path)]) == 0
    check_has_all_of(json.loads(capsys.readouterr().out), expected["history"])

    with Player("--data-dir", tmp_path, "--table", "classic") as player:
        profile = player.settle().ctx.profile
        now, then = contents(profile), expected["contents"]
        if save.stem < "format-6" and "tower" in then:  # its runs also open the decks added since
            had, has = then["tower"]["earned"][0], now["tower"]["earned"][0]
            had[:] = sorted({*had, *(deck for deck in has if deck in NEWER_DECKS)})
        check_has_all_of(now, then)
        while profile.wallet.staked_at:
            player.press("Space" if player.at == "Video" else "S")
        assert len(profile.history) == len(expected["history"]["rounds"]) + 1
        assert player.press("Esc Y End Enter").at in ("Replay", "VideoReplay")
        assert (profile.database.saving, profile.database.notices.waiting) == (True, [])


def test_the_kept_copy_of_a_save_whose_game_was_killed_is_one_whole_file(tmp_path):
    live, folder = tmp_path / SAVE_NAME, tmp_path / "killed"
    shutil.copy(DATA / "saves/format-5-split.sqlite3", live)
    folder.mkdir()
    with closing(sqlite3.connect(live, isolation_level=None)) as old_game:
        old_game.execute("PRAGMA journal_mode = WAL")
        old_game.execute("INSERT INTO state VALUES ('setting.lab_hours', '77')")
        for part in (live, log_of(live)):
            shutil.copy(part, folder)
    open_profile(folder).close()
    (kept,) = folder.glob("*older-format*")
    with closing(sqlite3.connect(kept)) as copy:
        assert copy.execute("SELECT 1 FROM state WHERE key = 'setting.lab_hours'").fetchone()


def test_old_runs_unlock_the_decks_and_stakes_that_have_come_since(tmp_path):
    shutil.copy(DATA / "saves/format-5-split.sqlite3", tmp_path / SAVE_NAME)
    with closing(sqlite3.connect(tmp_path / SAVE_NAME, isolation_level=None)) as old_game:
        old_game.execute("UPDATE tower_runs SET won = 1, stake = 5, tables_cleared = 26")
    with closing(open_profile(tmp_path)) as profile:
        TowerRecord(profile).begin("house", 1)
    with closing(open_profile(tmp_path)) as profile:
        record = TowerRecord(profile)
        assert (record.top_stake, record.why_locked("pinochle")) == (6, "")
