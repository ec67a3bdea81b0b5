"""What the table says has happened, in the order that a player should see it.

A `hand` is an index into the player's hands, from the left, as they lie at that moment.
"""

from dataclasses import dataclass

from game.core.blackjack.hand import Action, Outcome
from game.core.cards import Card
from game.core.chips import Chips
from game.core.shuffling import Source


@dataclass(frozen=True, slots=True)
class TableCleared:
    """The last round's cards went to the discards."""


@dataclass(frozen=True, slots=True)
class ShoeShuffled:
    cards_left: int
    source: Source | None


@dataclass(frozen=True, slots=True)
class RoundStarted:
    bet: Chips


@dataclass(frozen=True, slots=True)
class CardDealt:
    hand: int | None
    """None for the dealer."""
    card: Card | None
    """None if face down, so that nothing can give it away."""


@dataclass(frozen=True, slots=True)
class DealerPeeked:
    """The dealer looked for a natural."""


@dataclass(frozen=True, slots=True)
class DecisionOffered:
    hand: int
    legal: tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class ActionTaken:
    hand: int
    action: Action
    stake: Chips
    """The chips added for a double, a split or insurance."""


@dataclass(frozen=True, slots=True)
class HandSplit:
    """The hand's second card became a new hand, straight after it."""

    hand: int


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    net: Chips


@dataclass(frozen=True, slots=True)
class HoleCardShown:
    card: Card


@dataclass(frozen=True, slots=True)
class HandSettled:
    hand: int
    outcome: Outcome
    net: Chips


@dataclass(frozen=True, slots=True)
class RoundFinished:
    net: Chips


Event = (
    TableCleared
    | ShoeShuffled
    | RoundStarted
    | CardDealt
    | DealerPeeked
    | DecisionOffered
    | ActionTaken
    | HandSplit
    | InsuranceSettled
    | HoleCardShown
    | HandSettled
    | RoundFinished
)

__all__ = [
    "ActionTaken",
    "CardDealt",
    "DealerPeeked",
    "DecisionOffered",
    "Event",
    "HandSettled",
    "HandSplit",
    "HoleCardShown",
    "InsuranceSettled",
    "RoundFinished",
    "RoundStarted",
    "ShoeShuffled",
    "TableCleared",
]
