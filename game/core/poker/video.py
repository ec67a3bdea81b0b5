"""A video poker machine, which plays any of the games."""

from collections.abc import Collection
from typing import NamedTuple

from game.core.cards import Card
from game.core.chips import Chips, check_bet
from game.core.errors import IllegalActionError
from game.core.poker.games import MOST_CHIPS, Game, check_chips, game_named
from game.core.shoe import Shoe, Source


class HandDealt(NamedTuple):
    cards: tuple[Card, ...]
    pay_table: str
    bet: int
    bankroll: Chips
    """With the bet taken."""
    source: Source | None


class CardsHeld(NamedTuple):
    cards: tuple[Card, ...]


class CardsDrawn(NamedTuple):
    hand: tuple[Card, ...]
    """The held cards in their places, and new ones in the others."""


class HandPaid(NamedTuple):
    payout: Chips
    """Stake included; nothing for a loss."""


Event = HandDealt | CardsHeld | CardsDrawn | HandPaid
Events = tuple[Event, ...]


class MachineView(NamedTuple):
    """What a player sees. Applying a move's events, in order, brings it up to date."""

    pay_table: str
    bet: int
    bankroll: Chips
    source: Source | None = None
    dealt: tuple[Card, ...] = ()
    """The first five cards."""
    hand: tuple[Card, ...] = ()
    held: tuple[Card, ...] = ()
    payout: Chips | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.hand) and self.payout is None

    @property
    def game(self) -> Game:
        return game_named(self.pay_table)

    @property
    def line(self) -> str:
        return self.game.line_of(self.hand) if self.hand else ""

    def apply(self, event: Event) -> "MachineView":
        match event:
            case HandDealt(cards, pay_table, bet, bankroll, source):
                return MachineView(pay_table, bet, bankroll, source, cards, cards)
            case CardsHeld(cards):
                return self._replace(held=cards)
            case CardsDrawn(hand):
                return self._replace(hand=hand)
            case HandPaid(payout):
                return self._replace(payout=payout, bankroll=self.bankroll + payout)


class VideoPoker:
    """One machine. Every round is dealt from a whole deck."""

    def __init__(self, shoe: Shoe, bankroll: Chips) -> None:
        self._shoe = shoe
        self.bankroll = bankroll
        self.pay_table = "9/6"
        self.bet = MOST_CHIPS
        self.hand: tuple[Card, ...] = ()
        self.held: tuple[Card, ...] = ()
        self.payout: Chips | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.hand) and self.payout is None

    def deal(self) -> Events:
        if self.is_open:
            raise IllegalActionError("a round is open; draw first")
        self.pay_table = game_named(self.pay_table).key
        check_chips(self.bet)
        check_bet(Chips(self.bet), 1, MOST_CHIPS, self.bankroll.hundredths)
        self._shoe.sweep()
        self._shoe.shuffle()
        self.hand = tuple(self._shoe.draw() for _ in range(5))
        self.held, self.payout = (), None
        self.bankroll -= Chips(self.bet)
        source = self._shoe.table_source
        return (HandDealt(self.hand, self.pay_table, self.bet, self.bankroll, source),)

    def hold(self, keep: Collection[Card]) -> Events:
        if not self.is_open or not set(keep) <= set(self.hand):
            raise IllegalActionError("only cards in an open hand can be held")
        self.held = tuple(card for card in self.hand if card in keep)
        return (CardsHeld(self.held),)

    def draw(self, keep: Collection[Card]) -> Events:
        """Replace the other cards, from the left, and pay."""
        held = self.hold(keep)
        self.hand = tuple(card if card in keep else self._shoe.draw() for card in self.hand)
        game = game_named(self.pay_table)
        per_chip = game.pays(self.bet).get(game.line_of(self.hand), 0)
        self.payout = Chips(per_chip * self.bet)
        self.bankroll += self.payout
        return (*held, CardsDrawn(self.hand), HandPaid(self.payout))
