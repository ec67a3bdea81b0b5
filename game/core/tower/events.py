"""What a move says has happened, in the order that a player should see it."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.tower.state import Gain, View


class EventKind(Enum):
    TABLE_OPENED = auto()
    SHUFFLED = auto()
    SWEPT = auto()
    DEALT = auto()
    """To the player's hand `which`."""
    DEALT_TO_DEALER = auto()
    DEALT_TO_BOARD = auto()
    PEEKED = auto()
    SWAPPED = auto()
    DOUBLED = auto()
    SPLIT = auto()
    OFFERED = auto()
    """A decision, on hand `which`."""
    REVEALED = auto()
    """Before the dealer plays, or sooner if the pile runs out."""
    SETTLED = auto()
    """Hand `which` has its outcome, and its score is yet to be added."""
    SCORED = auto()
    REFUNDED = auto()
    TRIGGERED = auto()
    """The charm in slot `which` gave a `gain`."""
    GREW = auto()
    """The charm in slot `which`."""
    CLEARED = auto()
    FAILED = auto()
    BOUGHT = auto()
    """The offer at `which`."""
    SOLD = auto()
    REORDERED = auto()
    RESTOCKED = auto()
    PICKED = auto()
    """The card whose id is `which` was changed."""
    MOVED_ON = auto()
    """To the shop, or to the end of the run."""


class Event(NamedTuple):
    what: EventKind
    view: View
    """Just after it."""
    which: int = 0
    gain: Gain | None = None
