"""How the counting course has gone: each try at a step, and what was got wrong in it."""

from game.store.database import Database
from game.store.history import now
from game.store.records import COURSE_RESULTS, COURSE_WEAK_SPOTS, Result
from game.store.rows import Statement
from game.store.schema import PUT

__all__ = ["CourseRecord", "Result"]


class CourseRecord:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, step: str, right: int, asked: int, seconds: float, passed: bool) -> None:
        row = step, now(), right, asked, seconds, passed
        insert = "INSERT INTO course_results VALUES (NULL, ?, ?, ?, ?, ?, ?)"
        self._database.write([(insert, row), _mark_as_used("results")])

    def best(self, step: str) -> Result | None:
        """A pass before a fail, then the most accurate, then the quickest."""
        return max(
            COURSE_RESULTS.select(self._database, "WHERE step = ?", (step,)),
            key=lambda result: (result.passed, result.right / (result.asked or 1), -result.seconds),
            default=None,
        )

    def missed(self, step: str, item: str) -> None:
        insert = (
            "INSERT INTO course_weak_spots VALUES (NULL, 1, ?, ?, 0)"
            " ON CONFLICT (step, item) DO UPDATE SET misses = misses + 1, mended = 0"
        )
        self._database.write([(insert, (step, item)), _mark_as_used("weak_spots")])

    def mended(self, step: str, item: str) -> None:
        update = "UPDATE course_weak_spots SET mended = 1 WHERE step = ? AND item = ?"
        self._database.write([(update, (step, item))])

    def weak(self, step: str) -> list[str]:
        """What has been missed and not mended since, the most missed first."""
        clauses = "WHERE step = ? AND NOT mended ORDER BY misses DESC, id"
        return COURSE_WEAK_SPOTS.select(self._database, clauses, (step,))


def _mark_as_used(table: str) -> Statement:
    """By this, salvage tells a table that is lost from one that never had a row."""
    return PUT, (f"course.{table}", "true")
