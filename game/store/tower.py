"""What is remembered of the Tower: the run in hand, past results, and what has been unlocked."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import get_type_hints

from msgspec import Struct

from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import DECKS
from game.core.tower.engine import moves
from game.core.tower.state import Run
from game.store.database import Snapshot
from game.store.records import RunResult, Time, Words


class OpenRun(Struct, frozen=True):
    number: int
    time: Time
    daily: date | None
    counts: bool
    """Whether it is the day's first try."""
    unlocked: tuple[Words, ...]
    run: Run


@dataclass
class TowerState:
    """Each field is saved as `tower.NAME`."""

    run: OpenRun | None = None
    result: RunResult | None = None
    """Of the latest run, so far. It joins the log when the next one begins."""
    decks: frozenset[str] = frozenset()
    """Those unlocked by play."""
    stake: int = 1
    charms: frozenset[str] = frozenset()
    bosses: frozenset[str] = frozenset()
    hints: frozenset[str] = frozenset()


def load_tower(save: Snapshot) -> TowerState:
    kinds, new = get_type_hints(TowerState), TowerState()
    state = TowerState(**{n: save.get(f"tower.{n}", kinds[n], getattr(new, n)) for n in kinds})
    if state.run and not _can_be_played(state.run.run):
        save.discard("tower.run")
        state.run = None
    return state


def _can_be_played(run: Run) -> bool:
    known = run.deck in DECKS and set(run.bosses) <= BOSSES.keys()
    return known and all(held.charm in CHARMS for held in run.charms) and bool(moves.legal(run))


def today() -> date:
    return datetime.now(UTC).date()
