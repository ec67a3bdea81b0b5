"""The player's runs up the Tower, saved at every move, with their results and unlocks."""

from dataclasses import replace
from datetime import date, timedelta

from msgspec import structs

from game.core import IllegalActionError
from game.core.cards import spell
from game.core.poker import Category
from game.core.seeds import checked_seed, daily_seed
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import DECKS, FIRST_DECK, STAKES
from game.core.tower.content.lessons import lesson_of
from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.content.wares import WARES, WareKind
from game.core.tower.engine import moves
from game.core.tower.engine.turn import Event
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Hand, Phase, Run, View, seen
from game.play.profile import Profile
from game.play.tower.hints import TAUGHT
from game.store import tower
from game.store.database import Append, Change, Put
from game.store.records import TOWER_RUNS, RunResult, now
from game.store.tower import OpenRun, TowerState

GIFT = "horseshoe"
"""The first game's reward: the next run that is not from a given seed starts with it."""
_DAY = timedelta(days=1)


class TowerSession:
    """Get one from a `TowerRecord`."""

    def __init__(self, profile: Profile, run: Run, saved: OpenRun, opening: list[Event]) -> None:
        self._profile, self._run, self._saved = profile, run, saved
        self.view = seen(run)
        self.opening = opening
        self.daily = saved.daily
        self.counts = saved.counts
        """Whether this is the day's first try."""

    @property
    def result(self) -> RunResult | None:
        """Once the run is won, lost or given up."""
        in_hand = self._profile.tower.run
        is_decided = self._run.has_won or not in_hand or in_hand.number != self._saved.number
        return _row_of(self._run, self._saved) if is_decided else None

    @property
    def is_best_yet(self) -> bool:
        """Whether it is decided, and has beaten every other run, of which there is at least one."""
        best = TowerRecord(self._profile).best(2)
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
            _save(self._profile, replace(self._profile.tower, run=None))

    @property
    def _is_open(self) -> bool:
        return self._profile.tower.run is self._saved

    def _keep(self, run: Run) -> None:
        before = self._profile.tower
        after = _with_what_is_earned(before, run)
        if lesson_of(self._run) and not lesson_of(run):
            after.hints |= {TAUGHT}
        news = [f"The {DECKS[deck].name} deck" for deck in sorted(after.decks - before.decks)]
        news += [f"Stake {after.stake}"] if after.stake > before.stake else []
        saved = structs.replace(self._saved, unlocked=(*self._saved.unlocked, *news), run=run)
        after.run, after.result = None if run.phase is Phase.LOST else saved, _row_of(run, saved)
        _save(self._profile, after)
        self._run, self._saved, self.view = run, saved, seen(run)


