"""One move in the making: the run as it changes, and the events that tell of it."""

from enum import Enum, auto
from hashlib import blake2b
from random import Random
from typing import Any, NamedTuple

from game.core.tower.cards import Cards
from game.core.tower.effects.actions import RunAction
from game.core.tower.effects.model import Facts, Trigger
from game.core.tower.engine.scoring import Scoring
from game.core.tower.engine.sources import Cause, Origin, firing, rules_of
from game.core.tower.state import HOLE, Phase, Play, Run, View, seen

TIRING_HAND = 12
"""After so many hands at a table, effects give nothing that outlasts it, so none is farmed."""


class EventKind(Enum):
    TABLE_OPENED = auto()
    SHUFFLED = auto()
    SWEPT = auto()
    DEALT = auto()
    SWAPPED = auto()
    DOUBLED = auto()
    SPLIT = auto()
    TRICKED = auto()
    OFFERED = auto()
    """A decision."""
    CHEATED = auto()
    HOLE_SHOWN = auto()
    """On its way to the discards, where it will count as seen."""
    REVEALED = auto()
    HE_DREW = auto()
    SETTLED = auto()
    """Hand `which` has its outcome, and any `scoring`. Nothing is paid yet."""
    PAID = auto()
    TRIGGERED = auto()
    """An effect from `origin` has fired, and `note` says what it did."""
    SECOND_STAGE = auto()
    FOLDED = auto()
    CLEARED = auto()
    FAILED = auto()
    MOVED_ON = auto()
    """Anything away from a table."""


class Event(NamedTuple):
    what: EventKind
    view: View
    """Just after it."""
    which: int = 0
    scoring: Scoring | None = None
    origin: Origin | None = None
    note: str = ""


def stream(seed: int, *key: object) -> Random:
    """Each use of chance has its own, so that two players of one seed meet the same things."""
    return Random(" ".join(map(str, (seed, *key))))


def luck(*key: object) -> float:
    """A number between 0 and 1 that depends on the key alone."""
    digest = blake2b(" ".join(map(str, key)).encode(), digest_size=6).digest()
    return (int.from_bytes(digest) + 0.5) / 2**48


class EventLog:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.events: list[Event] = []

    @property
    def play(self) -> Play:
        return self.run.play

    def say(self, what: EventKind, **details: Any) -> None:
        self.events.append(Event(what, seen(self.run), **details))

    def change(self, **fields: Any) -> None:
        self.run = self.run._replace(**fields)

    def change_play(self, **fields: Any) -> None:
        self.change(play=self.play._replace(**fields))

    def change_hand(self, place: int, **fields: Any) -> None:
        self.change(play=self.play.with_hand(place, self.play.hands[place]._replace(**fields)))

    def handle_cards(self, after: Run) -> None:
        """A trick or a cheat. No card leaves the table unseen."""
        play = self.play
        if play.is_hole_down and (hole := play.dealer[HOLE]) in after.play.discards:
            self.change_play(is_hole_down=False)
            self.say(EventKind.HOLE_SHOWN, note=f"The hole card was {hole}")
        self.run = after

    def draw(self) -> Cards:
        """The top card; none, if the pile has run out."""
        pile = self.play.pile
        self.change_play(pile=pile[1:], shown=max(0, self.play.shown - 1))
        return pile[:1]

    def happened(self, trigger: Trigger, facts: Facts | None = None) -> None:
        """The effects answer, in their order."""
        is_mid_table = self.run.phase is Phase.TABLE and trigger is not Trigger.CLEARED
        is_tired = is_mid_table and self.play.dealt > TIRING_HAND
        facts = facts or Facts(self.run, rules_of(self.run))
        for origin, effect, count in firing(trigger, facts):
            assert isinstance(effect.action, RunAction)
            if is_tired and effect.action.can_be_farmed:
                continue
            if origin.cause is Cause.CHARM and not effect.count(facts._replace(run=self.run), 1):
                continue  # an earlier effect has changed what it asks about
            before = self.run
            self.run = effect.action.apply(facts._replace(run=before, which=origin.which), count)
            if self.run != before:
                self.say(EventKind.TRIGGERED, origin=origin, note=effect.action.brief(count))


class QuietEventLog(EventLog):
    def say(self, what: EventKind, **details: Any) -> None:
        """Nobody is watching."""
