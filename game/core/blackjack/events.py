"""What the table says has happened, in the order that a player should see it.

A `hand` is an index into the player's hands, from the left, as they lie at that moment.
Where `seat` is set it is one of the other players, who stake nothing, and the hand is theirs.
"""

from dataclasses import dataclass

from game.core.blackjack.hand import Action, Outcome
from game.core.cards import Card
from game.core.chips import Chips
from game.core.shoe import Source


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
    """The bets have been taken, the same at each of the player's spots. With none, they watch."""

    bet: Chips
    side_bets: tuple[tuple[str, Chips], ...] = ()


@dataclass(frozen=True, slots=True)
class CardDealt:
    """A card left the shoe."""

    hand: int | None
    """None for the dealer."""
    card: Card | None
    """None if face down, so that nothing can give it away."""
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class SideBetSettled:
    """A side bet was paid or taken, straight after the deal."""

    spot: int
    name: str
    line: str
    """Of its pay table; empty if it lost."""
    net: Chips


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
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class HandSplit:
    """The hand's second card became a new hand, straight after it."""

    hand: int
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    """The insurance of every spot was paid or taken."""

    net: Chips


@dataclass(frozen=True, slots=True)
class HoleCardShown:
    """The dealer's second card was turned up."""

    card: Card


@dataclass(frozen=True, slots=True)
class HandShown:
    """At a pitch game, another player's first two cards were turned up."""

    cards: tuple[Card, ...]
    seat: int


@dataclass(frozen=True, slots=True)
class HandSettled:
    """A hand's bet was paid, returned or taken."""

    hand: int
    outcome: Outcome
    net: Chips
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class RoundFinished:
    """Every bet is settled."""

    net: Chips


Event = (
    TableCleared
    | ShoeShuffled
    | RoundStarted
    | CardDealt
    | SideBetSettled
    | DealerPeeked
    | DecisionOffered
    | ActionTaken
    | HandSplit
    | InsuranceSettled
    | HoleCardShown
    | HandShown
    | HandSettled
    | RoundFinished
)
