"""One player's way through the counting course, in their system and at their practice table."""

from dataclasses import replace
from typing import NamedTuple

from game.core.blackjack import Rules
from game.core.blackjack.options import MAX_OTHERS
from game.core.blackjack.rules import CASINO, alone
from game.core.counting.method import Method
from game.core.counting.plays import Playbook
from game.core.counting.ramp import Ramp
from game.core.counting.systems import System
from game.play import odds_jobs
from game.play.course import questions
from game.play.course.steps import (
    BETS,
    IDEA,
    INDICES,
    STEPS,
    TAGS,
    TRAY,
    TRUE_COUNT,
    UNBALANCED,
    CourseStep,
)
from game.play.profile import Profile, seated
from game.play.worker import LatestResult
from game.store.records import StepResult

_SAME_IN_EVERY_SYSTEM = (IDEA, TRAY)


class StepOutcome(NamedTuple):
    step: CourseStep
    right: int
    asked: int
    seconds: float
    is_accurate: bool
    is_in_time: bool

    @property
    def passed(self) -> bool:
        return self.is_accurate and self.is_in_time


class Course:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.random = profile.supply.stream("course")
        self._playbook = LatestResult(profile.worker, odds_jobs.playbook)

    @property
    def method(self) -> Method:
        """With the top indices, unless the player has chosen their own."""
        method = self.profile.settings.method(self.rules.decks)
        return method._replace(indices="top") if isinstance(method.indices, str) else method

    @property
    def steps(self) -> tuple[CourseStep, ...]:
        """An unbalanced count is never divided."""
        skipped = (TRAY, TRUE_COUNT) if self.system.imbalance else ()
        return tuple(step for step in STEPS if step not in skipped)

    def teaching(self, step: CourseStep) -> tuple[str, ...]:
        if not self.system.imbalance:
            return step.teaching
        start = questions.signed(self.system.start(self.rules.decks))
        texts = (
            UNBALANCED.get((step.key, place), text) for place, text in enumerate(step.teaching)
        )
        return tuple(self.system.fitted(text.format(start=start)) for text in texts)

    @property
    def system(self) -> System:
        return self.method.system

    @property
    def ramp(self) -> Ramp:
        return self.method.ramp

    @property
    def rules(self) -> Rules:
        """The practice table's, but dealt from a shoe: a shuffler leaves nothing to count."""
        rules = alone(self.profile.rules[self.profile.settings.practice_table])
        if not rules.stakes:
            return CASINO
        return replace(rules, continuous=False) if rules.continuous else rules

    @property
    def decks(self) -> int:
        """For the drills with a tray. One deck leaves too little to judge."""
        return max(2, self.rules.decks)

    @property
    def playbook(self) -> Playbook | None:
        """None while the worker finds the indices."""
        return self._playbook.about(alone(self.rules), self.system, self.method.indices)

    def leave(self) -> None:
        self._playbook.forget()

    def next_system(self) -> None:
        keys = [*(settings := self.profile.settings).systems]
        settings.system = keys[(keys.index(self.system.key) + 1) % len(keys)]

    def bet_at(self, true_count: int) -> int:
        """In chips, within the table's limits, and with company to leave a round to."""
        return self.method.bet_at(true_count, seated(self.rules, 1, MAX_OTHERS))

    def items(self, step: CourseStep) -> questions.Items | None:
        """What a step of questions may ask; None for other steps, or until that is known."""
        if step is IDEA:
            return questions.idea_items()
        if step is TAGS:
            return questions.tag_items(self.system)
        if step is TRAY:
            return questions.tray_items(self.decks)
        if step is TRUE_COUNT:
            return questions.true_count_items(self.decks, self.system)
        if step is BETS:
            return questions.bet_items(self.decks, self.system, self.ramp, self.bet_at)
        if step is INDICES and (playbook := self.playbook):
            return questions.index_items(self.rules, self.system, playbook)
        return None

    # Progress

    @property
    def next_step(self) -> CourseStep | None:
        """The first that has not been passed."""
        return next((step for step in self.steps if not self.has_passed(step)), None)

    def step_after(self, step: CourseStep) -> CourseStep | None:
        """The next that has not been passed, going round to any that were skipped."""
        place = self.steps.index(step)
        later = self.steps[place + 1 :] + self.steps[:place]
        return next((each for each in later if not self.has_passed(each)), None)

    def has_passed(self, step: CourseStep) -> bool:
        best = self.best(step)
        return bool(best and best.passed)

    def best(self, step: CourseStep) -> StepResult | None:
        return self.profile.course.best(self._key(step))

    def weak(self, step: CourseStep) -> list[str]:
        """Leaving out any that another table or ramp asked, which could never be mended here."""
        weak = self.profile.course.weak(self._key(step))
        items = self.items(step) if weak else None
        return [item for item in weak if items is None or item in items]

    def answered(self, item: str, is_right: bool, seconds: float) -> None:
        """For a workout, which keeps account of each answer."""

    def missed(self, step: CourseStep, item: str) -> None:
        self.profile.course.missed(self._key(step), item)

    def mended(self, step: CourseStep, item: str) -> None:
        self.profile.course.mended(self._key(step), item)

    def finish(self, step: CourseStep, right: int, asked: int, seconds: float) -> StepOutcome:
        is_accurate = asked > 0 and right * step.asked >= step.needed * asked
        is_in_time = step.seconds is None or seconds <= step.seconds
        outcome = StepOutcome(step, right, asked, seconds, is_accurate, is_in_time)
        self.profile.course.record(self._key(step), right, asked, seconds, outcome.passed)
        return outcome

    def _key(self, step: CourseStep) -> str:
        return step.key if step in _SAME_IN_EVERY_SYSTEM else f"{self.system.saved_as} {step.key}"
