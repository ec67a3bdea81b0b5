"""The floors, with their racks and losses, and the decks and stakes that a run can begin with."""

from typing import NamedTuple

from game.core.cards import Card, Rank, Suit, card_of, deck
from game.core.tower.effects.model import text_of
from game.core.tower.state import FLOORS, TABLES_A_FLOOR
from game.core.tower.tower_rules import RuleChange

FLOOR_NAMES = ("Lobby", "Neon Floor", "Velvet Lounge", "Vault", "Sky Bar", "Penthouse")
RACKS = (
    (500, 680, 860),
    (1700, 2100, 2300),
    (3600, 4100, 4400),
    (5000, 5700, 6300),
    (7000, 7700, 8300),
    (10_500, 11_000, 12_000),
)
ENDLESS_RISE = 2
"""Each floor above the last multiplies its racks by this."""
FIRST_LOSS = (4, 5, 6, 6, 7, 7)
"""Of a table's first hand, by floor."""
MOST_TICKS = 8
"""The loss stops rising after so many hands."""
LAST_CALL = 5
"""From this hand of a table, every win is doubled, so that no table drags."""
MOST_LOSS = 24
"""Of one deal, whatever multiplies it."""


class Deck(NamedTuple):
    id: str
    about: str
    cards: tuple[Card, ...]
    changes: tuple[RuleChange, ...]
    unlocked_by: int
    """Tables cleared in one run."""

    @property
    def name(self) -> str:
        return self.id.capitalize().replace("-", " ")

    @property
    def text(self) -> str:
        return f"{self.about} {text_of(self.changes)}".strip()


_NO_PICTURES = tuple(card for card in deck() if not Rank.TEN < card.rank < Rank.ACE)
_TWO_SUITS = tuple(card_of(card.rank, Suit(card.suit % 2)) for card in deck())
_DECKS = (
    Deck("house", "The usual 52 cards.", deck(), (), 0),
    Deck(
        *("commoner", "40 cards, with no pictures.", _NO_PICTURES),
        *((RuleChange("rack_percent", 25),), 2 * TABLES_A_FLOOR),
    ),
    Deck(
        *("two-tone", "26 spades and 26 hearts.", _TWO_SUITS),
        *((RuleChange("rack_percent", 50),), 4 * TABLES_A_FLOOR),
    ),
    Deck(
        *("high-roller", "The usual 52.", deck()),
        *((RuleChange("coins", 16), RuleChange("nerve", -12)), FLOORS * TABLES_A_FLOOR),
    ),
)
DECKS = {each.id: each for each in _DECKS}
FIRST_DECK = _DECKS[0].id
STAKES = (
    (),
    (RuleChange("rack_percent", 15),),
    (RuleChange("boss_heals", -7),),
    (RuleChange("markup"),),
    (RuleChange("clock"),),
)
"""Each has the changes of those below it too. A win unlocks the next."""


GUARDED_FROM = 4
"""From this floor up, dealers guard their up cards."""


def house_rules(floor: int) -> tuple[RuleChange, ...]:
    return (RuleChange("steal_price"),) if floor >= GUARDED_FROM else ()


def floor_name(floor: int) -> str:
    return FLOOR_NAMES[floor - 1] if floor <= FLOORS else "Open Sky"
