"""A save as it stands at one moment, for a command. It never writes, and takes no lock."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from game.store import files, schema
from game.store.errors import DamagedSaveError
from game.store.rows import Rows
from game.store.salvage import EVERYTHING, salvage


class Snapshot:
    """An older save is migrated in memory, and a damaged one salvaged there."""

    def __init__(self, folder: Path) -> None:
        path = folder / files.SAVE_NAME
        self.exists = files.exists(path)
        self.salvaged = False
        self._losses: list[str] = []
        self._spoiled: defaultdict[Rows[Any], set[int]] = defaultdict(set)
        try:
            self._connection = _open(path) if self.exists else files.in_memory()
        except DamagedSaveError:
            self._connection, self._losses = salvage(path, alone=False)
            self.salvaged = True
            if EVERYTHING in self._losses:
                self.close()
                raise

    @property
    def losses(self) -> list[str]:
        """What damage has cost, in a player's words, as far as the save has been read."""
        return [*self._losses, *(rows.counted(len(ids)) for rows, ids in self._spoiled.items())]

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._connection.execute(query, values).fetchall()

    def report_spoiled(self, rows: Rows[Any], ids: Collection[int]) -> None:
        self._spoiled[rows].update(ids)

    def close(self) -> None:
        self._connection.close()


def _open(path: Path) -> sqlite3.Connection:
    saved = files.open_to_read(path)
    try:
        saved.execute("BEGIN")  # one snapshot, however long the game goes on writing
        files.check(saved)
    except Exception:
        saved.close()
        raise
    if schema.format_of(saved) == len(schema.MIGRATIONS):
        return saved
    with closing(saved):
        return files.in_memory(saved)
