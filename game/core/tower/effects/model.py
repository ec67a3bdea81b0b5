"""An effect is a trigger, an action and a condition. Its sentence is made from the same data.

>>> from game.core.tower.effects.tally import AddPoints
>>> On(Trigger.LOST, AddPoints(12))
Traceback (most recent call last):
ValueError: AddPoints makes no sense on LOST
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, Protocol

from game.core.poker import Category
from game.core.tower.cards import RunCard
from game.core.tower.state import Hand, Run
from game.core.tower.tower_rules import RuleChange, TowerRules


class Trigger(Enum):
    """Each has the words that begin its sentence."""

    SCORING = "wins"
    """Working out what a hand would win. Like `STAKING`, it changes nothing."""
    STAKING = "losses"
    TABLE_OPENED = "at each table"
    WON = "after a win"
    STUNG = "after a sting"
    LOST = "after a loss"
    BUSTED = "after your bust"
    HE_HOLDS_IT = "when it ends up in his hand"
    CLEARED = "after each table"
    STUDIED = "after each study"
    STOOD = "when you stand"
    USED = ""
    """A trick is used, or a ware is bought."""


TALLIES = frozenset({Trigger.SCORING, Trigger.STAKING})
MOMENTS = frozenset(Trigger) - TALLIES
WITH_A_HAND = TALLIES | {Trigger.WON, Trigger.STUNG, Trigger.LOST, Trigger.BUSTED}


class Facts(NamedTuple):
    """What an effect may ask about."""

    run: Run
    rules: TowerRules
    hand: Hand = Hand()
    total: int = 0
    contains: tuple[Category, ...] = ()
    win: int = 0
    """What the hand would have won, once it is settled."""
    card: RunCard | None = None
    """The one that bears the ink."""
    which: int = 0
    """The charm's slot, or the place of the card that a trick is used on."""


class When(NamedTuple):
    words: str
    holds: Callable[[Facts], bool]
    needs_a_hand: bool = True


class Each(NamedTuple):
    words: str
    how_many: Callable[[Facts], int] | None
    """None counts how far the charm has grown."""


class EffectAction(Protocol):
    triggers: ClassVar[frozenset[Trigger]]
    """Those on which it makes sense."""

    @property
    def words(self) -> str: ...

    def brief(self, count: int) -> str:
        """What the screen shows as it fires."""


@dataclass(frozen=True)
class On:
    trigger: Trigger
    action: EffectAction
    when: When | None = None
    each: Each | None = None

    def __post_init__(self) -> None:
        if self.trigger not in self.action.triggers:
            raise ValueError(f"{type(self.action).__name__} makes no sense on {self.trigger.name}")
        if self.when and self.when.needs_a_hand and self.trigger not in WITH_A_HAND:
            raise ValueError(f"{self.trigger.name} has no hand to be {self.when.words!r}")

    def count(self, facts: Facts, grown: int) -> int:
        """How many times it fires."""
        if self.when and not self.when.holds(facts):
            return 0
        if not self.each:
            return 1
        return max(0, self.each.how_many(facts)) if self.each.how_many else grown

    @property
    def sentence(self) -> str:
        lead = f"{self.trigger.value} {self.when.words if self.when else ''}".strip()
        joint = "" if not lead else " " if self.trigger in TALLIES else ", "
        each = f" for each {self.each.words}" if self.each else ""
        return self.action.words and f"{lead}{joint}{self.action.words}{each}"


class Echo(NamedTuple):
    sentence: str = "Acts as the charm on its right does, but copies no change to the rules"


class Heavy(NamedTuple):
    """For an ink."""

    times: int = 2
    sentence: str = "It counts double toward his total"


Effect = On | RuleChange | Echo | Heavy


def text_of(effects: Iterable[Effect]) -> str:
    sentences = filter(None, (effect.sentence for effect in effects))
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)
