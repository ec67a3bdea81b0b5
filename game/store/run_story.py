"""What History keeps of a Tower run, besides its result."""

from typing import NamedTuple

from game.core.tower.cards import Cards
from game.core.tower.state import Run


class Stop(NamedTuple):
    """A table, once it has ended."""

    opponent: str
    prize: str
    hands: int
    nerve: int


class Replay(NamedTuple):
    """One hand, from just before its deal."""

    before: Run
    moves: tuple[str, ...]


class Option(NamedTuple):
    move: str
    chance: float | None = None
    """For a move that draws a card, that it busts; for any other, that standing then wins."""
    win: int | None = None
    """What standing then wins, unless it draws a card."""


class Regret(NamedTuple):
    """A decision at which the coach would have done better."""

    cost: float
    """In nerve, by the coach's estimate."""
    floor: int
    opponent: str
    hand: Cards
    board: Cards
    showing: Cards
    top: Cards
    played: Option
    better: Option


class Story(NamedTuple):
    route: tuple[Stop, ...] = ()
    best_hand: Replay | None = None
    regrets: tuple[Regret, ...] = ()
    """The dearest first."""
