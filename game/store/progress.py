"""How well the player decides: accuracy, mistakes, and arcade scores."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from game.core import parse_cards
from game.core.blackjack import Action
from game.store.database import Database
from game.store.history import now, spread
from game.store.records import DECISIONS, MISTAKES, SCORES, WEAK_SPOTS, Mistake, Score
from game.store.rows import Statement
from game.store.seats import RoundLink

__all__ = ["TRIES_OWED", "Mistake", "Progress", "Score"]

TRIES_OWED = 3
"""How many right answers it takes before a hand that was got wrong stops coming back."""


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database

    def decided(
        self,
        cell: str | None,
        mistake: Mistake | None,
        unaided: bool,
        link: RoundLink | None = None,
    ) -> None:
        """`cell` is the hand's place on the chart, if it has one."""
        changes: list[Statement] = []
        if unaided:
            # A running total gives the accuracy over any stretch from its two ends alone.
            right = self.accuracy()[0] + (mistake is None)
            changes.append(("INSERT INTO decisions VALUES (NULL, ?, ?)", (now(), right)))
        if mistake:
            *story, cost, number, true, index = (
                mistake._replace(round=link.number) if link else mistake
            )
            open_at = link.table if link and not number else None
            row = now(), *story, cost.hundredths, number, open_at, true, index
            changes.append((f"INSERT INTO mistakes VALUES (NULL{', ?' * len(row)})", row))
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
        return next(iter(DECISIONS.first(self._database, "ORDER BY id DESC", 1)), (0, 0))

    def accuracy_over_time(self, points: int) -> list[float]:
        """The share right in each of up to `points` stretches of about ten decisions or more."""
        count = self.accuracy()[1]
        ends = ",".join(
            str(end - 1) for end in spread(count + 1, max(2, min(points, count // 10) + 1))
        )
        totals = [(0, 0), *DECISIONS.select(self._database, f"WHERE id IN ({ends}) ORDER BY id")]
        shares = (
            (right - before) / (end - start) for (before, start), (right, end) in pairwise(totals)
        )
        return [share for share in shares if 0 <= share <= 1]  # any other is a spoiled total's

    def costliest(self, count: int) -> list[Mistake]:
        """Those that cost no chips, as in a drill, come last. Among equals the newest is first."""
        return MISTAKES.first(self._database, "ORDER BY cost DESC, id DESC", count)

    def mistakes_in(self, round_number: int) -> list[Mistake]:
        return MISTAKES.select(self._database, "WHERE round = ? ORDER BY id", (round_number,))

    def mistake_count(self) -> int:
        return int(self._database.read("SELECT count(*) FROM mistakes")[0][0])

    def rounds_with_mistakes(self, numbers: Iterable[int]) -> set[int]:
        listed = ",".join(f"{number:d}" for number in numbers)
        query = f"SELECT round FROM mistakes WHERE round IN ({listed})"
        return {int(number) for (number,) in self._database.read(query)}

    def wrong_holds(self, numbers: Iterable[int]) -> list[Mistake]:
        """In those rounds."""
        listed = ",".join(f"{number:d}" for number in numbers)
        clauses = f"WHERE round IN ({listed}) AND dealer = ''"
        return MISTAKES.select(self._database, clauses) if listed else []

    def missed_plays(self) -> dict[str, set[str]]:
        """By the name of a chart's cell, the plays that would have been better there."""
        from game.core.blackjack.chart import cell_of  # late, to keep the launch quick

        plays = defaultdict(set)
        for mistake in MISTAKES.select(self._database, "WHERE dealer != ''"):
            up_card, *shown = parse_cards(mistake.dealer)  # only Open House shows a second card
            if not shown and Action.DECLINE not in (mistake.action, mistake.better):
                plays[str(cell_of(parse_cards(mistake.hand), up_card))].add(mistake.better)
        return dict(plays)

    def owed(self) -> dict[str, int]:
        return {spot.cell: spot.owed for spot in WEAK_SPOTS.select(self._database)}

    def add_score(self, score: Score) -> None:
        self._database.write([("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?)", score)])

    def best_scores(self, count: int) -> list[Score]:
        return SCORES.first(self._database, "ORDER BY score DESC, id", count)
