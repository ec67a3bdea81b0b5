"""What a hand is worth, what can be done with it, and how it can end."""

from enum import StrEnum
from typing import NamedTuple

from game.core.cards import Card
from game.core.notation import Cards, as_blackjack_cards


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
    points = [card.points for card in as_blackjack_cards(cards)]
    hard = sum(points)
    soft = 1 in points and hard <= 11
    return Total(hard + 10 if soft else hard, soft)


class Hand:
    """A hand in play, which keeps its total as cards arrive. Its bet is in hundredths."""

    __slots__ = ("_hard", "_has_ace", "bet", "cards", "net", "outcome", "soft", "value")

    def __init__(self, bet: int = 0) -> None:
        self.cards: list[Card] = []
        self.bet = bet
        self.outcome: Outcome | None = None
        self.net = self.value = self._hard = 0
        self.soft = self._has_ace = False

    def add(self, card: Card) -> None:
        self.cards.append(card)
        self._hard += card.points
        self._has_ace |= card.points == 1
        self.soft = self._has_ace and self._hard <= 11
        self.value = self._hard + 10 if self.soft else self._hard

    def split(self) -> list["Hand"]:
        halves = [Hand(self.bet), Hand(self.bet)]
        for half, card in zip(halves, self.cards, strict=True):
            half.add(card)
        return halves
