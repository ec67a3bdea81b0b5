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

from game.core.blackjack.hand import Outcome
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
    DEALING = "before each deal"
    DEALT = "at the deal"
    STOLE = "after a steal"
    PLANTED = "after a plant"
    SPLIT = "after a split"
    WON = "after a win"
    STUNG = "after a sting"
    LOST = "after a loss"
    BUSTED = "after your bust"
    ENDED = "after each hand"
    LEFT = "when you leave a card on the board"
    CLEARED = "after each table"
    STUDIED = "after each study"
    STOOD = "when you stand"
    USED = ""
    """A trick is used, or a ware is bought."""


TALLIES = frozenset({Trigger.SCORING, Trigger.STAKING})
MOMENTS = frozenset(Trigger) - TALLIES
RESULTS = frozenset({Trigger.WON, Trigger.STUNG, Trigger.LOST, Trigger.BUSTED, Trigger.ENDED})
IN_PLAY = frozenset({Trigger.DEALT, Trigger.STOLE, Trigger.PLANTED, Trigger.SPLIT, Trigger.STOOD})
WITH_A_HAND = TALLIES | RESULTS | IN_PLAY


def triggers_of(hand: Hand) -> list[Trigger]:
    """Of one that is settled."""
    has_happened = {
        Trigger.WON: hand.outcome is Outcome.WIN,
        Trigger.STUNG: hand.is_sting,
        Trigger.LOST: hand.outcome in (Outcome.LOSE, Outcome.BUST),
        Trigger.BUSTED: hand.outcome is Outcome.BUST,
    }
    return [trigger for trigger, has in has_happened.items() if has]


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
    """The charm's slot, the inked card's id, or the place of the card that a trick is used on."""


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
    def lead(self) -> str:
        lead = f"{self.trigger.value} {self.when.words if self.when else ''}".strip()
        return lead and lead + (" " if self.trigger in TALLIES else ", ")

    @property
    def words(self) -> str:
        return self.action.words + (f" for each {self.each.words}" if self.each else "")

    @property
    def sentence(self) -> str:
        return self.action.words and self.lead + self.words


class Echo(NamedTuple):
    sentence: str = "Acts as the charm on its right does, but copies no change to the rules"


class Heavy(NamedTuple):
    """For an ink."""

    times: int = 2
    sentence: str = "It counts double toward his total"


class Forbid(NamedTuple):
    move: str

    @property
    def sentence(self) -> str:
        return f"You may not {self.words}"

    @property
    def words(self) -> str:
        return {"swap": "swap with the board", "leave": "leave a card"}.get(self.move, self.move)


Effect = On | RuleChange | Echo | Heavy | Forbid


def text_of(effects: Iterable[Effect]) -> str:
    """Neighbours that begin alike share a sentence.

    >>> text_of([Forbid("hit"), Forbid("double")])
    'You may not hit or double.'
    """
    sentences: list[str] = []
    last = None
    for effect in filter(lambda effect: effect.sentence, effects):
        if isinstance(effect, Forbid) and isinstance(last, Forbid):
            sentences[-1] += f" or {effect.words}"
        elif isinstance(effect, On) and isinstance(last, On) and effect.lead == last.lead != "":
            sentences[-1] += f" and {effect.words}"
        else:
            sentences.append(effect.sentence)
        last = effect
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)
