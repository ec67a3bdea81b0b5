"""Work on the save that no frame should wait for: flushing it to the disk, and backing it up."""

import os
import sqlite3
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from game.store import files, tables
from game.store.errors import FAULTS, DamagedSaveError, is_damage

if sys.platform == "darwin":
    import fcntl

KEPT = 3
FLUSH_AFTER = 0.3
BACK_UP_AFTER = 300.0
"""Each is in seconds from the first move that it has yet to take in."""
_LONGEST_LOG = 4_000_000  # bytes; a longer one is folded into the save


def backups_of(path: Path) -> list[Path]:
    """The newest first. Some may not exist yet."""
    return [path.with_stem(f"{path.stem}-rolling-{number}") for number in range(1, KEPT + 1)]


class Caretaker:
    """Looks after a save that is open for writing, on timers' threads."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._waiting: dict[Callable[[], None], threading.Timer] = {}
        self._timers: list[threading.Timer] = []
        self.found_damage = False
        self._later(0, self.back_up)  # the last visit may have ended without one

    def changed(self) -> None:
        self._later(FLUSH_AFTER, self.flush)
        self._later(BACK_UP_AFTER, self.back_up)

    def stop(self) -> None:
        """Waits for work that has begun."""
        for timer in self._timers:
            timer.cancel()
            timer.join()

    def flush(self) -> None:
        """A commit only writes the log, which outlives the process but not a power cut."""
        with suppress(*FAULTS), files.log_of(self._path).open("r+b") as log:
            if sys.platform == "darwin":  # its fsync stops at the drive's own cache
                fcntl.fcntl(log, fcntl.F_FULLFSYNC)
            os.fsync(log.fileno())
            if os.fstat(log.fileno()).st_size > _LONGEST_LOG:
                with closing(files.open_to_write(self._path)) as save:
                    save.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def back_up(self) -> None:
        """Only a copy that passes every check takes the place of an older one."""
        backups, new = backups_of(self._path), self._path.with_suffix(".copying")
        try:
            with closing(files.open_to_read(self._path)) as save:
                if _is_copy_of(save, backups[0]):
                    return
                files.copy_to(new, save)
            with closing(files.open_to_read(new, alone=True)) as copy:
                tables.verify(copy)
            for newer, older in reversed(list(zip([new, *backups], backups, strict=False))):
                if newer.exists():
                    newer.replace(older)
        except FAULTS as error:
            self.found_damage |= is_damage(error)
            with suppress(OSError):
                new.unlink()

    def _later(self, seconds: float, work: Callable[[], None]) -> None:
        def begin() -> None:
            del self._waiting[work]  # first, so that a move made meanwhile asks again
            work()

        if work not in self._waiting:
            timer = self._waiting[work] = threading.Timer(seconds, begin)
            timer.daemon = True
            self._timers = [*filter(threading.Timer.is_alive, self._timers), timer]
            timer.start()


def _is_copy_of(save: sqlite3.Connection, backup: Path) -> bool:
    with save:
        save.execute("BEGIN")  # one view, or a move made between two reads would look like damage
        manifest = tables.read_state(save).manifest
    if backup.exists():
        with suppress(DamagedSaveError), closing(files.open_to_read(backup, alone=True)) as copy:
            return tables.read_state(copy).manifest == manifest
    return False
