"""The save: values by key, and logs of records. Play goes on whatever the disk does."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.store import errors, files, tables
from game.store.backups import Caretaker
from game.store.errors import FAULTS, DamagedSaveError, NewerSaveError, Notices, SaveInUseError
from game.store.mending import mend
from game.store.records import Log, decode, encode
from game.store.tables import LOST, Contents, Manifest, Rows, checksum

_T = TypeVar("_T")
_PREFERENCES = ("setting.", "kept.", "custom", "edges", "paybacks")
"""The values that starting afresh keeps, and that a trial borrows."""
_BATCH = 200


class Put(NamedTuple):
    key: str
    value: object
    """None deletes the key."""


class Append(NamedTuple):
    log: Log[Any]
    record: object


Change = Put | Append


class Snapshot:
    """A save as it stands at one moment. It takes no lock, and mends only its own view."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / files.SAVE_NAME
        self.notices = Notices(folder)
        self._is_alone = False
        self._hold_in_memory(Contents(Manifest(), {}))

    def load(self) -> None:
        if not files.exists(self.path):
            return
        try:
            self._switch_to(files.open_to_read(self.path, alone=self._is_alone))
            self.connection.execute("BEGIN")  # one view, however long a game goes on writing
            self._manifest, found = tables.read_state(self.connection)
            self._values, self._is_in_memory = found["state"], False
        except DamagedSaveError:
            self._mend(in_hand=None)

    def keys(self, prefix: str) -> list[str]:
        """What follows the prefix in each key that has it."""
        return [key.removeprefix(prefix) for key in self._values if key.startswith(prefix)]

    def get(self, key: str, kind: Any, default: Any = None) -> Any:
        """The value, which must be of that type, or else the default."""
        try:
            return decode(self._values[key], kind) if key in self._values else default
        except msgspec.DecodeError:
            self.discard(key)
            return default

    def discard(self, key: str) -> None:
        """For a value that makes no sense, as damage to a save of an older format can leave."""
        self.notices.tell_of_damage([errors.name_of_value(key)])
        self.write([Put(key, None)])

    def count(self, log: Log[Any]) -> int:
        """The highest number in the log."""
        return self._manifest.counts.get(log.table, 0)

    def read(self, log: Log[_T], numbers: Sequence[int] | None = None) -> Iterator[_T]:
        """All its records, or those with these numbers, less any that damage once took."""
        numbers = range(1, self.count(log) + 1) if numbers is None else numbers
        for start in range(0, len(numbers), _BATCH):
            batch = [n for n in numbers[start : start + _BATCH] if 0 < n <= self.count(log)]
            try:
                rows = self._rows(log.table, batch)
            except DamagedSaveError:
                self._mend(self._in_hand())
                self.retry()
                rows = self._rows(log.table, batch)
            yield from (decode(rows[n], log.record) for n in batch if rows[n] != LOST)

    def latest(self, log: Log[_T]) -> _T | None:
        found = (record for n in range(self.count(log), 0, -1) for record in self.read(log, [n]))
        return next(found, None)

    def write(self, changes: Iterable[Change]) -> None:
        for change in changes:
            if isinstance(change, Append):
                number = self._manifest.counts[change.log.table] = self.count(change.log) + 1
                self._unsaved[change.log.table][number] = encode(change.record)
                continue
            key, value = change.key, encode(change.value)
            self._unsaved["state"][key] = self._values[key] = value
            self._manifest.state[key] = checksum("state", key, value)
            if change.value is None:
                del self._values[key], self._manifest.state[key]

    def retry(self) -> bool:
        """A snapshot never saves."""
        return False

    def close(self) -> None:
        self.connection.close()

    def _rows(self, table: str, numbers: list[int]) -> Rows:
        unsaved = self._unsaved.get(table, {})
        saved = tables.read_log(self.connection, table, (n for n in numbers if n not in unsaved))
        return saved | {n: unsaved[n] for n in numbers if n in unsaved}

    def _in_hand(self) -> Contents:
        return Contents(self._manifest, {**self._unsaved, "state": self._values})

    def _mend(self, in_hand: Contents | None) -> None:
        self.connection.close()
        contents, losses = mend(self.path, self._is_alone, in_hand)
        self._hold_in_memory(contents)
        self._replaces = "older-format" if losses is None else "damaged"
        if losses is not None:
            self.notices.tell_of_damage(losses)

    def _hold_in_memory(self, contents: Contents) -> None:
        self.connection = tables.new_save(contents)
        self._manifest, self._values = contents.manifest, contents.tables.get("state", {})
        self._unsaved: defaultdict[str, Rows] = defaultdict(dict)
        self._is_in_memory, self._replaces = True, ""
        """The label under which to keep the file that this will replace."""

    def _switch_to(self, connection: sqlite3.Connection) -> None:
        self.connection.close()
        self.connection = connection


