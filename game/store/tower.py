"""What is remembered of the Tower: the run in hand, past results, and what has been unlocked."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import get_type_hints

from msgspec import Struct

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import stake_after
from game.core.tower.content.decks import DECKS, STARTS, decks_unlocked_by
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.content.tricks import TRICKS
from game.core.tower.content.wares import WARES
from game.core.tower.engine import moves
from game.core.tower.state import Run
from game.store.database import Put, Snapshot
from game.store.old_tower import carry_over
from game.store.records import TOWER_RUNS, RunResult, Time, Words
from game.store.run_story import Replay, Story


class OpenRun(Struct, frozen=True):
    number: int
    time: Time
    daily: date | None
    counts: bool
    """Whether it is the day's first try."""
    unlocked: tuple[Words, ...]
    run: Run
    story: Story = Story()
    hand: Replay | None = None
    """The one in play, in case it proves the best."""
    deeds: dict[str, int] = {}
    """How far each has got, by its charm."""
    earned: tuple[str, ...] = ()
    """The charms that this run has unlocked."""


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
    """And dealers."""
    hints: frozenset[str] = frozenset()
    earned: frozenset[str] = frozenset()
    """The charms that no longer need their deeds."""
    deeds: dict[str, int] = field(default_factory=dict)
    """The furthest that each has got."""
    challenges: frozenset[str] = frozenset()
    """Those won."""


def load_tower(save: Snapshot) -> TowerState:
    carry_over(save)
    kinds, new = get_type_hints(TowerState), TowerState()
    state = TowerState(**{n: save.get(f"tower.{n}", kinds[n], getattr(new, n)) for n in kinds})
    state.earned = save.get("tower.earned", kinds["earned"], state.charms)  # from before deeds
    if "earned" not in save.keys("tower."):
        _credit_old_runs(save, state)
    if state.run and not can_be_played(state.run.run):
        save.discard("tower.run")
        state.run = None
    return state


def _credit_old_runs(save: Snapshot, state: TowerState) -> None:
    """With the decks and stakes that did not yet exist when they were played."""
    runs = [run for run in all_runs(save, state) if run.deck in DECKS]
    furthest = max((run.tables_cleared for run in runs), default=0)
    decks = state.decks | decks_unlocked_by(furthest)
    stake = max([state.stake, *(stake_after(run.stake) for run in runs if run.won)])
    if (decks, stake) != (state.decks, state.stake):
        state.decks, state.stake = decks, stake
        save.write([Put("tower.decks", decks), Put("tower.stake", stake)])


def all_runs(save: Snapshot, state: TowerState) -> list[RunResult]:
    """Oldest first, with that of any run in hand."""
    return [*save.read(TOWER_RUNS), *filter(None, [state.result])]


def finished_runs(save: Snapshot, state: TowerState) -> list[RunResult]:
    """Won, lost or given up."""
    in_hand = state.run.number if state.run else None
    return [run for run in all_runs(save, state) if run.won or run.number != in_hand]


def can_be_played(run: Run) -> bool:
    named = (
        ({run.deck}, STARTS.keys()),
        ({*run.bosses}, BOSSES.keys()),
        ({run.play.opponent, *(door.dealer for door in (run.door, *run.doors))}, OPPONENTS.keys()),
        ({held.charm for held in run.charms}, CHARMS.keys()),
        ({held.trick for held in run.tricks}, TRICKS.keys()),
        ({card.ink for card in run.cards} - {""}, INKS.keys()),
        ({offer.ware for offer in run.shop.offers} if run.shop else set(), WARES.keys()),
    )
    return all(ids <= known for ids, known in named) and bool(moves.legal(run))


def today() -> date:
    return datetime.now(UTC).date()
