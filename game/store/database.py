"""A save that always works: on disk when it can be, and otherwise in memory."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.store import files, schema
from game.store.errors import DamagedSaveError, NewerSaveError

Statement = tuple[str, Sequence[object]]
FAULTS = (sqlite3.Error, OSError, UnicodeError, NewerSaveError, DamagedSaveError)


class Database:
    def __init__(self, folder: Path, trial: bool = False) -> None:
        """A `trial` takes only the settings from the save, and writes nothing."""
        self.folder = folder
        self.notices: list[str] = []
        """What the player has yet to be told."""
        self.saving = False
        self.trouble = ""
        self.connection = _in_memory(None)
        self._path = folder / files.SAVE_NAME
        self._lock: sqlite3.Connection | None = None
        if trial:
            self._borrow_settings()
            return
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = files.lock(folder)
            self._open()
        except FAULTS as error:
            self._stop_saving(error)

    def write(self, statements: Sequence[Statement]) -> None:
        """All or nothing. If the disk fails, play goes on in memory and the save is unharmed."""
        try:
            self._commit(statements)
        except sqlite3.Error as error:
            self._stop_saving(error)
            self._commit(statements)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self.connection.execute(query, values).fetchall()

    def retry(self) -> bool:
        return self.saving

    def replace_damaged(self) -> None:
        """For damage that SQLite cannot see: a sound file whose contents make no sense."""
        self.connection.close()
        self.connection = _in_memory(None)
        if self.saving:
            try:
                self._set_aside()
                self._open()
            except FAULTS as error:
                self._stop_saving(error, keep_history=False)

    def back_up(self) -> Path | None:
        """Copy the save to a new file, or say why not."""
        backup = files.unused_name(self._path, "backup")
        try:
            with closing(sqlite3.connect(backup)) as copy:
                self.connection.backup(copy)
        except sqlite3.Error as error:
            with suppress(OSError):
                backup.unlink()
            self.notices.append(f"{files.explain(error, self.folder)} Nothing has been changed.")
            return None
        return backup

    def close(self) -> None:
        self.connection.close()
        if self._lock:
            self._lock.close()

    def _commit(self, statements: Sequence[Statement]) -> None:
        with self.connection:
            for sql, values in statements:
                self.connection.execute(sql, values)

    def _open(self) -> None:
        try:
            if self._path.exists():
                files.check(self._path)
        except FAULTS as error:
            if not files.is_damage(error):
                raise
            self._set_aside()
        self.connection.close()
        self.connection = sqlite3.connect(self._path, timeout=0.05)
        # A commit then costs no disk flush, yet survives the death of the process.
        self.connection.execute("PRAGMA journal_mode = WAL")
        self.connection.execute("PRAGMA synchronous = NORMAL")
        self.connection.execute("PRAGMA cache_size = -256")  # in KB; old rounds are seldom read
        schema.migrate(self.connection)
        self.saving = True

    def _set_aside(self) -> None:
        self.notices.append(
            "Your save was damaged, so a new one has been started."
            f" The old one is kept as {files.set_aside(self._path)}"
        )

    def _stop_saving(self, error: Exception, keep_history: bool = True) -> None:
        self.connection.close()
        self.connection, self.saving = _in_memory(None), False
        self.trouble = "the save cannot be written"
        if keep_history and not (files.is_damage(error) or isinstance(error, NewerSaveError)):
            with suppress(*FAULTS), closing(files.open_to_read(self._path)) as saved:
                copy = _in_memory(saved)
                self.connection.close()
                self.connection = copy
        self.notices.append(
            f"{files.explain(error, self.folder)} You can play on, but nothing more will be saved."
        )

    def _borrow_settings(self) -> None:
        with suppress(*FAULTS), closing(files.open_to_read(self._path)) as save:
            rows = save.execute("SELECT * FROM state WHERE key LIKE 'setting.%' OR key = 'custom'")
            self._commit([("INSERT INTO state VALUES (?, ?)", row) for row in rows])


def _in_memory(original: sqlite3.Connection | None) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    if original:
        original.backup(connection)
    schema.migrate(connection)
    return connection
