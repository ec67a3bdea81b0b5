"""One run up the Tower, saved at every move."""

from dataclasses import replace

from msgspec import structs

from game.core import IllegalActionError
from game.core.tower.content.lessons import lesson_of
from game.core.tower.engine import moves
from game.core.tower.engine.turn import Event
from game.core.tower.state import Phase, Run, seen
from game.play.profile import Profile
from game.play.tower import story, unlocks
from game.play.tower.hints import TAUGHT
from game.store.database import Append, Change, Put
from game.store.records import TOWER_RUNS, RunResult
from game.store.tower import OpenRun, TowerState


class TowerSession:
    """Get one from a `TowerRecord`."""

    def __init__(self, profile: Profile, saved: OpenRun, opening: list[Event]) -> None:
        self._profile, self._saved = profile, saved
        self.view = seen(saved.run)
        self.opening = opening
        self.daily = saved.daily
        self.counts = saved.counts
        """Whether this is the day's first try."""

    @property
    def result(self) -> RunResult | None:
        """Once the run is won, lost or given up."""
        in_hand = self._profile.tower.run
        is_decided = self._run.has_won or not in_hand or in_hand.number != self._saved.number
        return story.result_of(self._saved) if is_decided else None

    @property
    def unlocked(self) -> list[str]:
        """By this run, in a player's words, but for charms."""
        return list(self._saved.unlocked)

    @property
    def earned(self) -> tuple[str, ...]:
        """The charms that this run has unlocked."""
        return self._saved.earned

    def move(self, text: str) -> list[Event]:
        before, saved = self._run, self._saved
        run, events = moves.play(before, text)
        if not self._is_open:
            raise IllegalActionError("this run has been left")
        hand = story.hand_with(saved.hand, before, text)
        self._saved = structs.replace(
            saved,
            hand=hand,
            story=story.story_with(saved.story, hand, before, text, run),
            deeds=unlocks.deeds_after(
                saved.deeds, events, unlocks.locked_charms(self._profile.tower)
            ),
        )
        self.keep(run)
        return events

    def retire(self) -> None:
        """Give up, or end a run that is won."""
        if self._is_open:
            save(self._profile, replace(self._profile.tower, run=None))

    def keep(self, run: Run) -> None:
        """Save it as the run in hand, with all that it has earned."""
        before = self._profile.tower
        after = unlocks.with_what_is_earned(before, run, self._saved.deeds)
        if lesson_of(self._run) and not lesson_of(run):
            after.hints |= {TAUGHT}
        saved = structs.replace(
            self._saved,
            run=run,
            unlocked=(*self._saved.unlocked, *unlocks.news(before, after)),
            earned=(*self.earned, *sorted(after.earned - before.earned)),
        )
        after.run, after.result = None if run.phase is Phase.LOST else saved, story.result_of(saved)
        save(self._profile, after)
        self._saved, self.view = saved, seen(run)

    @property
    def _run(self) -> Run:
        return self._saved.run

    @property
    def _is_open(self) -> bool:
        return self._profile.tower.run is self._saved


def save(profile: Profile, after: TowerState) -> None:
    before, changes = profile.tower, list[Change]()
    if before.result and after.result and before.result.number != after.result.number:
        changes.append(Append(TOWER_RUNS, before.result))
    changes += [Put(f"tower.{n}", new) for n, new in vars(after).items() if new != vars(before)[n]]
    if after.charms != before.charms:  # or they would be taken for those met before deeds
        changes.append(Put("tower.earned", after.earned))
    profile.database.write(changes)
    profile.tower = after
