"""The course's two kinds of drill: a run of questions, and a deck to count down."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.core import Card, IllegalActionError, deck
from game.play.course.course import Course, StepOutcome
from game.play.course.questions import Items, Problem
from game.play.course.steps import PAIRS, SINGLES, TABLES, CourseStep

_WEAK_SHARE = 3
"""One question in so many may be kept for a weak spot."""
_PUT_ASIDE = (4, 6, 8)
_TABLEFULS = {SINGLES: [[1]], PAIRS: [[2]], TABLES: [[2, 3, 2, 2, 3], [3, 2, 2, 3, 2], [2] * 5]}


class Answer(NamedTuple):
    problem: Problem
    choice: str

    @property
    def is_right(self) -> bool:
        return self.choice in self.problem.right


class Quiz:
    """A right answer brings the next question. A wrong one stops the clock until it is read."""

    def __init__(
        self, course: Course, step: CourseStep, items: Items, order: Sequence[str] = ()
    ) -> None:
        self.step = step
        self.asked = self.right = 0
        self.seconds = 0.0
        self.last: Answer | None = None
        self.is_reading = False
        self.outcome: StepOutcome | None = None
        self._course, self._items, self._random = course, items, course.random
        self._missed: set[str] = set()
        self._order = order or _order(self._random, [*items], course.weak(step), step.asked)
        self._ask()

    def wait(self, seconds: float) -> None:
        if not (self.is_reading or self.outcome):
            self.seconds += seconds

    def answer(self, choice: str) -> bool:
        if self.is_reading or self.outcome or choice not in self.problem.choices:
            raise IllegalActionError(f"{choice!r} is not an answer that can be given now")
        self.last = Answer(self.problem, choice)
        is_right = self.last.is_right
        self.asked += 1
        self.right += is_right
        self._course.answered(self.item, is_right, self.seconds - self._asked_at)
        if not is_right:
            self._missed.add(self.item)
            self._course.missed(self.step, self.item)
        elif self.item not in self._missed:  # just after being told is too soon to be sure
            self._course.mended(self.step, self.item)
        self.is_reading = not is_right
        if self.asked == self.step.asked:
            self.outcome = self._course.finish(self.step, self.right, self.asked, self.seconds)
        elif is_right:
            self._ask()
        return is_right

    def go_on(self) -> None:
        if self.is_reading and not self.outcome:
            self.last = None
            self._ask()
        self.is_reading = False

    def _ask(self) -> None:
        self.item, self._asked_at = self._order[self.asked], self.seconds
        self.problem = self._items[self.item](self._random)


def _order(random: Random, items: list[str], weak: list[str], length: int) -> list[str]:
    """Weak spots are sure of a place. The first item, which matters most, is too."""
    weak = [item for item in weak if item in items]
    order = (2 * random.sample(weak, len(weak)))[: length // _WEAK_SHARE]
    order.append(items[0])
    while len(order) < length:
        order += random.sample(items, len(items))
    return random.sample(order[:length], length)


class Countdown:
    """A deck, less a few cards, turned over by the player. The clock stops with the last turn."""

    def __init__(self, course: Course, step: CourseStep) -> None:
        self.step = step
        self.seconds = 0.0
        self.turned = 0
        self.outcome: StepOutcome | None = None
        self._course, random = course, course.random
        cards = random.sample(deck(), len(deck()) - random.choice(_PUT_ASIDE))
        self.count = course.system.running(cards)
        self.turns: list[list[list[Card]]] = []
        while cards:
            sizes = random.choice(_TABLEFULS[step])
            if len(cards) < sum(sizes) + 4 and step is TABLES:  # so the last is a table too
                sizes = [2 + len(cards) % 2, *[2] * (len(cards) // 2 - 1)]
            self.turns.append([[cards.pop() for _ in range(size)] for size in sizes])

    @property
    def hands(self) -> list[list[Card]]:
        """Those in view; none once the deck has gone by."""
        return self.turns[self.turned] if self.turned < len(self.turns) else []

    def wait(self, seconds: float) -> None:
        if self.hands:
            self.seconds += seconds

    def turn(self) -> None:
        self.turned += bool(self.hands)

    def mark(self, right: bool) -> None:
        if self.hands or self.outcome:
            raise IllegalActionError("the count is given once, when the deck has gone by")
        self.outcome = self._course.finish(self.step, int(right), 1, self.seconds)
