"""Saves made by each released format must open, whole, for good. Never edit or remake them."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.cli import main
from game.store import tables
from game.store.files import SAVE_NAME
from tests.helpers import DATA
from tests.player import Player
from tests.store.contents import contents

SAVES = sorted((DATA / "saves").glob("*.sqlite3"))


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
        check_has_all_of(contents(profile), expected["contents"])
        while profile.wallet.staked_at:
            player.press("Space" if player.at == "Video" else "S")
        assert len(profile.history) == len(expected["history"]["rounds"]) + 1
        assert player.press("Esc Y End Enter").at in ("Replay", "VideoReplay")
        assert (profile.database.saving, profile.database.notices.waiting) == (True, [])
