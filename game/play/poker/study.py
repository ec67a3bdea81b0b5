"""Poker hands laid out to be studied: dealt from the visit's one deck, or the player's own."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from game.core import Card, IllegalActionError, Shoe, Source
from game.core.poker.holdem import FULL_BOARD

Hand = tuple[Card, ...]
FLOP = 3


class Deal(NamedTuple):
    players: int
    each: int
    to_come: int = 0
    """Cards that the deck must still have afterwards."""


class Dealt(NamedTuple):
    cards: int
    shuffled: bool = False


class Study:
    """Studies that share a shoe see no card twice until it runs short."""

    def __init__(self, shoe: Shoe) -> None:
        self._shoe = shoe
        self.clear()

    def clear(self) -> None:
        self.hands: tuple[Hand, ...] = ()
        self.board: Hand = ()
        self.source: Source | None = None
        self.has_own_cards = False

    def lay(self, hands: Sequence[Hand], board: Hand = ()) -> Dealt:
        """The player's own cards. The deck is left as it is."""
        self.hands, self.board, self.source = tuple(hands), board, Source.STACKED
        self.has_own_cards = True
        return Dealt(sum(map(len, hands)) + len(board))

    def must_shuffle_for(self, deal: Deal) -> bool:
        return self._shoe.needs_shuffle(deal.players * deal.each + deal.to_come)

    def deal(self, deal: Deal) -> Dealt:
        self.clear()
        shuffle = self.must_shuffle_for(deal)
        cards = self._take(deal.players * deal.each, shuffle)
        self.hands = tuple(cards[player :: deal.players] for player in range(deal.players))
        return Dealt(len(cards), shuffle)

    @property
    def must_shuffle_for_street(self) -> bool:
        """Whether the deck could run out, if it has to pass over the player's own cards."""
        gone = self._shoe.discards + self._shoe.on_table
        return self._shoe.needs_shuffle(self._street + len(self._showing.difference(gone)))

    def deal_street(self) -> Dealt:
        """The flop, the turn or the river."""
        if len(self.board) == FULL_BOARD:
            raise IllegalActionError("the river is out; deal a new hand")
        shuffle = self.must_shuffle_for_street
        cards = self._take(self._street, shuffle)
        self.board += cards
        return Dealt(len(cards), shuffle)

    @property
    def _street(self) -> int:
        return 1 if self.board else FLOP

    @property
    def _showing(self) -> set[Card]:
        return {*chain(*self.hands), *self.board}

    def _may_deal(self, cards: Hand) -> bool:
        """Whether the last of these may be dealt with the rest."""
        return True

    def _take(self, count: int, shuffle: bool) -> Hand:
        shoe, showing = self._shoe, self._showing
        shoe.sweep()
        if shuffle:
            shoe.shuffle()
        drawn: list[Card] = []
        while len(drawn) < count:
            if (card := shoe.draw()) not in showing and self._may_deal((*drawn, card)):
                drawn.append(card)
        is_alike = self.source in (None, shoe.table_source)
        self.source = shoe.table_source if is_alike else Source.MIXED
        return tuple(drawn)