class TowerRecord:
    """It keeps nothing of its own, so any number of them agree."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    # The run in hand

    @property
    def current(self) -> View | None:
        """An unfinished run, or a won one that is not yet retired."""
        return seen(self._state.run.run) if self._state.run else None

    def resume(self) -> TowerSession:
        if not (saved := self._state.run):
            raise IllegalActionError("there is no run to continue")
        return TowerSession(self._profile, saved.run, saved, [])

    def begin(self, deck: str, stake: int, seed: int | None = None) -> TowerSession:
        """Any run in hand is given up."""
        if deck in DECKS and (why := self.why_locked(deck)):
            raise IllegalActionError(f"The {DECKS[deck].name} deck is locked. {why}")
        if self.top_stake < stake <= len(STAKES):
            raise IllegalActionError(f"Stake {stake} is locked. Win at stake {stake - 1}")
        is_first = (
            seed is None and (deck, stake) == (FIRST_DECK, 1) and TAUGHT not in self.hints_seen
        )
        has_gift = (
            seed is None and self._profile.settings.lesson_done and GIFT not in self.hints_seen
        )
        if seed is None:
            stream = self._profile.supply.stream(f"tower {self._next_number}")
            seed = stream.randrange(100_000, 1_000_000)
        session = self._begin(
            moves.start(checked_seed(seed), deck, stake, is_first, (GIFT,) * has_gift)
        )
        if has_gift:
            self.saw_hint(GIFT)
        return session

    def begin_daily(self) -> TowerSession:
        day = self.today
        return self._begin(moves.start(daily_seed(str(day))), day, counts=not self._is_tried(day))

    # The daily run

    @property
    def today(self) -> date:
        return tower.today()

    @property
    def daily(self) -> RunResult | None:
        """Today's counting try, once it is decided."""
        return next((known(run) for run in self._decided if run.daily == self.today), None)

    @property
    def daily_is_tried(self) -> bool:
        return self._is_tried(self.today)

    @property
    def daily_streak(self) -> int:
        """Days in a row with a daily run, up to today, or to yesterday if today's still waits."""
        day, days = self.today if self.daily_is_tried else self.today - _DAY, 0
        tried = {run.daily for run in self.results}
        while day - _DAY * days in tried:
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
        return f"Win at stake {stake} to unlock stake {stake + 1}" if stake < len(STAKES) else ""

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
    def met_opponents(self) -> set[str]:
        """Faced at their tables."""
        return OPPONENTS.keys() & self._state.bosses

    def best(self, count: int) -> list[RunResult]:
        """By tables cleared, then stake, then best hand."""
        ranked = sorted(self._decided, key=lambda r: (-r.tables_cleared, -r.stake, -r.best_score))
        return [known(run) for run in ranked[:count]]

    def latest(self, count: int) -> list[RunResult]:
        return [known(run) for run in self._decided[::-1][:count]]

    @property
    def runs_played(self) -> int:
        """Won, lost or given up."""
        return len(self._decided)

    @property
    def hints_seen(self) -> set[str]:
        return set(self._state.hints)

    def saw_hint(self, name: str) -> None:
        _save(self._profile, replace(self._state, hints=self._state.hints | {name}))

    @property
    def _state(self) -> TowerState:
        return self._profile.tower

    @property
    def results(self) -> list[RunResult]:
        """Oldest first, with that of any run in hand."""
        return tower.all_runs(self._profile.database, self._state)

    @property
    def _decided(self) -> list[RunResult]:
        return tower.finished_runs(self._profile.database, self._state)

    @property
    def _next_number(self) -> int:
        return max((run.number for run in self.results), default=0) + 1

    def _is_tried(self, day: date) -> bool:
        return any(run.daily == day for run in self.results)

    def _begin(
        self, started: moves.Played, daily: date | None = None, counts: bool = False
    ) -> TowerSession:
        run, opening = started
        saved = OpenRun(self._next_number, now(), daily, counts, (), run)
        session = TowerSession(self._profile, run, saved, opening)
        session._keep(run)
        return session


def _save(profile: Profile, after: TowerState) -> None:
    before, changes = profile.tower, list[Change]()
    if before.result and after.result and before.result.number != after.result.number:
        changes.append(Append(TOWER_RUNS, before.result))
    changes += [Put(f"tower.{n}", new) for n, new in vars(after).items() if new != vars(before)[n]]
    profile.database.write(changes)
    profile.tower = after


def _with_what_is_earned(state: TowerState, run: Run) -> TowerState:
    wares = (WARES[offer.ware] for offer in (run.shop.offers if run.shop else ()))
    offered = {ware.id for ware in wares if ware.kind is WareKind.CHARM}
    return replace(
        state,
        decks=state.decks
        | {d.id for d in DECKS.values() if 0 < d.unlocked_by <= run.tables_cleared},
        stake=max(state.stake, min(run.stake + 1, len(STAKES))) if run.has_won else state.stake,
        charms=state.charms | offered | {held.charm for held in run.charms},
        bosses=state.bosses | {run.play.opponent},
    )


def _row_of(run: Run, saved: OpenRun) -> RunResult:
    best = run.best_hand or Hand()
    return RunResult(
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
        best_poker=int(best.poker) if run.best_hand else None,
        best_cards=spell(card.card for card in best.cards),
        best_board=spell(card.card for card in best.board),
        charms=tuple(held.charm for held in run.charms),
    )


def known(row: RunResult) -> RunResult:
    """With only the charms and decks that this version has."""
    return row._replace(
        deck=row.deck if row.deck in DECKS else FIRST_DECK,
        charms=tuple(charm for charm in row.charms if charm in CHARMS),
    )


def best_hand_name(run: RunResult) -> str:
    """Empty if no hand has scored."""
    return "" if run.best_poker is None else Category(run.best_poker).label


def share_text(run: RunResult) -> str:
    which = f"daily {run.daily}" if run.daily else f"seed {run.seed}"
    if (run.deck, run.stake) != (FIRST_DECK, 1):
        which += f", {DECKS[run.deck].name} deck, stake {run.stake}"
    reached = f"floor {run.floor}" + ("" if run.won else f" of {FLOORS}")
    how = f"Won, and reached {reached}" if run.won else f"Reached {reached}"
    tables = f"{run.tables_cleared} table{'s' if run.tables_cleared != 1 else ''}"
    lines = [f"Soft 17: The Tower, {which}", f"{how}: {tables} cleared"]
    if hand := best_hand_name(run):
        lines.append(f"Best hand: {hand.lower()} for {run.best_score:,}")
    return "\n".join(lines)
