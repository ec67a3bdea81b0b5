"""Reading a table of records so that only checked rows come out."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.store.errors import DamagedSaveError

Statement = tuple[str, Sequence[object]]
Row = Sequence[object]
_Record = TypeVar("_Record")
_BATCH = 100


class Readable(Protocol):
    """The game's `Database`, or a command's `Snapshot`."""

    salvaged: bool
    """Whether this is what could be rescued from a damaged file."""

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]: ...

    def report_spoiled(self, rows: "Rows[Any]", ids: Collection[int]) -> None: ...


class Rows(NamedTuple, Generic[_Record]):
    table: str
    noun: str
    """What a player would call one row."""
    columns: str
    decode: Callable[[Row], _Record]
    """Gets the row's id and then its columns. Raises DamagedSaveError, and nothing else."""
    join: str = ""

    @property
    def query(self) -> str:
        return f"SELECT {self.table}.rowid, {self.columns} FROM {self.table} {self.join}"

    def select(
        self, save: Readable, clauses: str = "", values: Sequence[object] = ()
    ) -> list[_Record]:
        return self._checked(save, save.read(f"{self.query} {clauses}", values))

    def first(self, save: Readable, order: str, count: int) -> list[_Record]:
        """Spoiled rows do not count: more are read in their place."""
        found: list[_Record] = []
        passed = 0
        while (wanted := count - len(found)) > 0:
            size = max(wanted, passed)
            rows = save.read(f"{self.query} {order} LIMIT ? OFFSET ?", (size, passed))
            found += self._checked(save, rows)
            passed += size
            if len(rows) < size:
                break
        return found[:count]

    def between(self, save: Readable, first: int, last: int) -> Iterator[_Record]:
        """By id, a batch at a time, so that no cursor is ever left open."""
        key = f"{self.table}.rowid"
        query = f"{self.query} WHERE {key} BETWEEN ? AND ? ORDER BY {key} LIMIT {_BATCH}"
        while rows := save.read(query, (first, last)):
            yield from self._checked(save, rows)
            first = rows[-1][0] + 1

    def sift(self, rows: Sequence[Any]) -> tuple[list[_Record], list[int]]:
        """The records, and the ids of the rows that are spoiled."""
        records, spoiled = [], []
        for row in rows:
            try:
                records.append(self.decode(row))
            except DamagedSaveError:
                spoiled.append(row[0])
        return records, spoiled

    def counted(self, count: int) -> str:
        return f"{count:,} {self.noun}{'' if count == 1 else 's'}"

    def _checked(self, save: Readable, rows: Sequence[Any]) -> list[_Record]:
        records, spoiled = self.sift(rows)
        if spoiled:
            save.report_spoiled(self, spoiled)
        return records
