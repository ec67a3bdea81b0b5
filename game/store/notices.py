"""What the player has yet to be told about their save."""

from collections.abc import Iterable
from pathlib import Path

from game.store import errors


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
            damage = f"Your save was damaged. {errors.what_was_lost(self.losses)}{kept}"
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
        self.trouble, why = errors.explain(error, self._folder)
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
        why = errors.explain(error, self._folder).sentence
        self._about_backup = f"{why} Nothing has been changed."
