"""The plan of a trip, and how the player has done in practice for it, day by day."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct, structs

from game.core.blackjack import Rules
from game.core.counting.systems import System
from game.store.database import Put, Snapshot
from game.store.settings import Positive

PLAYS, BETS, RUNNING, TRUE = "plays", "bets", "running_counts", "true_counts"
INDICES = "index_plays"
KINDS_OF_ERROR = PLAYS, INDICES, BETS, RUNNING, TRUE
LONGEST_THOUGHT = 30
"""In seconds. Anyone who takes longer has looked away."""


class Plan(Struct, frozen=True):
    rules: Rules
    """With the least bet, the depth and the seats."""
    bankroll: Positive = 10_000
    hours: Positive = 20
    rounds_an_hour: Positive = 100
    counts: bool = False
    """Or else the bet is flat, and the play is the chart's."""
    day: date | None = None


class Pricing(NamedTuple):
    """What a plan is worth to a player who never slips, in chips."""

    of: str
    """All that it depends on, so that it is never taken for another plan's."""
    win: float
    """An hour."""
    error: float
    sd: float
    risk_of_ruin: float


class Answers(NamedTuple):
    asked: int = 0
    right: int = 0
    seconds: float = 0


class Cost(NamedTuple):
    """Of some errors, in least bets."""

    total: float = 0
    squares: float = 0


class Rounds(Struct):
    """At the trip's table."""

    dealt: int = 0
    costs: dict[str, Cost] = {}


class Day(Struct):
    answers: dict[str, Answers] = {}
    """By `kept_as`."""
    rounds: dict[str, Rounds] = {}
    """By the way that they were played: flat bets say nothing of a counter."""
    has_answered: bool = False
    """The questions of a workout whose rounds are still to be played."""
    has_worked_out: bool = False


class Memory(NamedTuple):
    """Of one thing to be learnt, as FSRS models it."""

    stability: float
    difficulty: float
    last_review: datetime
    due: datetime


def kept_as(name: str, system: System) -> str:
    """Of a skill, or an item that begins with one. All but the chart is learnt for one system."""
    return name if name.startswith(PLAYS) else f"{system.saved_as} {name}"


def today() -> date:
    """The player's own, unlike the daily run's."""
    return date.today()


class Training:
    def __init__(self, save: Snapshot) -> None:
        self._save = save
        self.plan: Plan | None = save.get("trip.plan", Plan)
        self.pricing: Pricing | None = save.get("trip.pricing", Pricing)

    def set_plan(self, plan: Plan) -> None:
        self.plan = plan
        self._save.write([Put("trip.plan", plan)])

    def set_pricing(self, pricing: Pricing) -> None:
        self.pricing = pricing
        self._save.write([Put("trip.pricing", pricing)])

    @cached_property
    def memories(self) -> dict[str, Memory]:
        return dict(self._save.get("trip.memories", dict[str, Memory], {}))

    def remember(self, item: str, memory: Memory) -> None:
        self.memories[item] = memory
        self._save.write([Put("trip.memories", self.memories)])

    @property
    def today(self) -> Day:
        day: Day = self._save.get(f"training.{today()}", Day, Day())
        return day

    def days(self) -> Iterator[Day]:
        """The latest first."""
        for name in sorted(self._save.keys("training."), reverse=True):
            yield self._save.get(f"training.{name}", Day, Day())

    def answered(self, skill: str, system: System, is_right: bool, seconds: float) -> None:
        day, skill = self.today, kept_as(skill, system)
        asked, right, took = day.answers.get(skill, Answers())
        day.answers[skill] = Answers(
            asked + 1, right + is_right, took + min(seconds, LONGEST_THOUGHT)
        )
        self._keep(day)

    def dealt(self, way: str) -> None:
        day = self.today
        day.rounds.setdefault(way, Rounds()).dealt += 1
        self._keep(day)

    def charge(self, way: str, kind: str, cost: float, times: int = 1) -> None:
        """With `times` of -1, it takes a charge back."""
        day = self.today
        costs = day.rounds.setdefault(way, Rounds()).costs
        total, squares = costs.get(kind, Cost())
        costs[kind] = Cost(total + times * cost, squares + times * cost**2)
        self._keep(day)

    def finish_questions(self) -> None:
        self._keep(structs.replace(self.today, has_answered=True))

    def worked_out(self) -> None:
        self._keep(structs.replace(self.today, has_answered=False, has_worked_out=True))

    def _keep(self, day: Day) -> None:
        self._save.write([Put(f"training.{today()}", day)])
