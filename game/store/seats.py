"""A blackjack table or a video poker machine with its shoe, in play and as it is saved."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Self

from msgspec import Meta, Struct

from game.core import Chips, InputError, Shoe, Shuffler, Source, deck, parse_cards
from game.core.blackjack import Action, Rules, Table
from game.core.blackjack.round import Strategy
from game.core.cards import spell
from game.core.poker.games import MOST_CHIPS, game_named
from game.core.poker.video import VideoPoker
from game.core.shoe import ShoeState, restore, snapshot, take_back
from game.store.records import CardText, Count


class BetCount(Struct, frozen=True):
    """The count when a bet was made."""

    running: float
    true: int
    system: str
    missed_bet: int | None = None
    """What the ramp bets, in chips, if the bet was judged and was wrong."""


class SavedShoe(Struct):
    cards: CardText
    swept: Count
    dealt: Count
    source: Source | None
    table_source: Source | None

    @classmethod
    def of(cls, shoe: Shoe) -> Self:
        cards, *rest = snapshot(shoe)
        return cls(spell(cards), *rest)  # type: ignore[arg-type]

    def put_into(self, shoe: Shoe) -> None:
        cards = parse_cards(self.cards)
        is_whole = Counter(cards) == Counter(deck() * (shoe.decks or 0))
        if not (is_whole and self.swept <= self.dealt <= len(cards)):
            raise InputError("the saved shoe has the wrong cards")
        restore(shoe, ShoeState(cards, self.swept, self.dealt, self.source, self.table_source))


class OpenRound(Struct):
    bankroll_before: Chips
    bet: Chips
    actions: tuple[Action, ...]
    side_bets: Mapping[str, Chips] = {}
    count: BetCount | None = None


class SavedSeat(Struct):
    rules: Rules
    shoe: SavedShoe
    round: OpenRound | None = None


class OpenHand(Struct):
    shoe: SavedShoe
    bankroll: Chips
    held: CardText


class SavedMachine(Struct):
    paytable: str = "9/6"
    bet: Annotated[int, Meta(ge=1, le=MOST_CHIPS)] = MOST_CHIPS
    round: OpenHand | None = None


@dataclass(eq=False, repr=False)
class RoundLink:
    """Ties a mistake to its round, which may end before or after the coach has judged."""

    table: str
    number: int | None = None
    """In the history, once the round has ended."""


@dataclass(eq=False, repr=False)
class Seat:
    """A place at a blackjack table."""

    table: Table
    shoe: Shoe
    bankroll_before: Chips
    """When the round on the table began."""
    link: RoundLink | None = None
    bet_count: BetCount | None = None

    @classmethod
    def resume(cls, key: str, saved: SavedSeat, shuffler: Shuffler, chart: Strategy) -> Self:
        """An open round is played again from its own cards, put back on top of the shoe."""
        shoe, played = Shoe(saved.rules.decks, shuffler), saved.round
        saved.shoe.put_into(shoe)
        if not played:
            return cls(Table(saved.rules, shoe, chart=chart), shoe, Chips(0))
        table, dealt = Table(saved.rules, shoe, played.bankroll_before, chart), shoe.on_table
        take_back(shoe)
        table.deal(played.bet, played.side_bets)
        for action in played.actions:
            table.act(action)
        if not table.legal_actions or shoe.on_table != dealt:
            raise InputError("the saved moves do not fit the saved cards")
        saved.shoe.put_into(shoe)
        return cls(table, shoe, played.bankroll_before, RoundLink(key), played.count)

    def as_saved(self) -> SavedSeat:
        table, played = self.table, None
        if self.is_open:
            played = OpenRound(
                self.bankroll_before, table.view.bet, table.actions, self.side_bets, self.bet_count
            )
        return SavedSeat(table.rules, SavedShoe.of(self.shoe), played)

    @property
    def side_bets(self) -> Mapping[str, Chips]:
        """At each spot, in the round on the table."""
        return {bet.name: bet.stake for bet in self.table.view.side_bets}

    @property
    def is_open(self) -> bool:
        return bool(self.table.legal_actions)

    @property
    def has_stakes(self) -> bool:
        return self.table.rules.stakes

    @property
    def bankroll(self) -> Chips:
        return self.table.bankroll


@dataclass(eq=False, repr=False)
class VideoSeat:
    """The place at the video poker machine."""

    machine: VideoPoker
    shoe: Shoe
    has_stakes = True

    @classmethod
    def resume(cls, saved: SavedMachine, shuffler: Shuffler) -> Self:
        shoe = Shoe(1, shuffler)
        machine = VideoPoker(shoe, Chips(0))
        machine.pay_table, machine.bet = game_named(saved.paytable).key, saved.bet
        if saved.round:
            saved.round.shoe.put_into(shoe)
            if len(shoe.on_table) != 5:
                raise InputError("the saved hand has the wrong cards")
            machine.bankroll, machine.hand = saved.round.bankroll, shoe.on_table
            machine.hold(parse_cards(saved.round.held))
        return cls(machine, shoe)

    def as_saved(self) -> SavedMachine:
        machine, played = self.machine, None
        if self.is_open:
            played = OpenHand(SavedShoe.of(self.shoe), self.bankroll, spell(machine.held))
        return SavedMachine(machine.pay_table, machine.bet, played)

    @property
    def is_open(self) -> bool:
        return self.machine.is_open

    @property
    def bankroll(self) -> Chips:
        return self.machine.bankroll

    @property
    def bankroll_before(self) -> Chips:
        """When the round on the machine began."""
        return self.bankroll + Chips(self.machine.bet) - (self.machine.payout or Chips(0))
