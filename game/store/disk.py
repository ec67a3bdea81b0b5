"""The save on disk: taking its lock, having it mended if need be, and opening it to write."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.store import files, schema
from game.store.errors import DamagedSaveError, SaveInUseError

if TYPE_CHECKING:
    from game.store.salvage import Salvage


class Disk:
    """Any step may fail. Each is remembered once done, so trying again is cheap."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / files.SAVE_NAME
        self.losses: list[str] | None = None
        """What the last salvage could not rescue; None if there has been none."""
        self.kept: Path | None = None
        """Where the file that was salvaged is now."""
        self._lock: sqlite3.Connection | None = None
        self._connection: sqlite3.Connection | None = None
        self._checked = False
        self._salvage: Salvage | None = None
        self._as_copied: object = None

    def open(self) -> sqlite3.Connection:
        if not self._connection:
            self._take_lock()
            self._check()
            if self._salvage:
                self.kept = files.replace(self.path, self._salvage.connection)
                self._salvage.connection.close()
                self._salvage = None
            self._connection = files.open_to_write(self.path)
        schema.migrate(self._connection)
        return self._connection

    def copy(self) -> sqlite3.Connection:
        """The save in memory, to play on while it cannot be written."""
        if self._connection:
            return files.in_memory(self._connection)
        if not self._lock:
            self._as_copied = files.fingerprint(self.path)
        self._check()
        if self._salvage:
            return files.in_memory(self._salvage.connection)
        if not files.exists(self.path):
            return files.in_memory()
        with closing(files.open_to_read(self.path, alone=bool(self._lock))) as saved:
            return files.in_memory(saved)

    def distrust(self) -> None:
        """For damage that has come since the save was opened."""
        if self._connection:
            self._connection.close()
        self._connection, self._checked = None, False

    def close(self) -> None:
        for connection in (
            self._connection,
            self._salvage and self._salvage.connection,
            self._lock,
        ):
            if connection:
                connection.close()

    def _take_lock(self) -> None:
        if self._lock:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = files.lock(self.path.parent)
        if self._as_copied not in (None, files.fingerprint(self.path)):
            lock.close()
            raise SaveInUseError
        self._lock = lock

    def _check(self) -> None:
        if not self._checked and files.exists(self.path):
            alone = bool(self._lock)
            try:
                with closing(files.open_to_read(self.path, alone=alone)) as saved:
                    files.check(saved)
            except DamagedSaveError:
                from game.store.salvage import salvage  # late: most launches have no use for it

                self._salvage = salvage(self.path, alone)
                self.losses, self.kept = self._salvage.losses, None
        self._checked = True
