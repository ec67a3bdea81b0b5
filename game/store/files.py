"""The save's files: finding, locking, checking and setting aside."""

import errno
import os
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from game.store import schema
from game.store.errors import DamagedSaveError, NewerSaveError

SAVE_NAME = "soft17.sqlite3"


def data_folder(flag: str | None) -> Path:
    if chosen := flag or os.environ.get("SOFT17_DATA_DIR"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on ~typo)
    from platformdirs import user_data_path

    return user_data_path("soft17", appauthor=False)


def lock(folder: Path) -> sqlite3.Connection:
    """Held while the connection is open. SQLite's locks are portable, and die with the process."""
    connection = sqlite3.connect(folder / "soft17.lock", timeout=0, isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def open_to_read(path: Path, alone: bool = False) -> sqlite3.Connection:
    """Never changes the save. `alone` promises that nobody is writing, and leaves no side files."""
    frozen = alone and not _log_of(path).exists()
    connection = sqlite3.connect(
        f"{path.as_uri()}?{'immutable=1' if frozen else 'mode=ro'}", uri=True
    )
    try:
        if schema.is_newer(connection):
            raise NewerSaveError
    except Exception as error:
        connection.close()
        # A folder that cannot be written has no room for SQLite's side files.
        if _code(error) in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY) and not alone:
            return open_to_read(path, alone=True)
        raise
    return connection


def check(path: Path) -> None:
    """Raises unless the file is a sound save of ours, or is empty."""
    if not path.stat().st_size and _log_of(path).exists() and _log_of(path).stat().st_size:
        raise DamagedSaveError
    with closing(open_to_read(path, alone=True)) as connection:
        has_tables = connection.execute("SELECT 1 FROM sqlite_schema").fetchone()
        is_foreign = has_tables and schema.format_of(connection) < 1
        if is_foreign or connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedSaveError


def set_aside(path: Path) -> Path:
    new_path = unused_name(path, "damaged")
    for ending in ("-wal", "-shm", ""):
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").rename(f"{new_path}{ending}")
    return new_path


def unused_name(path: Path, label: str) -> Path:
    stem = f"{path.stem}-{label}-{datetime.now():%Y-%m-%d}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists() and not _log_of(name).exists())


def is_damage(error: Exception) -> bool:
    """A plain SQLITE_ERROR here means that a table or a column is missing."""
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamagedSaveError | UnicodeError) or _code(error) in damage


def explain(error: Exception, folder: Path) -> str:
    """Why there is no saving, in a player's words."""
    if isinstance(error, NewerSaveError):
        return f"The save in {folder} is from a newer version of Soft 17, and is left untouched."
    if _code(error) == sqlite3.SQLITE_BUSY:
        return f"Another copy of Soft 17 is using the save in {folder}."
    if _code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return f"The disk that holds {folder} is full."
    if is_damage(error):
        return f"The save in {folder} is damaged."
    return f"The folder {folder} cannot be written ({getattr(error, 'strerror', error)})."


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")
