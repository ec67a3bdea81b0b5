"""The player's own runs up the Tower, saved at every move, and what those runs have unlocked."""

from dataclasses import replace
from datetime import date, timedelta

from game.core import IllegalActionError
from game.core.seeds import checked_seed, daily_seed
from game.core.tower import moves
from game.core.tower.bosses import BOSSES
from game.core.tower.charms import CHARMS
from game.core.tower.climb import DECKS, FIRST_DECK, STAKES
from game.core.tower.events import Event
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Hand, Phase, Run, View, Ware, seen
from game.play.profile import Profile
from game.play.tower_result import known
from game.store import tower
from game.store.codecs import OpenRun
from game.store.errors import DamagedSaveError
from game.store.history import now
from game.store.records import RunRow
from game.store.rows import Statement
from game.store.state import put_tower
from game.store.tower import RunRows, TowerState, put_run_row
from game.store.tower_run import read_run, write_run

_DAY = timedelta(days=1)


class TowerSitting:
    """Get one from a `TowerRecord`."""

    def __init__(self, profile: Profile, run: Run, saved: OpenRun, opening: list[Event]) -> None:
        self._profile, self._run, self._saved = profile, run, saved
        self.view = seen(run)
        self.opening = opening
        self.daily = saved.daily
        self.counts = saved.counts
        """Whether this is the day's first try."""

    @property
    def result(self) -> RunRow | None:
        """Once the run is won, lost or given up."""
        in_hand = self._profile.state.tower.run
        is_decided = self._run.has_won or not in_hand or in_hand.number != self._saved.number
        return _row_of(self._run, self._saved) if is_decided else None

    @property
    def is_best_yet(self) -> bool:
        """Whether it is decided, and has beaten every other run, of which there is at least one."""
        best = RunRows(self._profile.database, self._profile.state.tower).best(2)
        return len(best) == 2 and best[0].number == self._saved.number

    @property
    def unlocked(self) -> list[str]:
        """By this run, in a player's words."""
        return list(self._saved.unlocked)

    def move(self, text: str) -> list[Event]:
        run, events = moves.play(self._run, text)
        if not self._is_open:
            raise IllegalActionError("this run has been left")
        self._keep(run)
        return events

    def retire(self) -> None:
        """Give up, or end a run that is won."""
        if self._is_open:
            _save(self._profile, replace(self._profile.state.tower, run=None))

    @property
    def _is_open(self) -> bool:
        return self._profile.state.tower.run is self._saved

    def _keep(self, run: Run) -> None:
        before = self._profile.state.tower
        after = _with_what_is_earned(before, run)
        news = [f"The {DECKS[deck].name} deck" for deck in sorted(after.decks - before.decks)]
        news += [f"Stake {after.stake}"] * (after.stake > before.stake)
        saved = self._saved._replace(
            floor=run.floor, unlocked=(*self._saved.unlocked, *news), run=write_run(run)
        )
        after.run = None if run.phase is Phase.LOST else saved
        _save(self._profile, after, put_run_row(_row_of(run, saved)))
        self._run, self._saved, self.view = run, saved, seen(run)


