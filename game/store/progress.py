"""How well the player decides: accuracy, mistakes, weak spots, exam scores and the course."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.core import parse_cards
from game.core.blackjack import Action
from game.core.blackjack.chart import cell_of
from game.store.database import Append, Change, Database, Put
from game.store.history import spread
from game.store.records import (
    COURSE_RESULTS,
    DECISIONS,
    MISTAKES,
    SCORES,
    Accuracy,
    Count,
    Mistake,
    Score,
    StepResult,
    now,
)
from game.store.seats import RoundLink

TRIES_OWED = 3
"""How many right answers it takes before a hand that was got wrong stops coming back."""


class WeakSpot(NamedTuple):
    mistakes: Count = 0
    owed: Count = 0
    """Right answers, before it counts as mended."""


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._logged: list[Mistake] = []
        self._read_up_to = 0

    def decided(
        self,
        cell: str | None,
        mistake: Mistake | None,
        unaided: bool,
        link: RoundLink | None = None,
    ) -> None:
        """`cell` is the hand's place on the chart, if it has one."""
        changes: list[Change] = []
        if unaided:
            right, decisions = self.accuracy()
            changes.append(Append(DECISIONS, Accuracy(right + (not mistake), decisions + 1)))
        if mistake and link and not link.number:  # it waits for its round's number
            waiting = self._in_open_rounds()
            waiting.setdefault(link.table, []).append(mistake)
            changes.append(Put("open_mistakes", waiting))
        elif mistake:
            changes.append(
                Append(MISTAKES, mistake._replace(round=link.number) if link else mistake)
            )
        spots = self.weak_spots()
        if cell and mistake:
            spots[cell] = WeakSpot(spots.get(cell, WeakSpot()).mistakes + 1, TRIES_OWED)
            changes.append(Put("weak_spots", spots))
        elif unaided and cell and cell in spots and spots[cell].owed:
            spots[cell] = spots[cell]._replace(owed=spots[cell].owed - 1)
            changes.append(Put("weak_spots", spots))
        self._database.write(changes)

    def end_round(self, table: str, number: int | None) -> list[Change]:
        """The changes that give a round's number to its mistakes."""
        waiting = self._in_open_rounds()
        logged = [Append(MISTAKES, each._replace(round=number)) for each in waiting.pop(table, ())]
        return [*logged, Put("open_mistakes", waiting)] if logged else []

    def accuracy(self) -> Accuracy:
        """Of the decisions made without advice."""
        return self._database.latest(DECISIONS) or Accuracy()

    def accuracy_over_time(self, points: int) -> list[float]:
        """The share right in each of up to `points` stretches of about ten decisions or more."""
        count = self._database.count(DECISIONS)
        ends = [end - 1 for end in spread(count + 1, max(2, min(points, count // 10) + 1))]
        totals = pairwise([Accuracy(), *self._database.read(DECISIONS, ends)])
        return [(b.right - a.right) / max(1, b.decisions - a.decisions) for a, b in totals]

    def mistakes(self) -> list[Mistake]:
        """Oldest first."""
        count = self._database.count(MISTAKES)
        self._logged += self._database.read(MISTAKES, range(self._read_up_to + 1, count + 1))
        self._read_up_to = count
        return sum(self._in_open_rounds().values(), list(self._logged))

    def costliest(self) -> list[Mistake]:
        """Those that cost no chips, as in a drill, come last. Among equals the newest is first."""
        return sorted(self.mistakes(), key=lambda each: each.cost)[::-1]

    def mistakes_in(self, rounds: Iterable[int]) -> list[Mistake]:
        numbers = set(rounds)
        return [mistake for mistake in self.mistakes() if mistake.round in numbers]

    def missed_plays(self) -> dict[str, set[str]]:
        """By the name of a chart's cell, the plays that would have been better there."""
        plays = defaultdict(set)
        for mistake in self.mistakes():
            dealer = parse_cards(mistake.dealer)  # only Open House shows two, and a hold none
            if len(dealer) == 1 and Action.DECLINE not in (mistake.action, mistake.better):
                plays[str(cell_of(parse_cards(mistake.hand), dealer[0]))].add(mistake.better)
        return dict(plays)

    def weak_spots(self) -> dict[str, WeakSpot]:
        return dict(self._database.get("weak_spots", dict[str, WeakSpot], {}))

    def owed(self) -> dict[str, int]:
        return {cell: spot.owed for cell, spot in self.weak_spots().items()}

    def add_score(self, score: Score) -> None:
        self._database.write([Append(SCORES, score)])

    def best_scores(self, count: int) -> list[Score]:
        return sorted(self._database.read(SCORES), key=lambda each: -each.score)[:count]

    def _in_open_rounds(self) -> dict[str, list[Mistake]]:
        return dict(self._database.get("open_mistakes", dict[str, list[Mistake]], {}))


class CourseRecord:
    """Each try at a step of the counting course, and what was got wrong in it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, step: str, right: int, asked: int, seconds: float, passed: bool) -> None:
        result = StepResult(right, asked, seconds, passed, step, now())
        self._database.write([Append(COURSE_RESULTS, result)])

    def best(self, step: str) -> StepResult | None:
        """A pass before a fail, then the most accurate, then the quickest."""
        return max(
            (result for result in self._database.read(COURSE_RESULTS) if result.step == step),
            key=lambda result: (result.passed, result.right / (result.asked or 1), -result.seconds),
            default=None,
        )

    def missed(self, step: str, item: str) -> None:
        spots = self._weak_spots()
        spots[step][item] = WeakSpot(spots[step].get(item, WeakSpot()).mistakes + 1, owed=1)
        self._database.write([Put("course_weak_spots", spots)])

    def mended(self, step: str, item: str) -> None:
        if item in (spots := self._weak_spots())[step]:
            spots[step][item] = spots[step][item]._replace(owed=0)
            self._database.write([Put("course_weak_spots", spots)])

    def weak(self, step: str) -> list[str]:
        """What has been missed and not mended since, the most missed first."""
        spots = self._weak_spots()[step]
        return sorted((i for i in spots if spots[i].owed), key=lambda item: -spots[item].mistakes)

    def _weak_spots(self) -> defaultdict[str, dict[str, WeakSpot]]:
        kind = dict[str, dict[str, WeakSpot]]
        return defaultdict(dict, self._database.get("course_weak_spots", kind, {}))
