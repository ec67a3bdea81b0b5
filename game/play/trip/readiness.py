"""Am I ready? How well each skill goes, and what the player's own errors would cost an hour."""

from collections.abc import Callable, Iterable, Iterator
from math import hypot, sqrt
from typing import NamedTuple, TypeVar

from game.core.counting.method import Method
from game.play.trip.plan import is_counted, way_of, whole_trip
from game.store.training import (
    BETS,
    INDICES,
    KINDS_OF_ERROR,
    PLAYS,
    RUNNING,
    TRUE,
    Plan,
    Pricing,
    Training,
    kept_as,
)

FEWEST_ROUNDS, LATEST_ROUNDS = 300, 2000
"""At the trip's table: for any verdict, and to judge by. Older days are left out."""
_LATEST_ANSWERS, _FEWEST_FOR_A_TREND = 100, 20
PASS_MARK, MOST_RISK = 90, 0.25
"""The least accuracy in percent, and the greatest share of trips that go broke."""
_ERRORS = 3
"""Standard errors either way. Two are too few, as the dear errors come in runs, in good shoes."""
_A_DEAR_ERROR = 1 / 6
"""Of the top bet. The uncertainty allows for one such that has not been seen yet."""
_Day = TypeVar("_Day")
NAMES = {
    PLAYS: "Plays",
    INDICES: "Index plays",
    BETS: "Bets",
    RUNNING: "Running counts",
    TRUE: "True counts",
}


class Skill(NamedTuple):
    asked: int
    accuracy_percent: float
    seconds: float
    """For each answer."""
    trend: float | None
    """In points of accuracy, since the days before."""


class Priced(NamedTuple):
    """In chips an hour."""

    value: float
    error: float


class Readiness(NamedTuple):
    skills: dict[str, Skill | None]
    """Those that the plan calls for."""
    rounds: int
    costs: dict[str, Priced]
    """By kind of error. It is empty, and the next two are None, with too few rounds."""
    cost: Priced | None
    own_win: Priced | None
    verdict: str
    """One of: too few hands, not priced, no win, too risky, ready, too close, not yet."""

    @property
    def weakest(self) -> str | None:
        """A skill that fails, or the dearest kind of error, or else the least accurate skill."""
        accuracies = {name: skill.accuracy_percent for name, skill in self.skills.items() if skill}
        dear = [kind for kind, cost in self.costs.items() if cost.value > 0]
        if dear and not _any_fails(self.skills):
            return max(dear, key=lambda kind: self.costs[kind].value)
        return min(
            (n for n in accuracies if accuracies[n] < 100), key=accuracies.__getitem__, default=None
        )


def readiness(training: Training, plan: Plan, method: Method, pricing: Pricing | None) -> Readiness:
    needed = [PLAYS, *([INDICES, BETS, RUNNING] if is_counted(plan) else [])]
    needed += [TRUE] if is_counted(plan) and not method.system.imbalance else []
    skills = {name: _skill(training, kept_as(name, method.system)) for name in needed}
    way = way_of(plan, method)
    played = (day.rounds[way] for day in training.days() if way in day.rounds)
    days = _latest(played, lambda day: day.dealt, LATEST_ROUNDS)
    if (rounds := sum(day.dealt for day in days)) < FEWEST_ROUNDS:
        return Readiness(skills, rounds, {}, None, None, "too few hands")

    def priced(kinds: Iterable[str], unseen: float = 0) -> Priced:
        """Were errors to come one by one, their squares would add up to the variance."""
        costs = [day.costs[kind] for kind in kinds for day in days if kind in day.costs]
        an_hour = method.smallest_bet * plan.rounds_an_hour / rounds
        spread = sqrt(max(0, sum(cost.squares for cost in costs)) + unseen**2)
        return Priced(sum(cost.total for cost in costs) * an_hour, _ERRORS * spread * an_hour)

    unseen = _A_DEAR_ERROR * float(max(bet for _, bet in method.ramp.steps))
    costs, cost = {kind: priced([kind]) for kind in needed}, priced(KINDS_OF_ERROR, unseen)
    if not pricing:
        return Readiness(skills, rounds, costs, cost, None, "not priced")
    own = Priced(pricing.win - cost.value, hypot(pricing.error, cost.error))
    return Readiness(skills, rounds, costs, cost, own, _verdict(plan, pricing, cost, skills))


def _verdict(plan: Plan, pricing: Pricing, cost: Priced, skills: dict[str, Skill | None]) -> str:
    """Ready is when errors surely cost under half of the plan's own win, or of its loss."""
    if is_counted(plan) and pricing.win <= 0:
        return "no win"
    if whole_trip(plan, pricing).risk_of_ruin > MOST_RISK:
        return "too risky"
    if _any_fails(skills):
        return "not yet"
    allowed = abs(pricing.win) / 2
    if cost.value + cost.error <= allowed:
        return "ready"
    return "not yet" if cost.value - cost.error > allowed else "too close"


def _any_fails(skills: dict[str, Skill | None]) -> bool:
    return any(skill.accuracy_percent < PASS_MARK for skill in skills.values() if skill)


def _skill(training: Training, name: str) -> Skill | None:
    days = (day for day in training.days() if name in day.answers)

    def sums() -> list[float]:
        latest = _latest(days, lambda day: day.answers[name].asked, _LATEST_ANSWERS)
        return [sum(day.answers[name][part] for day in latest) for part in range(3)]

    (asked, right, seconds), (asked_before, right_before, _) = sums(), sums()
    if not asked:
        return None
    has_trend = min(asked, asked_before) >= _FEWEST_FOR_A_TREND
    trend = 100 * (right / asked - right_before / asked_before) if has_trend else None
    return Skill(int(asked), 100 * right / asked, seconds / asked, trend)


def _latest(days: Iterator[_Day], size: Callable[[_Day], int], enough: int) -> list[_Day]:
    taken: list[_Day] = []
    while sum(map(size, taken)) < enough and (day := next(days, None)):
        taken.append(day)
    return taken
