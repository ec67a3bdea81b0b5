"""Cards, chips and the shoe. The core knows nothing of windows, networks, files or clocks."""

from game.core.cards import Card, Rank, Suit, deck
from game.core.chips import Chips
from game.core.errors import IllegalActionError, InputError, OutOfCardsError
from game.core.notation import parse_cards
from game.core.shoe import RandomShuffler, Shoe, Shuffled, Shuffler, Source

__all__ = [
    "Card",
    "Chips",
    "IllegalActionError",
    "InputError",
    "OutOfCardsError",
    "RandomShuffler",
    "Rank",
    "Shoe",
    "Shuffled",
    "Shuffler",
    "Source",
    "Suit",
    "deck",
    "parse_cards",
]
