"""Damage costs only what it touched, the file is kept, and the player is told once."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import Chips
from game.core.blackjack import Action
from game.play.own_seat import OwnSeat
from game.store import files
from game.store.codecs import codec_for
from game.store.database import Database
from game.store.errors import DamagedSaveError
from game.store.files import SAVE_NAME
from game.store.history import History
from tests.helpers import DATA, make_move, open_profile, play_rounds, stacked_profile
from tests.store.bit_flips import ROUNDS_ON_A_PAGE, harmless_flips
from tests.store.spoiling import (
    PAGE,
    first_page_of,
    launch,
    overwrite,
    page_with_round,
    rounds_in,
    tamper,
    zero_page,
)


@pytest.fixture(scope="module")
def before(original):
    return launch(original)


def told_once(folder):
    first, second = launch(folder), launch(folder)
    assert (len(first.notices), second.notices) == (1, [])
    assert (second.rounds, second.state.bankroll) == (first.rounds, first.state.bankroll)
    return first


def kept_in(folder):
    (kept,) = folder.glob("*damaged*.sqlite3")
    return kept


def cut(folder, count):
    os.truncate(folder / SAVE_NAME, (folder / SAVE_NAME).stat().st_size - count)


def spoil_a_rounds_number(folder):
    """Round 1,000 becomes 9,192, in the middle of its page."""
    data, start = (folder / SAVE_NAME).read_bytes(), page_with_round(folder, 1000) * PAGE
    overwrite(folder, data.index(b"\x87\x68\x12", start), b"\xc7")


def rename_a_column(folder):
    overwrite(folder, (folder / SAVE_NAME).read_bytes().index(b"table_key"), b"c")


FILE_DAMAGE = {  # and the most rounds that it may cost
    "a page of old rounds": (lambda f: zero_page(f, page_with_round(f, 700)), ROUNDS_ON_A_PAGE),
    "the last 100 bytes": (lambda f: cut(f, 100), 2),
    "a round's number": (spoil_a_rounds_number, 1),
    "the first page": (lambda f: zero_page(f, 0), 0),
    "a column's name": (rename_a_column, 0),
    "the format's number": (lambda f: tamper(f, "PRAGMA user_version = 0"), 0),
    "a missing table": (lambda f: tamper(f, "DROP TABLE scores"), 0),
    "an index": (lambda f: zero_page(f, first_page_of(f, "mistakes_by_cost")), 0),
    "the chips' own page": (lambda f: zero_page(f, first_page_of(f, "state")), 0),
}


@pytest.mark.parametrize("damage", FILE_DAMAGE)
def test_a_damaged_file_is_salvaged_and_kept(long_save, before, damage):
    spoil, most_lost = FILE_DAMAGE[damage]
    spoil(long_save)
    spoiled = (long_save / SAVE_NAME).read_bytes()
    state, rounds, (notice,) = told_once(long_save)
    assert len(rounds) >= 2000 - most_lost
    assert all(record == before.rounds[record.number - 1] for record in rounds)
    assert state.bankroll == before.state.bankroll
    assert kept_in(long_save).read_bytes() == spoiled
    assert str(kept_in(long_save)) in notice


def test_the_notice_counts_the_rounds_lost_and_the_list_pages_over_the_gap(long_save):
    zero_page(long_save, page_with_round(long_save, 300))
    _, rounds, (notice,) = launch(long_save)
    assert f"Lost: {2000 - len(rounds)} rounds." in notice
    with closing(Database(long_save)) as database:
        history = History(database)
        assert (len(history), history.count) == (2000, len(rounds))
        pages = [history.page(skip, 300) for skip in range(0, history.count, 300)]
    assert [record for page in pages for record in page] == rounds[::-1]


def test_rounds_between_two_damaged_stretches_are_found(long_save):
    pages = {page_with_round(long_save, number) for number in [*range(200, 900, 10), 1000]}
    survivors = [n for n in range(880, 1100) if page_with_round(long_save, n) not in pages]
    for page in pages:
        zero_page(long_save, page)
    assert [r.number for r in launch(long_save).rounds if 880 <= r.number < 1100] == survivors


def test_a_file_cut_in_half_keeps_its_early_rounds(long_save, before):
    cut(long_save, (long_save / SAVE_NAME).stat().st_size // 2)
    rounds = told_once(long_save).rounds
    assert rounds[:600] == before.rounds[:600]
    assert all(each == before.rounds[each.number - 1] for each in rounds)  # half a page has gaps


def test_lost_rules_cost_only_custom_rounds_and_never_pass_to_other_rounds(long_save, before):
    zero_page(long_save, first_page_of(long_save, "rule_sets"))
    profile = open_profile(long_save)
    play_rounds(profile, "custom", 1)
    profile.database.close()
    assert launch(long_save).rounds[:-1] == [r for r in before.rounds if r.table != "custom"]


@pytest.mark.parametrize(
    ("key", "value", "lost", "look", "default"),
    [
        ("setting.muted", "True", "a setting", lambda state: state.settings.muted, False),
        ("setting.volume", "[]", "a setting", lambda state: state.settings.volume, 60),
        ("last_bet", "0", "your last bet", lambda state: state.last_bet, Chips(10)),
        ("tally.casino", "{", "figures", lambda state: state.tallies["casino"].rounds, 0),
        ("seat.casino", "null", "shoe", lambda state: "casino" in state.seats, False),
        ("bankroll", "-5", "your chips", lambda state: state.settings.muted, True),
    ],
)
def test_a_spoiled_value_costs_only_itself(long_save, before, key, value, lost, look, default):
    tamper(long_save, f"UPDATE state SET value = '{value}' WHERE key = '{key}'")
    state, rounds, (notice,) = told_once(long_save)
    assert (look(state), state.bankroll, rounds) == (default, before.state.bankroll, before.rounds)
    assert state.tallies["classic"] == before.state.tallies["classic"]
    assert lost in notice
    assert value.encode() in kept_in(long_save).read_bytes()


@pytest.mark.parametrize("change", ["replace(value, 'As', 'Ks')", "'{'"])
def test_a_spoiled_open_round_returns_its_stake(saved, change):
    profile = open_profile(saved)
    while not profile.is_open("classic"):
        with_stake = profile.bankroll
        make_move(profile, "classic", Random(1))
    profile.database.close()
    tamper(saved, f"UPDATE state SET value = {change} WHERE key = 'seat.classic'")
    state, _, (notice,) = told_once(saved)
    assert (state.bankroll, state.seats) == (with_stake, {})
    assert f"back at {with_stake}, as before it" in notice


def win_a_side_bet(profile):
    seat = OwnSeat(profile, "casino")
    seat.side_bets, before = {"pairs": Chips(25)}, profile.bankroll
    seat.deal()
    assert profile.is_open("casino")
    assert profile.bankroll > before
    profile.database.close()
    return before


@pytest.mark.parametrize("is_first_round", [True, False])
def test_a_spoiled_open_round_takes_its_side_bets_winnings_with_it(saved, tmp_path, is_first_round):
    folder = tmp_path / "new" if is_first_round else saved
    before = win_a_side_bet(stacked_profile(folder, "8s 6d 8s Ts"))
    tamper(folder, "UPDATE state SET value = '{' WHERE key = 'seat.casino'")
    state, _, (notice,) = told_once(folder)
    assert state.bankroll == before
    assert f"your chips are back at {before}" in notice


@pytest.mark.parametrize("lost", ["rebuy", "rounds"])
def test_chips_that_only_a_lost_record_explains_are_kept(tmp_path, lost):
    profile = stacked_profile(tmp_path, "As 6d Ks Ts" if lost == "rounds" else "Ts Ts 9s As")
    profile.state.bankroll = Chips(10 if lost == "rebuy" else 1000)
    seat = OwnSeat(profile, "casino")
    seat.bet = Chips(10)
    seat.deal()
    if lost == "rebuy":
        seat.rebuy()
    chips = profile.bankroll
    assert chips >= Chips(1000)
    profile.database.close()
    tamper(tmp_path, f"DELETE FROM {'rebuys' if lost == 'rebuy' else 'rounds'}")
    spoiled = "key = 'seat.casino'" + " OR key = 'tally.casino'" * (lost == "rounds")
    tamper(tmp_path, f"UPDATE state SET value = '{{' WHERE {spoiled}")
    assert told_once(tmp_path).state.bankroll == chips


@pytest.mark.parametrize(
    "change",
    [
        "rounds SET time = '2026-1x'",
        "rounds SET time = '0001-01-01T00:00:00+09:00'",
        "rounds SET summary = CAST(x'ff' AS TEXT)",
        "rounds SET summary = '=1+1'",
        "rounds SET cards = 'As Kx 9d 9c'",
        "rounds SET actions = 'stanf'",
        "rounds SET table_key = 'classik'",
        "rounds SET result = 7",
        "rounds SET net = 'x'",
        "rebuys SET time = x'00'",
        "mistakes SET better = 'hat'",
        "scores SET time = ''",
        "weak_spots SET owed = 'x'",
    ],
)
def test_a_spoiled_row_is_left_out(long_save, change):
    tamper(long_save, f"UPDATE {change} WHERE rowid = 1")
    _, rounds, (notice,) = told_once(long_save)
    assert len(rounds) == 2000 - change.startswith("rounds")
    assert "Lost: 1 " in notice


def test_damage_that_comes_in_mid_play_is_mended_too(long_save):
    page = page_with_round(long_save, 700)
    profile = open_profile(long_save)
    profile.database.connection.execute("PRAGMA shrink_memory")
    zero_page(long_save, page)
    readable = len(list(profile.history.rounds()))
    play_rounds(profile, "classic", 2)
    profile.database.close()
    assert [notice[:22] for notice in profile.database.notices] == ["Your save was damaged."]
    assert 2002 > rounds_in(long_save) == readable + 2 >= 2002 - ROUNDS_ON_A_PAGE


def test_a_second_damaged_save_does_not_overwrite_the_first(saved):
    for text in ("first" * 99, "second" * 99):
        (saved / SAVE_NAME).write_text(text)
        assert "Lost: everything" in told_once(saved).notices[0]
    assert {path.read_text()[:5] for path in saved.glob("*damaged*")} == {"first", "secon"}


@pytest.mark.parametrize("main_file", ["missing", "empty"])
def test_a_log_without_its_save_is_set_aside(saved, tmp_path, main_file):
    profile = open_profile(saved)
    play_rounds(profile, "classic", 2)
    log = (saved / f"{SAVE_NAME}-wal").read_bytes()
    profile.database.close()
    (tmp_path / f"{SAVE_NAME}-wal").write_bytes(log)
    if main_file == "empty":
        (tmp_path / SAVE_NAME).touch()
    (notice,) = told_once(tmp_path).notices
    (kept,) = tmp_path.glob("*damaged*-wal")
    assert (kept.read_bytes(), kept.stem in notice) == (log, True)


@pytest.mark.skipif(sys.platform != "linux", reason="lists open files as Linux does")
def test_no_file_is_renamed_while_it_is_open(long_save, monkeypatch):
    """Windows would refuse."""
    rename, were_open = Path.rename, []

    def watched(path, target):
        were_open.append(path in [file.resolve() for file in Path("/proc/self/fd").iterdir()])
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", watched)
    tamper(long_save, "UPDATE state SET value = '{'")
    zero_page(long_save, page_with_round(long_save, 700))
    launch(long_save)
    assert set(were_open) == {False}


def test_failing_to_open_is_never_damage(saved, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(files, "uri_of", lambda path: f"file://nas{path.as_posix()}")
        profile = open_profile(saved)
        play_rounds(profile, "casino", 2)
    profile.database.close()
    assert "damaged" not in profile.database.notices[0].replace(str(saved), "")
    assert (rounds_in(saved), list(saved.glob("*damaged*"))) == (20, [])


def test_a_bug_in_our_sql_is_neither_damage_nor_trouble(saved):
    with closing(Database(saved)) as database:
        with pytest.raises(sqlite3.OperationalError):
            database.write([("DELETE FROM typo", ())])
        assert (database.saving, database.notices) == (True, [])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def released_values():
    values = []
    for save in sorted((DATA / "saves").glob("format-1-*.sqlite3")):
        with closing(files.open_to_read(save, alone=True)) as connection:
            values += connection.execute("SELECT key, value FROM state").fetchall()
    return values


def with_one_part_changed(value, data):
    if isinstance(value, dict) and data.draw(st.integers(0, 5)):
        name = data.draw(st.sampled_from(sorted(value)))
        return value | {name: with_one_part_changed(value[name], data)}
    return data.draw(JSON)


@settings(max_examples=100, deadline=None)
@given(data=st.data())
def test_a_codec_gives_a_value_that_it_can_save_or_says_damaged(released_values, data):
    key, saved = data.draw(st.sampled_from(released_values))
    codec = codec_for(key, 1)
    try:
        value = codec.decode(with_one_part_changed(json.loads(saved), data))
    except DamagedSaveError:
        return
    assert codec.decode(json.loads(json.dumps(codec.encode(value)))) == value


def test_single_bit_flips(original, tmp_path):
    assert harmless_flips(original, tmp_path, range(10)) >= 9


def test_a_spoiled_round_keeps_no_side_bet_winnings_even_just_after_a_rebuy(tmp_path):
    profile = stacked_profile(tmp_path, "Ts Th 9d Tc  Kh 9s Kd Ts")
    seat = OwnSeat(profile, "casino")
    profile.state.bankroll = Chips(10)
    seat.deal()
    seat.act(Action.STAND)
    seat.rebuy()
    seat.side_bets = {"pairs": Chips(5)}
    seat.deal()
    assert profile.bankroll > Chips(1000)
    profile.database.close()
    tamper(tmp_path, "UPDATE state SET value = '{' WHERE key = 'seat.casino'")
    assert told_once(tmp_path).state.bankroll == Chips(1000)
