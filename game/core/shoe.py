"""A shoe that lasts from round to round, and who shuffles it."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple, Protocol, Self, runtime_checkable

from game.core.cards import Card
from game.core.composition import whole_decks
from game.core.errors import InputError, OutOfCardsError, wrong_type
from game.core.notation import Cards, as_blackjack_cards, as_cards


class Source(StrEnum):
    """Who chose the order of some cards."""

    API = "api"
    LOCAL = "local"
    MIXED = "mixed"
    STACKED = "stacked"


class Shuffled(NamedTuple):
    cards: Sequence[Card]
    source: Source


@runtime_checkable
class Shuffler(Protocol):
    def shuffle(self, cards: Sequence[Card], decks: int) -> Shuffled:
        """Order `cards`, which are all or part of a shoe of `decks` decks. Never blocks."""


class RandomShuffler:
    """Every order is equally likely, given a fair source of randomness."""

    def __init__(self, random: Random) -> None:
        if isinstance(random, type) or not hasattr(random, "shuffle"):
            raise wrong_type(random, "a source of randomness, such as random.Random(17)")
        self._random = random

    def shuffle(self, cards: Sequence[Card], decks: int) -> Shuffled:
        order = list(cards if type(cards) is list else as_cards(cards))  # a shoe gives a list
        self._random.shuffle(order)
        return Shuffled(order, Source.LOCAL)


def keep_only(wanted: Sequence[Card], shoe: Sequence[Card], random: Random) -> list[Card]:
    """The `wanted` cards, in the order that they have in a whole shuffled `shoe`.

    Which copies to leave out is left to chance: always the first would bias the order.
    """
    if len(wanted) == len(shoe):
        return list(shoe)
    left_out: set[int] = set()
    for card, copies in (Counter(shoe) - Counter(wanted)).items():
        places = [place for place, other in enumerate(shoe) if other == card]
        left_out.update(random.sample(places, copies))
    return [card for place, card in enumerate(shoe) if place not in left_out]


class ShoeState(NamedTuple):
    """All that a save needs to put a shoe back as it was."""

    cards: tuple[Card, ...]
    swept: int
    dealt: int
    source: Source | None
    table_source: Source | None


class Shoe:
    """Every card is in one list, so none can be lost or doubled.

    The discards come first, then the cards on the table, then those still to be dealt.

    >>> shoe = Shoe.stacked("Ah 9c Kd")
    >>> shoe.draw(), len(shoe)
    (<Ah>, 2)
    """

    def __init__(self, decks: int, shuffler: Shuffler) -> None:
        if type(decks) is not int or decks < 1:
            raise InputError(f"{decks!r} decks: a shoe needs a whole number, and at least one")
        if not isinstance(shuffler, Shuffler) or isinstance(shuffler, Random | Shoe | type):
            raise InputError(f"{shuffler!r} is no Shuffler; try RandomShuffler(random.Random())")
        self._decks = decks
        self._shuffler: Shuffler | None = shuffler
        self._make_up = whole_decks(decks)
        self._cards = list(self._make_up.cards)
        self._swept = 0
        self._dealt = 0
        self._source: Source | None = None
        self._table_source: Source | None = None

    @classmethod
    def stacked(cls, cards: Cards) -> Self:
        """A shoe of only these cards, in this order. It never shuffles, and raises when empty."""
        shoe = cls.__new__(cls)
        shoe._decks = 0
        shoe._shuffler = None
        restore(shoe, ShoeState(as_blackjack_cards(cards), 0, 0, Source.STACKED, None))
        return shoe

    def __len__(self) -> int:
        """The number of cards left to deal."""
        return len(self._cards) - self._dealt

    @property
    def decks(self) -> int | None:
        """None if stacked."""
        return self._decks or None

    @property
    def source(self) -> Source | None:
        """Who shuffled the cards still to be dealt; None before the first shuffle."""
        return self._source

    @property
    def table_source(self) -> Source | None:
        """Who shuffled the cards on the table; None if there are none."""
        return self._table_source

    @property
    def discards(self) -> tuple[Card, ...]:
        return tuple(self._cards[: self._swept])

    @property
    def on_table(self) -> tuple[Card, ...]:
        """The cards dealt since the last sweep, in order, face down or not."""
        return tuple(self._cards[self._swept : self._dealt])

    def needs_shuffle(self, cards_wanted: int = 1) -> bool:
        """Whether the shoe is new, or has fewer cards left than wanted. Never, if stacked."""
        try:
            short = len(self._cards) - self._dealt < cards_wanted
        except TypeError:
            raise wrong_type(cards_wanted, "a number of cards") from None
        return (short or self._source is None) and self._shuffler is not None

    def shuffle(self) -> None:
        """Shuffle everything but the cards on the table, which stay where they are."""
        if self._shuffler is None:
            return
        on_table = self._cards[self._swept : self._dealt]
        rest = self._cards[: self._swept] + self._cards[self._dealt :]
        order, source = self._shuffler.shuffle(rest, self._decks)
        cards = [*on_table, *order]
        if not self._make_up.is_exactly(cards):
            raise InputError("the shuffler must return exactly the cards that it was given")
        self._cards, self._source = cards, source
        self._swept, self._dealt = 0, len(on_table)

    def draw(self) -> Card:
        """Put the next card on the table, shuffling the discards first if none is left."""
        if self._dealt == len(self._cards) or self._source is None:
            self.shuffle()
            if self._dealt == len(self._cards):
                raise OutOfCardsError(f"too few cards: all {self._dealt} have been dealt")
        if self._table_source is not self._source:
            self._table_source = Source.MIXED if self._table_source else self._source
        card = self._cards[self._dealt]
        self._dealt += 1
        return card

    def sweep(self) -> None:
        """Move the cards on the table to the discards."""
        self._swept = self._dealt
        self._table_source = None


# For undoing and saving. Misused, they would deal a card twice, so `Shoe` does not offer them.


def take_back(shoe: Shoe) -> None:
    """Return the cards on the table to the top of the shoe, in their order."""
    shoe._dealt = shoe._swept
    shoe._table_source = None


def snapshot(shoe: Shoe) -> ShoeState:
    cards = tuple(shoe._cards)
    return ShoeState(cards, shoe._swept, shoe._dealt, shoe._source, shoe._table_source)


def restore(shoe: Shoe, state: ShoeState) -> None:
    cards, shoe._swept, shoe._dealt, shoe._source, shoe._table_source = state
    shoe._cards = list(cards)
