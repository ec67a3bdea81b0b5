"""The save's files: finding, locking, opening, copying and replacing."""

import errno
import os
import shutil
import sqlite3
import stat
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path, PurePath
from typing import Any

from platformdirs import user_data_path

from game.core import InputError
from game.store.errors import (
    DamagedSaveError,
    ReadOnlySaveError,
    SaveInUseError,
    code_of,
    is_damage,
    is_out_of_reach,
)

SAVE_NAME = "soft17.sqlite3"
_BAD_SCHEMA = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_MISMATCH)
_MOST_ROWS = 10_000_000
_REALLY_FLUSH = "fullfsync = ON", "checkpoint_fullfsync = ON"  # only macOS needs them
_WITHOUT_LOCKS = "win32-none" if os.name == "nt" else "unix-none"


def data_folder(flag: str | None) -> Path:
    if chosen := flag or os.environ.get("SOFT17_DATA_DIR"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on ~typo)
    return user_data_path("soft17", appauthor=False)


def lock(folder: Path) -> sqlite3.Connection:
    """Held while the connection is open. It is SQLite's kind, which every release respects."""
    path = folder / "soft17.lock"
    with suppress(OSError):
        os.truncate(path, 0)  # SQLite would refuse any contents that are not a database
    connection = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        connection.close()
        if code_of(error) == sqlite3.SQLITE_BUSY:
            raise SaveInUseError from error
        raise
    return connection


def connect(target: Path | str = ":memory:", *pragmas: str, wait: float = 0) -> sqlite3.Connection:
    """Text comes through as bytes, so that damage to it is left for a checksum to find."""
    if sqlite3.sqlite_version_info < (3, 24):
        raise InputError(f"saves need SQLite 3.24 or later; Python has {sqlite3.sqlite_version}")
    connection = sqlite3.connect(target, timeout=wait, uri=isinstance(target, str))
    connection.text_factory = bytes
    try:
        with reading():
            for pragma in pragmas:
                connection.execute(f"PRAGMA {pragma}")
    except Exception:
        connection.close()
        raise
    return connection


@contextmanager
def reading() -> Iterator[None]:
    """Our SQL is fixed, so a statement that makes no sense to SQLite shows a damaged schema."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's message quotes the damage
        raise DamagedSaveError from error
    except sqlite3.DatabaseError as error:
        if is_damage(error) or code_of(error) in _BAD_SCHEMA:
            raise DamagedSaveError from error
        raise


def uri_of(path: PurePath) -> str:
    """SQLite takes no host name, so a Windows share is `file:////nas/share`."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def open_to_read(path: Path, *pragmas: str, alone: bool = False) -> sqlite3.Connection:
    """Never changes the save. `alone` promises that nobody is writing, and leaves no side files."""
    has_log = bool(_size(log_of(path)))
    if has_log and not _size(path):
        raise DamagedSaveError  # opening it would delete the log

    def opened(options: str, *first: str) -> sqlite3.Connection:
        # SQLite opens lazily: asking for the format makes it fail here if it is going to.
        return connect(f"{uri_of(path)}?{options}", *first, *pragmas, "user_version", wait=0.5)

    try:
        return opened("mode=ro&immutable=1" if alone and not has_log else "mode=ro")
    except sqlite3.Error as error:
        if not is_out_of_reach(error):
            raise
    # Sharing a save takes side files, for which a full disk or a read-only folder has no room.
    if has_log:
        return opened(f"mode=ro&vfs={_WITHOUT_LOCKS}", "locking_mode = EXCLUSIVE")
    return opened("mode=ro&immutable=1")


def require_writable(path: Path) -> None:
    """SQLite would open a read-only save without a word, and then refuse every write."""
    if path.exists() and not os.access(path, os.W_OK):
        raise ReadOnlySaveError(errno.EACCES, os.strerror(errno.EACCES))