class TowerRecord:
    """It keeps nothing of its own, so any number of them agree."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._decoded: tuple[OpenRun, Run] | None = None

    # The run in hand

    @property
    def current(self) -> View | None:
        """An unfinished run, or a won one that is not yet retired."""
        decoded = self._open_run()
        return seen(decoded[1]) if decoded else None

    def resume(self) -> TowerSitting:
        if not (decoded := self._open_run()):
            raise IllegalActionError("there is no run to continue")
        saved, run = decoded
        return TowerSitting(self._profile, run, saved, [])

    def begin(self, deck: str, stake: int, seed: int | None = None) -> TowerSitting:
        """Any run in hand is given up."""
        if deck in DECKS and (why := self.why_locked(deck)):
            raise IllegalActionError(f"The {DECKS[deck].name} deck is locked. {why}")
        if self.top_stake < stake <= len(STAKES):
            raise IllegalActionError(f"Stake {stake} is locked. Win at stake {stake - 1}")
        if seed is None:
            stream = self._profile.supply.stream(f"tower {self._rows.next_number}")
            seed = stream.randrange(100_000, 1_000_000)
        return self._begin(moves.start(checked_seed(seed), deck, stake))

    def begin_daily(self) -> TowerSitting:
        day = self.today
        return self._begin(moves.start(daily_seed(str(day))), day, counts=not self._is_tried(day))

    # The daily run

    @property
    def today(self) -> date:
        return tower.today()

    @property
    def daily(self) -> RunRow | None:
        """Today's counting try, once it is decided."""
        row = self._rows.daily(self.today)
        return known(row) if row and self._rows.is_decided(row) else None

    @property
    def daily_is_tried(self) -> bool:
        return self._is_tried(self.today)

    @property
    def daily_streak(self) -> int:
        """Days in a row with a daily run, up to today, or to yesterday if today's still waits."""
        day, days = self.today - _DAY * (not self.daily_is_tried), 0
        tried = self._rows.daily_days
        while str(day - _DAY * days) in tried:
            days += 1
        return days

    # What play has earned

    @property
    def terms(self) -> tuple[str, int]:
        """The deck and stake last chosen, or the first of either that is unknown or locked."""
        deck, stake = self._profile.settings.tower_deck, self._profile.settings.tower_stake
        is_open = deck in DECKS and not self.why_locked(deck)
        return deck if is_open else FIRST_DECK, stake if stake <= self.top_stake else 1

    @property
    def next_goal(self) -> str:
        """The nearest thing still to unlock, if there is one."""
        for deck in sorted(DECKS.values(), key=lambda deck: deck.unlocked_by):
            if why := self.why_locked(deck.id):
                return f"{why} to unlock the {deck.name} deck"
        stake = self.top_stake
        return f"Win at stake {stake} to unlock stake {stake + 1}" * (stake < len(STAKES))

    def why_locked(self, deck: str) -> str:
        tables = DECKS[deck].unlocked_by
        if deck == FIRST_DECK or deck in self._state.decks:
            return ""
        if tables == FLOORS * TABLES_A_FLOOR:
            return "Win a run"
        floors, more = divmod(tables, TABLES_A_FLOOR)
        return f"Clear {tables} tables in one run" if more else f"Beat the boss of floor {floors}"

    @property
    def top_stake(self) -> int:
        return min(self._state.stake, len(STAKES))

    @property
    def met_charms(self) -> set[str]:
        """Seen in a shop, or held."""
        return CHARMS.keys() & self._state.charms

    @property
    def met_bosses(self) -> set[str]:
        """Faced at their tables."""
        return BOSSES.keys() & self._state.bosses

    def best(self, count: int) -> list[RunRow]:
        """By tables cleared, then stake, then best hand."""
        return [known(row) for row in self._rows.best(count)]

    @property
    def runs_played(self) -> int:
        """Won, lost or given up."""
        return self._rows.count

    @property
    def hints_seen(self) -> set[str]:
        return set(self._state.hints)

    def saw_hint(self, name: str) -> None:
        _save(self._profile, replace(self._state, hints=self._state.hints | {name}))

    @property
    def _state(self) -> TowerState:
        return self._profile.state.tower

    @property
    def _rows(self) -> RunRows:
        return RunRows(self._profile.database, self._state)

    def _is_tried(self, day: date) -> bool:
        return self._rows.daily(day) is not None

    def _begin(
        self, started: moves.Played, daily: date | None = None, counts: bool = False
    ) -> TowerSitting:
        run, opening = started
        saved = OpenRun(self._rows.next_number, now(), run.floor, daily, counts, (), None)
        sitting = TowerSitting(self._profile, run, saved, opening)
        sitting._keep(run)
        return sitting

    def _open_run(self) -> tuple[OpenRun, Run] | None:
        """A spoiled run ends where it stood, as if given up."""
        if not (saved := self._state.run):
            return None
        if not self._decoded or self._decoded[0] is not saved:
            try:
                self._decoded = saved, read_run(saved.run)
            except DamagedSaveError:
                self._profile.database.report_damage([tower.LOST_RUN])
                _save(self._profile, replace(self._state, run=None))
                return None
        return self._decoded


def _save(profile: Profile, after: TowerState, *more: Statement) -> None:
    before = vars(profile.state.tower)
    changes = [put_tower(name, new) for name, new in vars(after).items() if new != before[name]]
    profile.database.write([*changes, *more])
    profile.state.tower = after


def _with_what_is_earned(state: TowerState, run: Run) -> TowerState:
    offered = {o.id for o in run.shop.offers if o.ware is Ware.CHARM} if run.shop else set()
    return replace(
        state,
        decks=state.decks
        | {d.id for d in DECKS.values() if 0 < d.unlocked_by <= run.tables_cleared},
        stake=max(state.stake, min(run.stake + 1, len(STAKES))) if run.has_won else state.stake,
        charms=state.charms | offered | {held.charm for held in run.charms},
        bosses=state.bosses | {run.play.boss} - {""},
    )


def _row_of(run: Run, saved: OpenRun) -> RunRow:
    best = run.best_hand or Hand()
    return RunRow(
        number=saved.number,
        time=saved.time,
        seed=run.seed,
        deck=run.deck,
        stake=run.stake,
        daily=saved.daily if saved.counts else None,
        won=run.has_won,
        floor=run.floor,
        tables_cleared=run.tables_cleared,
        best_score=best.score,
        best_poker=int(best.tally.poker) if best.tally else None,
        best_cards=tuple(card.card for card in best.cards),
        best_board=tuple(card.card for card in best.board),
        charms=tuple(held.charm for held in run.charms),
    )
