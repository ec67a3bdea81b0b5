"""Rescues every row that can still be read from a damaged file, into a sound save in memory."""

import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.store import files, schema
from game.store.errors import DamagedSaveError
from game.store.records import COURSE_RESULTS, COURSE_WEAK_SPOTS, RECORDS, TOWER_RUNS
from game.store.rows import Rows

EVERYTHING = "everything in it"
_FORGIVING = "writable_schema = ON"  # reads a file that is cut short, or has a bad table
_ADDED_LATER: dict[Rows[Any], str] = {
    TOWER_RUNS: "tower.%",
    COURSE_RESULTS: "course.results",
    COURSE_WEAK_SPOTS: "course.weak_spots",
}
"""The tables that format 1 lacks, each with the `state` keys that show it was ever used."""
_LAST_ID = 2**40
_PAGE_COUNT = slice(28, 32)  # in SQLite's header; 0 means "as many as the file has"


class Salvage(NamedTuple):
    connection: sqlite3.Connection
    losses: list[str]
    """In a player's words."""


def salvage(path: Path, alone: bool) -> Salvage:
    """Only reads the file, and leaves it closed."""
    sound = files.connect()
    whole: set[str] = set()
    with (
        suppress(DamagedSaveError),
        closing(files.open_to_read(path, _FORGIVING, alone=alone)) as old,
    ):
        claimed = schema.format_of(old)
        schema.migrate(sound, up_to=claimed if claimed > 0 else None)
        whole = _copy_tables(old, sound)
    if not schema.format_of(sound):
        schema.migrate(sound)
    if path.is_file() and len(whole) < len(_tables(sound)):
        with closing(_with_a_new_first_page(path, schema.format_of(sound))) as old:
            whole |= _copy_tables(old, sound, skip=whole | {rows.table for rows in _ADDED_LATER})
            whole |= _copy_later_tables(old, sound, whole)
    broken = set(_tables(sound)) - whole
    schema.migrate(sound)
    with sound:
        # Or the next rules to be saved would take a lost set's id, and with it those rounds.
        sound.execute(
            "INSERT OR IGNORE INTO rule_sets SELECT DISTINCT rule_set, 'lost ' || rule_set"
            " FROM rounds WHERE typeof(rule_set) = 'integer'"
        )
        losses = _drop_spoiled_rows(sound, broken)
    if not any(_count(sound, table) for table in _tables(sound)):
        return Salvage(sound, [EVERYTHING])
    if "state" in broken:
        losses.append("some settings, shoes or tables' figures")
    return Salvage(sound, losses)


def _with_a_new_first_page(path: Path, save_format: int) -> sqlite3.Connection:
    """The first page says where each table begins, which is the same in every new save."""
    with closing(files.connect()) as blank:
        schema.migrate(blank, up_to=save_format)
        page = bytearray(blank.serialize()[: blank.execute("PRAGMA page_size").fetchone()[0]])
    page[_PAGE_COUNT] = bytes(4)
    connection = files.connect()
    connection.deserialize(page + path.read_bytes()[len(page) :])
    connection.execute(f"PRAGMA {_FORGIVING}")
    return connection


def _copy_later_tables(
    old: sqlite3.Connection, new: sqlite3.Connection, whole: set[str]
) -> set[str]:
    """Returns those that have lost nothing."""
    found = set()
    for rows, keys in _ADDED_LATER.items():
        if rows.table not in set(_tables(new)) - whole or _count(new, rows.table):
            continue
        if _find_table(old, rows):
            found |= _copy_tables(old, new, skip=set(_tables(new)) - {rows.table})
        was_used = new.execute("SELECT 1 FROM state WHERE key LIKE ?", (keys,)).fetchall()
        if "state" in whole and not was_used and not _count(new, rows.table):
            found.add(rows.table)
    return found


