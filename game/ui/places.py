"""Destinations. A scene goes somewhere by naming one; only `router` knows the scene for each."""

from enum import StrEnum, auto
from typing import NamedTuple


class Place(StrEnum):
    MENU = auto()
    CHOOSER = auto()
    POKER = auto()
    ARCADE = auto()
    PRACTICE = auto()
    HISTORY = auto()
    SETTINGS = auto()
    GOODBYE = auto()


class Table(NamedTuple):
    """A blackjack table, or the video poker machine, by its key."""

    key: str
