"""What is remembered of the Tower. The launch reads this, so it imports none of the Tower."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import NamedTuple

from game.core.cards import spell
from game.store.codecs import OpenRun
from game.store.records import TOWER_RUNS, RunRow
from game.store.rows import Readable, Statement

LOST_RUN = "your run in the Tower"
_BEST_FIRST = "tables_cleared DESC, stake DESC, length(best_score) DESC, best_score DESC, id"


@dataclass
class TowerState:
    """Each field is saved as `tower.NAME`."""

    run: OpenRun | None = None
    decks: frozenset[str] = frozenset()
    """Those unlocked by play."""
    stake: int = 1
    charms: frozenset[str] = frozenset()
    bosses: frozenset[str] = frozenset()
    hints: frozenset[str] = frozenset()


class TowerSummary(NamedTuple):
    current_floor: int | None
    daily_floor: int | None
    """How far today's counting try has got, from the moment that it begins."""
    daily_won: bool
    best_floor: int | None
    best_won: bool


def today() -> date:
    return datetime.now(UTC).date()


def put_run_row(row: RunRow) -> Statement:
    values = row._asdict() | {
        "daily": row.daily and row.daily.isoformat(),
        "best_score": str(row.best_score),
        "best_cards": spell(row.best_cards),
        "best_board": spell(row.best_board),
        "charms": " ".join(row.charms),
    }
    marks = ", ".join("?" * len(values))
    return f"INSERT OR REPLACE INTO tower_runs VALUES ({marks})", tuple(values.values())


class RunRows:
    """A run has its row from its first moment, so one that is given up or spoiled has a result."""

    def __init__(self, save: Readable, state: TowerState) -> None:
        self._save = save
        self._open = state.run.number if state.run else 0
        self._decided = f"WHERE won OR id != {self._open}"

    @property
    def next_number(self) -> int:
        return max(self._open, self._one("SELECT coalesce(max(id), 0) FROM tower_runs")) + 1

    @property
    def count(self) -> int:
        """Of those that are decided."""
        return self._one(f"SELECT count(*) FROM tower_runs {self._decided}")

    @property
    def daily_days(self) -> set[str]:
        rows = self._save.read("SELECT daily FROM tower_runs WHERE daily IS NOT NULL")
        return {str(day) for (day,) in rows}

    def is_decided(self, row: RunRow) -> bool:
        return row.won or row.number != self._open

    def best(self, count: int) -> list[RunRow]:
        return TOWER_RUNS.first(self._save, f"{self._decided} ORDER BY {_BEST_FIRST}", count)

    def daily(self, day: date) -> RunRow | None:
        return next(iter(TOWER_RUNS.select(self._save, "WHERE daily = ?", (str(day),))), None)

    def _one(self, query: str) -> int:
        return int(self._save.read(query)[0][0])


def summary_of(save: Readable, state: TowerState) -> TowerSummary:
    rows = RunRows(save, state)
    daily, best = rows.daily(today()), next(iter(rows.best(1)), None)
    return TowerSummary(
        current_floor=state.run.floor if state.run else None,
        daily_floor=daily.floor if daily else None,
        daily_won=bool(daily and daily.won),
        best_floor=best.floor if best else None,
        best_won=bool(best and best.won),
    )
