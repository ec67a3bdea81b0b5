"""How the save lies in SQLite, and the checks that all that is read from it passes.

Every row is an id, a JSON value and a checksum. The one row of `manifest` lists what the other
tables should hold, so a row that is missing or out of date is noticed as surely as a changed one.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from secrets import token_hex
from typing import Any, NamedTuple
from zlib import crc32

import msgspec

from game.store import files
from game.store.errors import DamagedSaveError, NewerSaveError
from game.store.records import LOGS

FORMAT = 6
LOST = b"null"
"""Stands in a log for a record that damage took."""
_SCHEMA = [
    "CREATE TABLE manifest (id INTEGER PRIMARY KEY, value, checksum)",
    "CREATE TABLE state (id PRIMARY KEY, value, checksum) WITHOUT ROWID",
    *(f"CREATE TABLE {log.table} (id INTEGER PRIMARY KEY, value, checksum)" for log in LOGS),
]
_BATCH = 1000

Rows = dict[Any, bytes]
"""Values by id."""


class Manifest(msgspec.Struct):
    game: str = msgspec.field(default_factory=lambda: token_hex(4))
    """Tells this game's backups from those of one that was begun afresh."""
    state: dict[str, int] = {}
    """The checksum of each value."""
    counts: dict[str, int] = {}
    """The length of each log."""


class Contents(NamedTuple):
    manifest: Manifest
    tables: dict[str, Rows]


def checksum(table: str, id: object, value: bytes) -> int:
    return crc32(f"{table} {id} ".encode() + value)


def format_of(connection: sqlite3.Connection) -> int:
    with files.reading():
        found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise NewerSaveError
    return found


def new_save(contents: Contents) -> sqlite3.Connection:
    """In memory."""
    connection = files.connect()
    connection.executescript(";".join([*_SCHEMA, f"PRAGMA user_version = {FORMAT}"]))
    write(connection, contents.manifest, contents.tables)
    return connection


def write(connection: sqlite3.Connection, manifest: Manifest, tables: Mapping[str, Rows]) -> None:
    """In one transaction. A value in `state` that the manifest no longer lists is deleted."""
    with files.reading(), connection:
        for table, rows in {**tables, "manifest": {1: msgspec.json.encode(manifest)}}.items():
            checked = (
                (id, value.decode(), checksum(table, id, value)) for id, value in rows.items()
            )
            connection.executemany(f"INSERT OR REPLACE INTO {table} VALUES (?, ?, ?)", checked)
        gone = tables.get("state", {}).keys() - manifest.state.keys()
        connection.executemany("DELETE FROM state WHERE id = ?", zip(gone))


def sound_rows(table: str, found: Iterable[Any]) -> Rows:
    """Those whose checksums hold."""
    rows = {}
    for id, value, saved in found:
        key = id.decode(errors="replace") if isinstance(id, bytes) else id
        if isinstance(value, bytes) and checksum(table, key, value) == saved:
            rows[key] = value
    return rows


def read_state(connection: sqlite3.Connection) -> Contents:
    """The manifest and the `state` table. Raises `DamagedSaveError` unless both are whole."""
    schema = [statement.encode() for statement in _SCHEMA]
    if format_of(connection) != FORMAT:
        raise DamagedSaveError
    with files.reading():
        made = [sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")]
        head = sound_rows("manifest", connection.execute("SELECT * FROM manifest"))
        state = sound_rows("state", connection.execute("SELECT * FROM state"))
    if made != schema or 1 not in head:
        raise DamagedSaveError
    manifest = msgspec.json.decode(head[1], type=Manifest)
    if manifest.state != {key: checksum("state", key, value) for key, value in state.items()}:
        raise DamagedSaveError
    return Contents(manifest, {"state": state})


def read_log(connection: sqlite3.Connection, table: str, ids: Iterable[int]) -> Rows:
    """Raises `DamagedSaveError` unless every one is there."""
    wanted = set(ids)
    query = f"SELECT * FROM {table} WHERE id IN ({','.join(map(str, wanted))})"
    with files.reading():
        rows = sound_rows(table, connection.execute(query))
    if rows.keys() != wanted:
        raise DamagedSaveError
    return rows


def verify(connection: sqlite3.Connection) -> None:
    """Raises `DamagedSaveError` unless the whole file is sound. It reads every row."""
    for table, count in read_state(connection).manifest.counts.items():
        for first in range(1, count + 1, _BATCH):
            read_log(connection, table, range(first, min(first + _BATCH, count + 1)))
    with files.reading():
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [(b"ok",)]:
            raise DamagedSaveError