class Database(Snapshot):
    """The game's own save. What the disk will not take is kept in memory until it will."""

    def __init__(self, folder: Path, trial: bool = False) -> None:
        """A `trial` takes only the preferences from the save, and writes nothing."""
        super().__init__(folder)
        self.folder = folder
        self.saving = False
        self._may_save = not trial
        self._lock: sqlite3.Connection | None = None
        self._caretaker: Caretaker | None = None
        """Set while the file is open for writing."""
        self._as_read: object = None
        with suppress(*FAULTS):  # `retry` will meet the fault again, and say so
            if self._may_save:
                self._take_lock()
        try:
            self._as_read = files.fingerprint(self.path)
            self.load()
        except FAULTS as error:  # what is played on a blank save must never replace the real one
            self._hold_in_memory(Contents(Manifest(), {}))
            self._may_save = False
            self._tell_of_trouble(error)
        if trial:
            self._keep_only_preferences()
            self.notices = Notices(folder)
        self.retry()

    def write(self, changes: Iterable[Change]) -> None:
        """All or nothing."""
        super().write(changes)
        self.retry()

    def retry(self) -> bool:
        """Save whatever is waiting, and mend any damage. Returns whether it is saving."""
        if not self._may_save:
            return False
        try:
            try:
                self._save()
            except DamagedSaveError:
                self._mend(self._in_hand())
                self._save()
        except FAULTS as error:
            self.saving = False
            self._tell_of_trouble(error)
        else:
            self.saving = True
            self.notices.trouble_is_over()
        return self.saving

    def start_afresh(self) -> Path | None:
        """Keeps only the preferences. Returns the backup; if none can be made, it does nothing."""
        try:
            backup = files.copy_to(files.unused_name(self.path, "backup"), self.connection)
        except FAULTS as error:
            self.notices.tell_of_no_backup(files.cause_of(error, self.path))
            return None
        self._stop_caretaker()
        self._keep_only_preferences()
        self.retry()
        return backup

    def close(self) -> None:
        if not self.saving and self._caretaker:  # the last chance is worth a wait for a lock
            self.connection.execute("PRAGMA busy_timeout = 1000")
        self.retry()
        if caretaker := self._stop_caretaker():
            caretaker.back_up()
        self._may_save = False
        super().close()
        if self._lock:
            self._lock.close()

    def _save(self) -> None:
        if self._caretaker and self._caretaker.found_damage:
            raise DamagedSaveError
        if not self._caretaker:
            self._open_to_write()
        if self._caretaker and self._unsaved:
            tables.write(self.connection, self._manifest, self._unsaved)
            self._unsaved.clear()
            self._caretaker.changed()

    def _open_to_write(self) -> None:
        self._take_lock()
        files.require_writable(self.path)
        if self._is_in_memory:
            self.notices.kept_as(files.replace(self.path, self.connection, self._replaces))
            self._is_in_memory = False
        self.connection.close()  # first, as closing a file drops all of this process's locks on it
        try:
            self.connection = files.open_to_write(self.path)
        except FAULTS:
            self.connection = files.open_to_read(self.path, alone=True)
            raise
        self._caretaker = Caretaker(self.path)

    def _take_lock(self) -> None:
        if self._lock:
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        lock = files.lock(self.folder)
        if self._as_read not in (None, files.fingerprint(self.path)):
            lock.close()
            raise SaveInUseError
        self._lock, self._is_alone = lock, True

    def _mend(self, in_hand: Contents | None) -> None:
        self._stop_caretaker()
        super()._mend(in_hand)

    def _stop_caretaker(self) -> Caretaker | None:
        caretaker, self._caretaker = self._caretaker, None
        if caretaker:
            caretaker.stop()
        return caretaker

    def _keep_only_preferences(self) -> None:
        kept = {key: value for key, value in self._values.items() if key.startswith(_PREFERENCES)}
        manifest = Manifest(state={key: self._manifest.state[key] for key in kept})
        self.connection.close()
        self._hold_in_memory(Contents(manifest, {"state": kept}))

    def _tell_of_trouble(self, error: Exception) -> None:
        self._may_save &= not isinstance(error, NewerSaveError | SaveInUseError)
        self.notices.tell_of_trouble(files.cause_of(error, self.path), self._may_save)
