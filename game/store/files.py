"""The save's files: finding, locking, opening, checking and replacing."""

import errno
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from operator import methodcaller
from pathlib import Path, PurePath

from game.core import InputError
from game.store import schema
from game.store.errors import (
    DamagedSaveError,
    NewerSaveError,
    ReadOnlySaveError,
    SaveInUseError,
    code_of,
    is_damage,
    is_out_of_reach,
)
from game.store.shapes import require

SAVE_NAME = "soft17.sqlite3"
_WITHOUT_LOCKS = "win32-none" if os.name == "nt" else "unix-none"


def data_folder(flag: str | None) -> Path:
    if chosen := flag or os.environ.get("SOFT17_DATA_DIR"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on ~typo)
    from platformdirs import user_data_path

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
    """Text that is not UTF-8 comes through marked, for `shapes` to refuse."""
    if sqlite3.sqlite_version_info < (3, 24):
        raise InputError(f"saves need SQLite 3.24 or later; Python has {sqlite3.sqlite_version}")
    connection = sqlite3.connect(target, timeout=wait, uri=isinstance(target, str))
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    try:
        with reading():
            for pragma in pragmas:
                connection.execute(f"PRAGMA {pragma}")
    except Exception:
        connection.close()
        raise
    return connection


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A new save, or a copy of one, in the latest format."""
    connection = connect()
    if original:
        original.execute("SELECT 1 FROM sqlite_master").fetchall()  # `backup` waits out any lock
        original.backup(connection)
    schema.migrate(connection)
    return connection


@contextmanager
def reading() -> Iterator[None]:
    """For an open file whose tables are not yet known to be ours."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's message quotes the damage
        raise DamagedSaveError from error
    except sqlite3.DatabaseError as error:
        if is_damage(error) or code_of(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG):
            raise DamagedSaveError from error
        raise


def uri_of(path: PurePath) -> str:
    """SQLite takes no host name, so a Windows share is `file:////nas/share`."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def open_to_read(path: Path, *pragmas: str, alone: bool = False) -> sqlite3.Connection:
    """Never changes the save. `alone` promises that nobody is writing, and leaves no side files."""
    has_log = bool(_size(_log_of(path)))
    if has_log and not _size(path):
        raise DamagedSaveError  # opening it would delete the log

    def opened(options: str, *first: str) -> sqlite3.Connection:
        # SQLite opens lazily: asking for the format makes it fail here if it is going to.
        return connect(f"{uri_of(path)}?{options}", *first, *pragmas, "user_version", wait=0.5)

    try:
        return opened("immutable=1" if alone and not has_log else "mode=ro")
    except sqlite3.Error as error:
        if not is_out_of_reach(error):
            raise
    # Sharing a save takes side files, for which a full disk or a read-only folder has no room.
    if has_log:
        return opened(f"mode=ro&vfs={_WITHOUT_LOCKS}", "locking_mode = EXCLUSIVE")
    return opened("immutable=1")


def open_to_write(path: Path) -> sqlite3.Connection:
    if path.exists() and not os.access(path, os.W_OK):  # SQLite would open it, but only to read
        raise ReadOnlySaveError(errno.EACCES, os.strerror(errno.EACCES))
    # SQLite makes its side files as read-only as the save was, and would leave them so.
    for side in (_log_of(path), Path(f"{path}-shm")):
        if side.exists() and not os.access(side, os.W_OK):
            side.chmod(side.stat().st_mode | stat.S_IWUSR)
    # A commit then costs no disk flush, yet survives the death of the process.
    quick = "journal_mode = WAL", "synchronous = NORMAL"
    return connect(path, *quick, "cache_size = -256")  # in KB; old rounds are seldom read


def exists(path: Path) -> bool:
    """Whether there is a save, or the log of one."""
    return bool(_size(path) or _size(_log_of(path)))


def check(connection: sqlite3.Connection) -> None:
    """Raises unless this is a sound save of ours, or is empty."""
    if schema.is_newer(connection):
        raise NewerSaveError
    with reading():
        require(schema.has_its_tables(connection))
        require(connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)])


def fingerprint(path: Path) -> list[tuple[int, int]]:
    """Changes whenever the save does."""
    parts = (part.stat() for part in (path, _log_of(path)) if _size(part))
    return [(part.st_size, part.st_mtime_ns) for part in parts]


def cause_of(error: Exception, path: Path) -> Exception:
    """SQLite says "disk I/O error" for most things; the system says why a file cannot grow."""
    if code_of(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        return error
    probe = path.with_suffix(".probe")
    try:
        with probe.open("wb") as file:
            file.seek(max(_size(path), _size(_log_of(path))))
            file.write(bytes(32768))
    except OSError as cause:
        return cause
    finally:
        with suppress(OSError):
            probe.unlink()
    return error


def copy_to(path: Path, connection: sqlite3.Connection) -> Path:
    """Leaves the whole copy, or nothing."""
    try:
        with closing(sqlite3.connect(path)) as copy:
            connection.backup(copy)
    except sqlite3.Error:
        with suppress(OSError):
            path.unlink()
        raise
    return path


def replace(path: Path, sound: sqlite3.Connection) -> Path:
    """Returns where the damaged save is kept. Windows renames only files that are closed."""
    new, kept = path.with_suffix(".mended"), unused_name(path, "damaged")
    new.unlink(missing_ok=True)
    copy_to(new, sound)
    for ending in ("", "-wal", "-shm"):
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    new.rename(path)
    return kept if kept.exists() else _log_of(kept)


def unused_name(path: Path, label: str) -> Path:
    stem = f"{path.stem}-{label}-{datetime.now():%Y-%m-%d}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists() and not _log_of(name).exists())


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")
