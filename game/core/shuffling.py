"""Who puts cards in order, and how."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple, Protocol, runtime_checkable

from game.core.cards import Card
from game.core.errors import wrong_type
from game.core.notation import as_cards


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