def open_to_write(path: Path) -> sqlite3.Connection:
    # SQLite makes its side files as read-only as the save was, and would leave them so.
    for side in (log_of(path), Path(f"{path}-shm")):
        if side.exists() and not os.access(side, os.W_OK):
            side.chmod(side.stat().st_mode | stat.S_IWUSR)
    # A commit then waits for no disk, yet survives the death of the process. `Caretaker` flushes.
    quick = "journal_mode = WAL", "synchronous = NORMAL", "wal_autocheckpoint = 0"
    small = "journal_size_limit = 0", "cache_size = -256"
    # The last pragma reads, which opens the log before any other connection can race to.
    return connect(path, *quick, *small, *_REALLY_FLUSH, "user_version")


def readable_rows(
    save: sqlite3.Connection, table: str, keys: Iterable[str] = ()
) -> tuple[list[Any], bool]:
    """The rows that damage has left, and whether that is all of them. `keys` are ids to try."""
    rows, is_all = _until_damage(save, f"SELECT * FROM {table}")
    if is_all:
        return rows, True
    rows += _until_damage(save, f"SELECT * FROM {table} ORDER BY 1 DESC")[0]
    found = {row[0]: row for row in rows}
    last = max((id for id in found if isinstance(id, int) and id < _MOST_ROWS), default=0)
    for id in {*keys, *range(1, last + 2)} - found.keys():
        for row in _until_damage(save, f"SELECT * FROM {table} WHERE id = ?", id)[0]:
            found[row[0]] = row
    return [
        found[id] for id in sorted(found, key=lambda id: id if isinstance(id, int) else 0)
    ], False


def _until_damage(save: sqlite3.Connection, query: str, *values: object) -> tuple[list[Any], bool]:
    rows: list[Any] = []
    with suppress(DamagedSaveError), reading():
        rows.extend(save.execute(query, values))
        return rows, True
    return rows, False


def exists(path: Path) -> bool:
    """Whether there is a save, or the log of one."""
    return bool(_size(path) or _size(log_of(path)))


def fingerprint(path: Path) -> list[tuple[int, int]]:
    """Changes whenever the save does."""
    parts = (part.stat() for part in (path, log_of(path)) if _size(part))
    return [(part.st_size, part.st_mtime_ns) for part in parts]


def cause_of(error: Exception, path: Path) -> Exception:
    """SQLite says "disk I/O error" for most things; the system says why a file cannot grow."""
    if code_of(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        return error
    probe = path.with_suffix(".probe")
    try:
        with probe.open("wb") as file:
            file.seek(max(_size(path), _size(log_of(path))))
            file.write(bytes(32768))
    except OSError as cause:
        return cause
    finally:
        with suppress(OSError):
            probe.unlink()
    return error


def copy_to(path: Path, connection: sqlite3.Connection) -> Path:
    """Leaves the whole copy, or nothing."""
    path.unlink(missing_ok=True)
    try:
        with closing(connect(path, *_REALLY_FLUSH)) as copy, reading():
            connection.execute("SELECT 1 FROM sqlite_master").fetchall()  # or a lock would hang it
            connection.backup(copy)
    except Exception:
        with suppress(OSError):
            path.unlink()
        raise
    return path


def replace(path: Path, sound: sqlite3.Connection, label: str) -> Path | None:
    """Any save that is there must be closed. With a `label` it is kept: this returns where."""
    new = copy_to(path.with_suffix(".new"), sound)
    kept = unused_name(path, label) if label and exists(path) else None
    for old in (path, log_of(path)):
        if kept and _size(old):
            shutil.copyfile(old, kept if old == path else log_of(kept))
    if kept and label != "damaged" and _size(kept) and _size(log_of(kept)):
        # So that the one file can be put back by itself.
        with suppress(sqlite3.Error), closing(connect(kept)) as copy:
            copy.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for side in (log_of(path), Path(f"{path}-shm")):
        side.unlink(missing_ok=True)
    new.replace(path)
    return kept and (kept if kept.exists() else log_of(kept))


def unused_name(path: Path, label: str) -> Path:
    stem = f"{path.stem}-{label}-{datetime.now():%Y-%m-%d}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists() and not log_of(name).exists())


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")
