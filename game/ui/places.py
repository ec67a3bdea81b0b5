"""Destinations. A scene goes somewhere by naming one; only `router` knows the scene for each."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.core.blackjack import Rules
from game.store.history import RoundRecord
from game.store.seats import VIDEO_POKER
from game.store.settings import Settings

if TYPE_CHECKING:  # the menu is up before the Tower's rules are loaded
    from game.core.tower.events import Event
    from game.play.tower import TowerSitting


class Place(StrEnum):
    MENU = auto()
    CHOOSER = auto()
    POKER = auto()
    TOWER = auto()
    ARCADE = auto()
    PRACTICE = auto()
    LESSON = auto()
    COURSE = auto()
    COUNTING_DRILL = auto()
    INDEX_CHART = auto()
    LAB = auto()
    HISTORY = auto()
    SETTINGS = auto()


class Table(NamedTuple):
    """A blackjack table, or the video poker machine, by its key."""

    key: str


class IndexChart(NamedTuple):
    """A table's chart, with the indices and the ramp that these settings name."""

    rules: Rules
    settings: Settings


class RoundReplay(NamedTuple):
    record: RoundRecord


class VideoReplay(NamedTuple):
    record: RoundRecord


def replay_of(record: RoundRecord) -> RoundReplay | VideoReplay:
    return VideoReplay(record) if record.table == VIDEO_POKER else RoundReplay(record)


class TowerRun(NamedTuple):
    """The table or the shop, wherever the run has got to."""

    sitting: "TowerSitting"
    opening: "tuple[Event, ...]" = ()
    """The events that have just set a table up."""


class TowerResults(NamedTuple):
    sitting: "TowerSitting"
