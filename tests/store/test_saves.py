import os
import subprocess
import sys
from contextlib import closing
from dataclasses import asdict
from random import Random

import pytest

from game.core import Chips
from game.core.blackjack import Rules, Table
from game.core.blackjack.rules import TABLES
from game.core.blackjack.side_bets import SIDE_BETS
from game.core.counting.systems import SYSTEMS
from game.core.shoe import snapshot
from game.store import schema, shapes
from game.store.codecs import FORMATS, Codec, write_rules
from game.store.database import Database
from game.store.files import SAVE_NAME
from game.store.seats import Seat
from game.store.settings import SIDE_BET_SETTINGS, SYSTEM_KEYS
from game.store.state import forget_play, put_bankroll, put_custom_rules, put_seat
from tests.helpers import ROOT, make_move, open_profile, play_rounds, seeded_shoe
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
            database.write([put_seat(key, seat), put_bankroll(seat.bankroll)])
            resumed = state_of(database).seats[key]
            assert (snapshot(resumed.shoe), resumed.is_open) == (snapshot(shoe), seat.is_open)
            if seat.is_open:
                assert resumed.table.view == seat.table.view
        assert database.notices == []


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
    assert (second.database.retry(), second.database.trouble) == (
        False,
        "another copy has the save",
    )
    play_rounds(second, "casino", 1)
    second.database.close()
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
from tests.helpers import open_profile, play_rounds, seeded_shoe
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


def test_an_older_save_is_migrated(saved, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (id)"))
    profile = open_profile(saved)
    assert profile.database.connection.execute("SELECT * FROM later").fetchall() == []
    assert (len(profile.history), schema.format_of(profile.database.connection)) == (
        20,
        len(schema.MIGRATIONS),
    )


def test_a_later_format_rewrites_a_value_through_its_own_codec(saved, monkeypatch):
    bankroll = launch(saved).state.bankroll
    as_text = Codec(str, lambda saved: Chips(shapes.text(saved)))
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "SELECT 1"))
    monkeypatch.setitem(FORMATS, len(schema.MIGRATIONS), {"bankroll": as_text})
    opened = launch(saved)
    assert (opened.state.bankroll, opened.notices) == (bankroll, [])
    assert tamper(saved, "SELECT value FROM state WHERE key = 'bankroll'") == [(f'"{bankroll}"',)]


def test_every_rule_is_saved():
    assert write_rules(Rules()) == asdict(Rules())


def test_starting_afresh_keeps_a_backup_and_the_custom_rules(saved, tmp_path):
    with closing(Database(saved)) as database:
        database.write([put_custom_rules(Rules(decks=5))])
        backup = database.back_up()
        database.write(forget_play())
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
    before = (saved / SAVE_NAME).read_bytes()
    with pytest.raises(bug):
        open_profile(saved)
    assert ((saved / SAVE_NAME).read_bytes(), list(saved.glob("*damaged*"))) == (before, [])


def test_the_settings_spell_out_the_cores_own_names():
    """They do not import them, to keep the launch quick."""
    assert (*SYSTEMS,) == SYSTEM_KEYS and [*SIDE_BET_SETTINGS] == [*SIDE_BETS]
