"""A save that always works: on disk when it can be, and in memory until it can be again."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.store import errors, files, shapes
from game.store.disk import Disk
from game.store.errors import FAULTS, DamagedSaveError, NewerSaveError, SaveInUseError
from game.store.rows import Rows, Statement
from game.store.schema import IS_A_PREFERENCE, PUT

__all__ = ["Database", "Statement"]

_QUICK_TO_REPLAY = 500  # statements; with more waiting, a move does not stop to try the disk
_FOR_GOOD = NewerSaveError | SaveInUseError


class Database:
    def __init__(self, folder: Path, trial: bool = False) -> None:
        """A `trial` takes only the settings from the save, and writes nothing."""
        self.folder = folder
        self.notices: list[str] = []
        """What the player has yet to be told."""
        self.saving = False
        self.trouble = ""
        """A few words on why it is not saving; empty in a trial."""
        self.salvaged = False
        self._trial = trial
        self._disk = Disk(folder)
        self._may_save = not trial
        self._unsaved: dict[object, Statement] = {}
        self._fault: object = None
        self._trouble_notice = self._damage_notice = ""
        self._losses: list[str] = []
        self._kept: Path | None = None
        self._told: set[str] = set()
        if trial:
            self.connection = files.in_memory()
            self._borrow_settings()
            return
        try:
            self.connection = self._disk.open()
            self.saving = True
        except FAULTS as error:
            self._play_in_memory(error)
        self._tell_of_salvage()

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self.connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            if not self._is_the_disks(error):
                raise
            self._play_in_memory(error)
        rows = self.connection.execute(query, values).fetchall()
        self.retry()
        return rows

    def write(self, statements: Sequence[Statement]) -> None:
        """All or nothing. If the disk fails, play goes on in memory and the save is unharmed."""
        try:
            _commit(self.connection, statements)
        except sqlite3.Error as error:
            if not self._is_the_disks(error):
                raise
            self._play_in_memory(error)
            _commit(self.connection, statements)
        if self._may_save and not self.saving:
            for sql, values in statements:
                key = values[0] if sql == PUT else object()  # only a key's last value matters
                self._unsaved.pop(key, None)
                self._unsaved[key] = sql, values
            if len(self._unsaved) < _QUICK_TO_REPLAY:
                self.retry()

    def retry(self) -> bool:
        """Go back to the disk, with all that was played meanwhile. Returns whether it is saving."""
        if self.saving or not self._may_save:
            return self.saving
        try:
            on_disk = self._disk.open()
            _commit(on_disk, self._unsaved.values())
        except FAULTS as error:
            if errors.is_damage(error):
                self._disk.distrust()
            self._tell_of_trouble(error)
        else:
            self.connection.close()
            self.connection, self.saving, self.trouble, self._fault = on_disk, True, "", None
            self._unsaved.clear()
            self._withdraw_trouble()
        self._tell_of_salvage()
        return self.saving

    def back_up(self) -> Path | None:
        """Copy the save to a new file, or say why not."""
        try:
            return self._copy_as("backup")
        except sqlite3.Error as error:
            self.notices.append(f"{self._explain(error).sentence} Nothing has been changed.")
            return None

    def report_damage(self, losses: Iterable[str]) -> None:
        """Call before mending values: the save is first kept as it is."""
        if self.saving and not self._kept:
            with suppress(sqlite3.Error):
                self._kept = self._copy_as("damaged")
        self._tell_of_damage(losses)

    def report_spoiled(self, rows: Rows[Any], ids: Collection[int]) -> None:
        """Such rows stay in the save, which remembers that the player has heard of them."""
        key = f"spoiled.{rows.table}"
        known: set[int] = set()
        with suppress(DamagedSaveError):
            for (saved,) in self.read("SELECT value FROM state WHERE key = ?", (key,)):
                known.update(map(shapes.whole, shapes.items(shapes.parsed(saved))))
        if new := set(ids) - known:
            self.write([(PUT, (key, json.dumps(sorted(known | new))))])
            if key not in self._told:
                self._told.add(key)
                self._tell_of_damage([rows.counted(len(new))])

    def close(self) -> None:
        if self._may_save and self._unsaved:
            with suppress(*FAULTS):  # the last chance is worth a wait for a lock
                self._disk.open().execute("PRAGMA busy_timeout = 1000")
            self.retry()
        self._may_save = False
        self.connection.close()
        self._disk.close()

    def _is_the_disks(self, error: sqlite3.Error) -> bool:
        """Any other error is a bug in our own SQL."""
        return self.saving and (errors.is_damage(error) or errors.is_out_of_reach(error))

    def _play_in_memory(self, error: Exception) -> None:
        if errors.is_damage(error):
            self._disk.distrust()
        self.saving = False
        try:
            self.connection = self._disk.copy()
        except FAULTS:
            # What is played on a blank save must never be written over the real one.
            self.connection, self._may_save = files.in_memory(), False
        self._tell_of_trouble(error)

    def _tell_of_trouble(self, error: Exception) -> None:
        self._may_save &= not isinstance(error, _FOR_GOOD)
        fault = type(error), errors.code_of(error)
        if fault == self._fault:
            return
        self._fault = fault
        self.trouble, sentence = self._explain(error)
        self._withdraw_trouble()
        outlook = (
            "and saving will catch up when it can"
            if self._may_save
            else "but nothing more will be saved"
        )
        notice = f"{sentence} You can play on, {outlook}."
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
            self._trouble_notice = notice

    def _withdraw_trouble(self) -> None:
        """Trouble that is over before the player has heard of it is not worth telling."""
        if self._trouble_notice in self.notices:
            self.notices.remove(self._trouble_notice)
            self._told.remove(self._trouble_notice)

    def _tell_of_salvage(self) -> None:
        losses, self._disk.losses = self._disk.losses, None
        if losses is not None:
            self.salvaged, self._kept = True, self._disk.kept
            self._tell_of_damage(losses)

    def _tell_of_damage(self, losses: Iterable[str]) -> None:
        """Damage found before the last notice has been shown joins it."""
        if self._trial:
            return
        if self._damage_notice in self.notices:
            self.notices.remove(self._damage_notice)
        else:
            self._losses = []
        self._losses += losses
        kept = f" The damaged file is kept as {self._kept}" if self._kept else ""
        self._damage_notice = f"Your save was damaged. {errors.what_was_lost(self._losses)}{kept}"
        self.notices.append(self._damage_notice)

    def _explain(self, error: Exception) -> errors.Trouble:
        return errors.explain(files.cause_of(error, self._disk.path), self.folder)

    def _copy_as(self, label: str) -> Path:
        return files.copy_to(files.unused_name(self._disk.path, label), self.connection)

    def _borrow_settings(self) -> None:
        query = f"SELECT key, value FROM state WHERE {IS_A_PREFERENCE}"
        with (
            suppress(*FAULTS),
            closing(files.open_to_read(self._disk.path)) as save,
            files.reading(),
        ):
            _commit(self.connection, [(PUT, row) for row in save.execute(query).fetchall()])


def _commit(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        for sql, values in statements:
            connection.execute(sql, values)
