"""Destinations. A scene goes somewhere by naming one; only `router` knows the scene for each."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.store.history import RoundRecord


class Place(StrEnum):
    MENU = auto()
    CHOOSER = auto()
    POKER = auto()
    ARCADE = auto()
    PRACTICE = auto()
    LESSON = auto()
    HISTORY = auto()
    SETTINGS = auto()


class Table(NamedTuple):
    """A blackjack table, or the video poker machine, by its key."""

    key: str


class RoundReplay(NamedTuple):
    record: RoundRecord


class VideoReplay(NamedTuple):
    record: RoundRecord
