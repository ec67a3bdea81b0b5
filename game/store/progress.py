"""How well the player decides: accuracy, mistakes, and arcade scores."""

from itertools import pairwise
from typing import Any, NamedTuple

from game.core import Chips
from game.core.blackjack.chart import cell_of
from game.store import shapes
from game.store.database import Database, Statement
from game.store.history import now, spread

TRIES_OWED = 3
"""How many right answers it takes before a hand that was got wrong stops coming back."""


class Mistake(NamedTuple):
    place: str
    hand: str
    dealer: str
    action: str
    better: str
    cost: Chips


class Score(NamedTuple):
    time: str
    score: int
    grade: str
    best_combo: int
    drunk: bool


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database

    def decided(self, cell: str | None, mistake: Mistake | None, unaided: bool) -> None:
        """`cell` is the hand's place on the chart, if it has one."""
        changes: list[Statement] = []
        if unaided:
            # A running total gives the accuracy over any stretch from its two ends alone.
            right = self.accuracy()[0] + (mistake is None)
            changes.append(("INSERT INTO decisions VALUES (NULL, ?, ?)", (now(), right)))
        if mistake:
            row = now(), *mistake[:-1], mistake.cost.hundredths
            changes.append(("INSERT INTO mistakes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row))
        if cell and mistake:
            again = "ON CONFLICT (cell) DO UPDATE SET mistakes = mistakes + 1, owed = excluded.owed"
            changes.append((f"INSERT INTO weak_spots VALUES (?, 1, ?) {again}", (cell, TRIES_OWED)))
        elif cell and unaided:
            changes.append(
                ("UPDATE weak_spots SET owed = max(0, owed - 1) WHERE cell = ?", (cell,))
            )
        self._database.write(changes)

    def accuracy(self) -> tuple[int, int]:
        """How many decisions made without advice were right, and of how many."""
        rows = self._rows("SELECT right_so_far, id FROM decisions ORDER BY id DESC LIMIT 1")
        return (rows[0][0], rows[0][1]) if rows else (0, 0)

    def accuracy_over_time(self, points: int) -> list[float]:
        """The share right in each of up to `points` stretches of about ten decisions or more."""
        count = self.accuracy()[1]
        ends = ",".join(
            str(end - 1) for end in spread(count + 1, max(2, min(points, count // 10) + 1))
        )
        rows = [
            (0, 0),
            *self._rows(f"SELECT id, right_so_far FROM decisions WHERE id IN ({ends}) ORDER BY id"),
        ]
        return [
            (right - before) / (end - start) for (start, before), (end, right) in pairwise(rows)
        ]

    def costliest(self, count: int) -> list[Mistake]:
        query = "SELECT place, hand, dealer, action, better, cost FROM mistakes"
        rows = self._rows(f"{query} ORDER BY cost DESC, id DESC LIMIT {count}")
        return [Mistake._make((*row[:-1], Chips.from_hundredths(row[-1]))) for row in rows]

    def mistake_count(self) -> int:
        return int(self._rows("SELECT count(*) FROM mistakes")[0][0])

    def missed_plays(self) -> dict[str, set[str]]:
        plays: dict[str, set[str]] = {}
        for hand, dealer, better in self._rows("SELECT hand, dealer, better FROM mistakes"):
            if " " not in dealer and better not in ("insure", "decline"):
                cell = cell_of(shapes.cards(hand), shapes.cards(dealer)[0])
                plays.setdefault(str(cell), set()).add(better)
        return plays

    def mistakes_by_cell(self) -> dict[str, int]:
        return dict(self._rows("SELECT cell, mistakes FROM weak_spots"))

    def owed(self) -> dict[str, int]:
        return dict(self._rows("SELECT cell, owed FROM weak_spots"))

    def add_score(self, score: Score) -> None:
        self._database.write([("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?)", score)])

    def best_scores(self, count: int) -> list[Score]:
        query = "SELECT time, score, grade, best_combo, drunk FROM scores ORDER BY score DESC, id"
        return [Score._make(row) for row in self._rows(f"{query} LIMIT {count}")]

    def check(self) -> None:
        """Raises if a table or a column is missing."""
        for read in (self.accuracy, self.owed, self.mistakes_by_cell):
            read()
        self.costliest(1)
        self.best_scores(1)

    def _rows(self, query: str) -> list[Any]:
        return self._database.connection.execute(query).fetchall()
