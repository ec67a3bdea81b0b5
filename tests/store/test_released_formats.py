"""Saves made by each released format must open, whole, for good. Never edit or remake them."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.cli import main
from game.store import schema
from game.store.files import SAVE_NAME
from tests.helpers import DATA
from tests.player import Player
from tests.store.contents import contents

SAVES = sorted((DATA / "saves").glob("*.sqlite3"))


def has_all_of(now, then):
    """Later versions may add keys."""
    if isinstance(then, dict):
        return all(key in now and has_all_of(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(has_all_of, now, then))
    return now == then


def test_every_format_has_saves_with_every_kind_of_record():
    formats = set()
    for save in SAVES:
        with closing(sqlite3.connect(f"{save.as_uri()}?immutable=1", uri=True)) as connection:
            formats.add(schema.format_of(connection))
            tables = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
            for (table,) in tables.fetchall():
                assert connection.execute(f"SELECT 1 FROM {table}").fetchone(), table
    assert formats == set(range(1, len(schema.MIGRATIONS) + 1))


@pytest.mark.parametrize("save", SAVES[::2], ids=lambda save: save.stem)
def test_its_rounds_outlive_the_loss_of_the_page_that_names_its_format(save, tmp_path, capsys):
    (tmp_path / SAVE_NAME).write_bytes(bytes(4096) + save.read_bytes()[4096:])
    assert main(["history", "--json", "--data-dir", str(tmp_path)]) == 0
    expected = json.loads(save.with_suffix(".json").read_text())["history"]
    assert has_all_of(json.loads(capsys.readouterr().out), expected)


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_it_opens_whole_and_plays_on(save, tmp_path, capsys):
    expected = json.loads(save.with_suffix(".json").read_text())
    if expected["contents"]["settings"].get("judged_by") == "either":
        expected["contents"]["settings"]["judged_by"] = "chart"  # which now judges as that did
    shutil.copy(save, tmp_path / SAVE_NAME)
    assert main(["history", "--json", "--data-dir", str(tmp_path)]) == 0
    assert has_all_of(json.loads(capsys.readouterr().out), expected["history"])

    with Player("--data-dir", tmp_path, "--table", "classic") as player:
        profile = player.settle().ctx.profile
        assert has_all_of(contents(profile), expected["contents"])
        while profile.wallet.staked_at:
            player.press("Space" if player.at == "Poker" else "S")
        assert len(profile.history) == len(expected["history"]["rounds"]) + 1
        assert player.press("Esc Y End Enter").at in ("Replay", "Poker")
        assert profile.database.saving
