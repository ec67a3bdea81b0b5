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
    """All but the cards on the table went back into the shoe."""

    cards_left: int
    source: Source | None


@dataclass(frozen=True, slots=True)
class RoundStarted:
    """The bet has been taken."""

    bet: Chips


@dataclass(frozen=True, slots=True)
class CardDealt:
    """A card left the shoe."""

    hand: int | None
    """None for the dealer."""
    card: Card | None
    """None if face down, so that nothing can give it away."""


@dataclass(frozen=True, slots=True)
class DealerPeeked:
    """The dealer looked for a natural."""


@dataclass(frozen=True, slots=True)
class DecisionOffered:
    """The round waits for one of these actions."""

    hand: int
    legal: tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class ActionTaken:
    """The player decided."""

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
    """The side bet was paid or taken."""

    net: Chips


@dataclass(frozen=True, slots=True)
class HoleCardShown:
    """The dealer's second card was turned up."""

    card: Card


@dataclass(frozen=True, slots=True)
class HandSettled:
    """A hand's bet was paid, returned or taken."""

    hand: int
    outcome: Outcome
    net: Chips


@dataclass(frozen=True, slots=True)
class RoundFinished:
    """Every bet is settled."""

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
