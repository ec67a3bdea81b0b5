"""The player's runs up the Tower: the one in hand, the daily run, and past results."""

from dataclasses import replace
from datetime import date, timedelta

from game.core import IllegalActionError
from game.core.seeds import checked_seed, daily_seed
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import CHALLENGES, FIRST_DECK, STARTS
from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.engine import moves
from game.core.tower.state import View, seen
from game.play.profile import Profile
from game.play.tower import unlocks
from game.play.tower.hints import TAUGHT
from game.play.tower.session import TowerSession, save
from game.play.tower.story import known
from game.store import tower
from game.store.records import RunResult, now
from game.store.tower import OpenRun, TowerState

GIFT = "horseshoe"
"""The first game's reward: the next run that is not from a given seed starts with it."""
_DAY = timedelta(days=1)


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
        return TowerSession(self._profile, saved, [])

    def begin(self, deck: str, stake: int, seed: int | None = None) -> TowerSession:
        """Any run in hand is given up. With a seed of the player's, no charm is locked."""
        if deck in STARTS and (why := self.why_locked(deck)):
            raise IllegalActionError(f"{STARTS[deck].name} is locked. {why}")
        if self.top_stake < stake <= len(STAKES):
            raise IllegalActionError(f"Stake {stake} is locked. Win at stake {stake - 1}")
        is_first = (
            seed is None and (deck, stake) == (FIRST_DECK, 1) and TAUGHT not in self.hints_seen
        )
        has_gift = (
            seed is None and self._profile.settings.lesson_done and GIFT not in self.hints_seen
        )
        has_gift &= deck not in CHALLENGES
        locked = unlocks.locked_charms(self._state) if seed is None else ()
        if seed is None:
            stream = self._profile.supply.stream(f"tower {self._next_number}")
            seed = stream.randrange(100_000, 1_000_000)
        session = self._begin(
            moves.start(
                checked_seed(seed), deck, stake, is_first, (GIFT,) if has_gift else (), locked
            )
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
        """The deck or challenge and the stake last chosen, or else the first."""
        deck, stake = self._profile.settings.tower_deck, self._profile.settings.tower_stake
        deck = deck if deck in STARTS and not self.why_locked(deck) else FIRST_DECK
        return deck, stake if stake <= self.top_stake and deck not in CHALLENGES else 1

    def why_locked(self, deck: str) -> str:
        return unlocks.why_locked(self._state, deck)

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

    def is_best_yet(self, run: RunResult) -> bool:
        """Whether it has beaten every other, of which there is at least one."""
        best = self.best(2)
        return len(best) == 2 and best[0].number == run.number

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
        save(self._profile, replace(self._state, hints=self._state.hints | {name}))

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
        session = TowerSession(self._profile, saved, opening)
        session.keep(run)
        return session
