"""What a hand is worth, what can be done with it, and how it can end."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.cards import Card
from game.core.notation import Cards, as_blackjack_cards

Points = tuple[int, ...]
"""Cards as the rules see them: each one's value, with an ace as 1."""
ACE, TEN = 1, 10


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Outcome(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"
    BLACKJACK = "blackjack"
    BUST = "bust"
    SURRENDER = "surrender"


class Total(NamedTuple):
    value: int
    soft: bool
    """An ace is counting 11."""

    def __str__(self) -> str:
        return f"soft {self.value}" if self.soft else str(self.value)


def total(cards: Cards) -> Total:
    """An ace counts 11 unless that busts the hand.

    >>> print(total("A 6"), "then", total("A 6 K"))
    soft 17 then 17
    """
    return total_of(points_of(as_blackjack_cards(cards)))


def points_of(cards: Iterable[Card]) -> Points:
    return tuple([card.points for card in cards])


@lru_cache(maxsize=4096)
def total_of(points: Points) -> Total:
    hard = sum(points)
    soft = ACE in points and hard <= 11
    return Total(hard + 10 if soft else hard, soft)
