"""The 52 cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from operator import attrgetter

from game.core.errors import InputError

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "shdc"

# Where the three parts of Card._key begin; poker.lookup explains them.
SUIT_SHIFT = 32
CARD_SHIFT = 48


class Suit(IntEnum):
    """Suits never break a tie: their numbers only index tables."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3


class Rank(IntEnum):
    """A rank is the number that poker gives it."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """One card. `points` is its blackjack value, counting an ace as 1.

    >>> card = Card(Rank.TEN, Suit.DIAMONDS)
    >>> str(card), card.name, card.points
    ('Td', 'ten of diamonds', 10)
    """

    rank: Rank
    suit: Suit
    points: int = field(init=False, compare=False)
    _place: int = field(init=False, compare=False)
    _key: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        try:
            rank, suit = Rank(self.rank), Suit(self.suit)
        except ValueError as error:
            raise InputError(str(error)) from None
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "suit", suit)
        place = _place_of(rank, suit)
        object.__setattr__(self, "points", 1 if rank is Rank.ACE else min(int(rank), 10))
        object.__setattr__(self, "_place", place)
        rank_digit, suit_digit = 5 ** (rank - 2), 1 << (SUIT_SHIFT + 4 * suit)
        object.__setattr__(self, "_key", rank_digit + suit_digit + (1 << (CARD_SHIFT + place)))

    @property
    def name(self) -> str:
        return f"{self.rank.name} of {self.suit.name}".lower()

    def __str__(self) -> str:
        return _CODES[self._place]

    def __repr__(self) -> str:
        return f"<{self}>"


_CODES = [rank + suit for suit in SUIT_LETTERS for rank in RANK_LETTERS]


@cache
def deck() -> tuple[Card, ...]:
    """The 52 cards: spades, hearts, diamonds, clubs, each from two to ace."""
    return tuple(Card(rank, suit) for suit in Suit for rank in Rank)


def card_of(rank: int, suit: int) -> Card:
    return deck()[_place_of(rank, suit)]


place_in_deck: Callable[[Card], int] = attrgetter("_place")
"""A card's index in `deck()`: a key to sort or count cards by."""


def _place_of(rank: int, suit: int) -> int:
    return 13 * suit + rank - 2


def spell(cards: Iterable[Card]) -> str:
    """Write cards the way that commands print them and the parser reads them."""
    return " ".join(map(str, cards))