def _find_table(old: sqlite3.Connection, rows: Rows[Any]) -> bool:
    """One that a migration added to a used save begins wherever there was room.

    Returns whether any page has its rows.
    """

    def rows_from(page: int) -> int:
        with suppress(DamagedSaveError), files.reading():
            with old:
                move = "UPDATE sqlite_master SET rootpage = ? WHERE name = ?"
                old.execute(move, (page, rows.table))
            old.executescript(f"PRAGMA writable_schema = RESET; PRAGMA {_FORGIVING}")
        is_ours = rows.sift(_scan(old, f"{rows.query} LIMIT 2")[0])[0]
        return len(_scan(old, rows.query)[0]) if is_ours else 0

    (usual,), (pages,) = old.execute(
        "SELECT rootpage FROM sqlite_master WHERE name = ?"
        " UNION ALL SELECT page_count FROM pragma_page_count",
        (rows.table,),
    )
    return rows_from(max([usual, *range(2, pages + 1)], key=rows_from)) > 0


def _copy_tables(
    old: sqlite3.Connection, new: sqlite3.Connection, skip: Collection[str] = ()
) -> set[str]:
    """Fills those of `new` that are still empty. Returns the ones that were read to the end."""
    whole = set()
    for table in _tables(new):
        if table in skip or _count(new, table):
            continue
        columns = [name for _, name, *_ in new.execute(f"PRAGMA table_info({table})")]
        rows, is_whole = _readable_rows(old, f"SELECT rowid, {', '.join(columns)} FROM {table}")
        with new:
            insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
            fit = [row[1:] for row in rows if columns[0] != "id" or row[0] == row[1]]
            new.executemany(insert, fit)
        if is_whole and _count(new, table) == len(rows):
            whole.add(table)
    return whole


def _readable_rows(old: sqlite3.Connection, query: str) -> tuple[list[Any], bool]:
    """Reads on until damage stops it, then feels for the far side in growing steps."""
    if not _scan(old, f"{query} LIMIT 0")[1]:  # the table cannot be found at all
        return [], False
    rows: list[Any] = []
    start, step, gap, stopped = 0, 0, 0, False
    while start < _LAST_ID:
        ahead, ended = _scan(old, f"{query} WHERE rowid >= {start} ORDER BY rowid")
        if ahead or ended:
            stepped_over = f"WHERE rowid > {start - step} AND rowid < {start} ORDER BY rowid DESC"
            rows += [*reversed(_scan(old, f"{query} {stepped_over}")[0]), *ahead]
            gap = 0
        if ended:
            break
        reached = max([start, *(row[0] for row in _in_order(ahead))])
        step = 1 + gap // 16
        start, gap, stopped = reached + step, gap + step, True
    in_order = _in_order(rows)
    return in_order, not stopped and len(in_order) == len(rows)


def _scan(old: sqlite3.Connection, query: str) -> tuple[list[Any], bool]:
    """The rows that come before any damage, and whether that is all of them."""
    rows: list[Any] = []
    with suppress(DamagedSaveError), files.reading():
        rows.extend(old.execute(query))
        return rows, True
    with suppress(DamagedSaveError), files.reading():
        # A cursor looks one row ahead, so the failure took the last good row with it.
        rows.extend(old.execute(f"{query} LIMIT 1 OFFSET {len(rows)}"))
    return rows, False


def _in_order(rows: list[Any]) -> list[Any]:
    """Without any row whose id has been spoiled: one that does not lie between its neighbours'."""
    ids = [0, *(row[0] for row in rows), _LAST_ID]
    return [
        row
        for row, before, after in zip(rows, ids, ids[2:], strict=False)
        if 0 < row[0] < _LAST_ID and (before < row[0] < after or before >= after - 1)
    ]


def _drop_spoiled_rows(sound: sqlite3.Connection, broken: set[str]) -> list[str]:
    losses = []
    for rows in RECORDS:
        _, spoiled = rows.sift(sound.execute(rows.query).fetchall())
        sound.executemany(f"DELETE FROM {rows.table} WHERE rowid = ?", zip(spoiled))
        if rows.table in broken:
            highest = sound.execute(f"SELECT max(rowid) FROM {rows.table}").fetchone()[0] or 0
            gaps = highest - _count(sound, rows.table)
            losses.append(
                rows.counted(gaps) if gaps else f"{'some' if highest else 'all'} {rows.noun}s"
            )
        elif spoiled:
            losses.append(rows.counted(len(spoiled)))
    return losses


def _tables(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    return [name for (name,) in connection.execute(query).fetchall()]


def _count(connection: sqlite3.Connection, table: str) -> int:
    return int(connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0])
