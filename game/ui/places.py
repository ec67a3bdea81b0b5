"""Destinations. A scene goes somewhere by naming one; only `router` knows the scene for each."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.blackjack import Rules
from game.core.tower.engine.turn import Event
from game.play.course.course import StepOutcome
from game.play.course.drills import Quiz
from game.play.tower.session import TowerSession
from game.play.trip.plan import Planner
from game.store.records import VIDEO_POKER, RoundRecord
from game.store.settings import Settings


class Place(StrEnum):
    MENU = auto()
    CHOOSER = auto()
    POKER = auto()
    TOWER = auto()
    TOWER_RUNS = auto()
    EXAM = auto()
    PRACTICE = auto()
    LESSON = auto()
    COURSE = auto()
    COUNTING_DRILL = auto()
    INDEX_CHART = auto()
    LAB = auto()
    TRIP = auto()
    HISTORY = auto()
    SETTINGS = auto()
    KEYS = auto()


class TableAt(NamedTuple):
    """A blackjack table, or the video poker machine, by its key."""

    key: str


class IndexChart(NamedTuple):
    """A table's chart, with the indices and the ramp that these settings name."""

    rules: Rules
    settings: Settings


class OwnCount(NamedTuple):
    """The player's system and indices, ranked for this table."""

    rules: Rules
    smallest_bet: int = 0
    """0 is that of the settings."""


class TripRules(NamedTuple):
    planner: Planner


class Questions(NamedTuple):
    quiz: Quiz
    then: Callable[[StepOutcome], None]


class RoundReplay(NamedTuple):
    record: RoundRecord


class VideoRoundReplay(NamedTuple):
    record: RoundRecord


def replay_of(record: RoundRecord) -> RoundReplay | VideoRoundReplay:
    return VideoRoundReplay(record) if record.table == VIDEO_POKER else RoundReplay(record)


class TowerRun(NamedTuple):
    """The table, the shop or the doors, wherever the run has got to."""

    session: TowerSession
    opening: tuple[Event, ...] = ()
    """The events that have just set a table up."""


class TowerResults(NamedTuple):
    session: TowerSession
