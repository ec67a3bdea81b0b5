"""What can be wrong with a save or its disk, and how the player is told."""

import errno
import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple


class DamagedSaveError(Exception):
    """Raised only by a check of what was read, so a bug of ours is never taken for damage."""


class NewerSaveError(Exception):
    pass


class ReadOnlySaveError(PermissionError):
    pass


class SaveInUseError(Exception):
    """Another copy of the game has the save, or has changed it since we read it."""


FAULTS = (sqlite3.DatabaseError, OSError, DamagedSaveError, NewerSaveError, SaveInUseError)

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OUT_OF_REACH = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


_VALUES = {
    "bankroll": "the count of your chips (worked out again from your rounds)",
    "last_bet": "your last bet",
    "custom": "your Custom rules",
    "kept": "your table {}",
    "edges": "the house edges that had been worked out",
    "paybacks": "the video poker returns that had been worked out",
    "setting": "the setting for {}",
    "tally": "the figures for {}",
    "seat": "a table's shoe, with any round open there (its stake is returned)",
    "open_mistakes": "the mistakes of an open round",
    "weak_spots": "the drill's weak spots",
    "course_weak_spots": "the course's weak spots",
    "tower.run": "your run in the Tower",
    "tower.result": "the result so far of your run in the Tower",
    "tower": "the Tower's list of {}",
}


class Trouble(NamedTuple):
    """Why there is no saving, in a player's words."""

    brief: str
    sentence: str


def code_of(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamagedSaveError) or code_of(error) in _DAMAGE


def is_out_of_reach(error: Exception) -> bool:
    """The disk or a lock is in the way, which says nothing about the save."""
    return code_of(error) in _OUT_OF_REACH


def explain(error: Exception, folder: Path) -> Trouble:
    number = getattr(error, "errno", None)
    if isinstance(error, NewerSaveError):
        return Trouble(
            "the save is from a newer version",
            f"The save in {folder} is from a newer version of Soft 17, and is left untouched.",
        )
    if isinstance(error, ReadOnlySaveError):
        return Trouble("the save is read-only", f"The save in {folder} is marked read-only.")
    if isinstance(error, SaveInUseError):
        return Trouble(
            "another copy has the save", f"Another copy of Soft 17 is using the save in {folder}."
        )
    if code_of(error) == sqlite3.SQLITE_BUSY:
        return Trouble("the save is locked", f"Another program has locked the save in {folder}.")
    if code_of(error) == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Trouble("the disk is full", f"The disk that holds {folder} is full.")
    if number == errno.EFBIG:
        return Trouble(
            "files may not grow", f"A limit on the size of files stops the save in {folder}."
        )
    if is_damage(error):
        return Trouble("the save is damaged", f"The save in {folder} is damaged.")
    cause = getattr(error, "strerror", error)
    return Trouble(
        "the folder cannot be written", f"The folder {folder} cannot be written ({cause})."
    )


def name_of_value(key: str) -> str:
    """What a player would call a value in the `state` table."""
    kind, _, name = key.partition(".")
    words = _VALUES.get(key) or _VALUES.get(kind, "a value")
    return words.format(name.replace("_", " "))


def counted(noun: str, ids: Sequence[int]) -> str:
    if len(ids) == 1:
        return f"{noun} {ids[0]:,}"
    return f"{len(ids):,} {noun}s, from {ids[0]:,} to {ids[-1]:,}"


def what_was_lost(losses: Iterable[str]) -> str:
    lost = "; ".join(dict.fromkeys(losses))
    return f"Lost: {lost}." if lost else "Nothing was lost."


class Notices:
    def __init__(self, folder: Path) -> None:
        self.trouble = ""
        """A few words on why nothing is being saved; empty if it is."""
        self.losses: list[str] | None = None
        """None unless there is damage to tell of."""
        self._folder = folder
        self._kept: Path | None = None
        self._about_trouble = self._about_backup = ""
        self._told: set[str] = set()

    @property
    def waiting(self) -> list[str]:
        damage = ""
        if self.losses is not None:
            kept = f" The damaged file is kept as {self._kept}" if self._kept else ""
            damage = f"Your save was damaged. {what_was_lost(self.losses)}{kept}"
        return list(filter(None, (damage, self._about_trouble, self._about_backup)))

    def take(self) -> list[str]:
        """Each is told once."""
        waiting = self.waiting
        self._told.add(self._about_trouble)
        self.losses, self._kept, self._about_trouble, self._about_backup = None, None, "", ""
        return waiting

    def tell_of_damage(self, losses: Iterable[str]) -> None:
        self.losses = [*(self.losses or ()), *losses]

    def kept_as(self, damaged_file: Path | None) -> None:
        self._kept = damaged_file

    def tell_of_trouble(self, error: Exception, may_save_later: bool) -> None:
        self.trouble, why = explain(error, self._folder)
        outlook = (
            "and saving will catch up when it can"
            if may_save_later
            else "but nothing more will be saved"
        )
        if (notice := f"{why} You can play on, {outlook}.") not in self._told:
            self._about_trouble = notice

    def trouble_is_over(self) -> None:
        self.trouble = self._about_trouble = ""

    def tell_of_no_backup(self, error: Exception) -> None:
        why = explain(error, self._folder).sentence
        self._about_backup = f"{why} Nothing has been changed."
