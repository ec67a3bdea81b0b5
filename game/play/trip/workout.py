"""Today's workout: questions on what is weak or due, as FSRS schedules them, then some hands."""

from datetime import UTC, datetime
from itertools import chain, zip_longest

from fsrs import Card, Rating, Scheduler, State

from game.core.blackjack import Rules
from game.core.counting.method import Method
from game.play.course import questions
from game.play.course.course import Course, StepOutcome
from game.play.course.drills import Quiz
from game.play.course.steps import CourseStep
from game.play.profile import Profile
from game.play.trip.plan import days_to_go, is_counted, method_of
from game.store.training import BETS, INDICES, PLAYS, TRUE, Memory, Plan, kept_as

QUESTIONS, ROUNDS = 40, 30
"""Each part takes about five minutes."""
_STEP = CourseStep("workout", "Today's workout", "", (), QUESTIONS)
_HESITANT = 6
"""Seconds, after which a right answer was hard."""
_LONGEST_WAIT = 60
"""Days."""


def now() -> datetime:
    return datetime.now(UTC)


class Workout(Course):
    """An item's name begins with its skill, as in "plays hard 16 v 10"."""

    def __init__(self, profile: Profile, plan: Plan) -> None:
        super().__init__(profile)
        self.plan, self._training, self.random = plan, profile.training, profile.supply.random
        days = days_to_go(plan)
        # Whatever is learnt comes back once more before the trip.
        longest = _LONGEST_WAIT if days is None else max(1, min(days // 2, _LONGEST_WAIT))
        self._scheduler = Scheduler(
            learning_steps=(), relearning_steps=(), maximum_interval=longest, enable_fuzzing=False
        )

    @property
    def rules(self) -> Rules:
        return self.plan.rules

    @property
    def method(self) -> Method:
        return method_of(self.plan, self.profile.settings)

    def bet_at(self, true_count: int) -> int:
        return self.method.bet_at(true_count, self.rules)

    def quiz(self) -> Quiz | None:
        """None while the worker finds the chart and the indices."""
        if not (items := self._items()):
            return None
        order = self._in_order([*items])[:QUESTIONS]
        return Quiz(self, _STEP, items, self.random.sample(order, len(order)))

    def due(self) -> list[str]:
        """What is weak or due, the most pressing first."""
        memories, owed = self._training.memories, self.profile.progress.owed()
        items = self._items()
        known = {item: memories[key] for item in items if (key := self._kept_as(item)) in memories}
        due = sorted(
            (item for item in known if known[item].due <= now()),
            key=lambda item: known[item].stability,
        )
        missed = (f"{PLAYS} {cell}" for cell, tries in owed.items() if tries)
        return due + [item for item in missed if item in items and item not in known]

    def slipped(self, item: str) -> None:
        """At the table. It is due at once, whatever was thought of it."""
        self._training.remember(
            self._kept_as(item), self._reviewed(item, Rating.Again)._replace(due=now())
        )

    def answered(self, item: str, is_right: bool, seconds: float) -> None:
        rating = (
            Rating.Again if not is_right else Rating.Hard if seconds > _HESITANT else Rating.Good
        )
        self._training.remember(self._kept_as(item), self._reviewed(item, rating))
        self._training.answered(item.partition(" ")[0], self.system, is_right, seconds)

    def missed(self, step: CourseStep, item: str) -> None:
        """The schedule takes the place of the course's weak spots."""

    mended = missed

    def finish(self, step: CourseStep, right: int, asked: int, seconds: float) -> StepOutcome:
        self._training.finish_questions()
        return StepOutcome(step, right, asked, seconds, True, True)

    def _items(self) -> questions.Items:
        if not (book := self.playbook):
            return {}
        system, kinds = self.system, {PLAYS: questions.chart_items(self.rules, book.chart)}
        if is_counted(self.plan):
            kinds[INDICES] = questions.index_items(self.rules, system, book)
            kinds[BETS] = questions.bet_items(self.decks, system, self.ramp, self.bet_at)
            kinds[TRUE] = {} if system.imbalance else questions.true_count_items(self.decks, system)
        return {
            f"{kind} {name}": ask for kind, items in kinds.items() for name, ask in items.items()
        }

    def _in_order(self, items: list[str]) -> list[str]:
        """What is due, then what is new, each kind in turn, then what will be due soonest."""
        memories = self._training.memories
        new: dict[str, list[str]] = {}
        for item in items:
            if self._kept_as(item) not in memories:
                new.setdefault(item.partition(" ")[0], []).append(item)
        self.random.shuffle(new.get(PLAYS, []))
        later = sorted(
            (i for i in items if self._kept_as(i) in memories),
            key=lambda i: memories[self._kept_as(i)].due,
        )
        in_turn = filter(None, chain(*zip_longest(*new.values())))
        return [*dict.fromkeys([*self.due(), *in_turn, *later])]

    def _reviewed(self, item: str, rating: Rating) -> Memory:
        card = Card(card_id=0)
        if old := self._training.memories.get(self._kept_as(item)):
            card = Card(
                0, State.Review, None, old.stability, old.difficulty, old.due, old.last_review
            )
        card, _ = self._scheduler.review_card(card, rating, now())
        assert card.stability and card.difficulty
        return Memory(card.stability, card.difficulty, now(), card.due)

    def _kept_as(self, item: str) -> str:
        return kept_as(item, self.system)
