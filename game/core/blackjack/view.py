"""What a player can see, and how each event changes it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, assert_never

from game.core.blackjack import events
from game.core.blackjack.hand import Action, Outcome, Total, total
from game.core.blackjack.rules import Rules, spots_played
from game.core.cards import Card, place_in_deck
from game.core.chips import Chips
from game.core.errors import IllegalActionError, wrong_type
from game.core.shoe import Source

NO_CHIPS = Chips(0)


@dataclass(frozen=True, slots=True)
class HandView:
    cards: tuple[Card, ...]
    bet: Chips
    outcome: Outcome | None = None
    net: Chips = NO_CHIPS
    spot: int = 0
    """Which of the player's spots it is at."""
    face_down: int = 0
    """How many more cards another player holds at a pitch game."""

    @property
    def faces(self) -> tuple[Card | None, ...]:
        """Every card, with None for one that is face down."""
        return (None,) * self.face_down + self.cards

    @property
    def total(self) -> Total:
        return total(self.cards)


class SideBetView(NamedTuple):
    spot: int
    name: str
    stake: Chips
    line: str = ""
    """Of its pay table; empty if it lost, or is not yet settled."""
    net: Chips | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class TableView:
    """Holds neither the hole card nor the order of the shoe."""

    rules: Rules
    bankroll: Chips
    cards_left: int
    discards: tuple[Card, ...] = ()
    shoe_source: Source | None = None
    table_source: Source | None = None
    bet: Chips = NO_CHIPS
    dealer: tuple[Card | None, ...] = ()
    """None is a card face down."""
    hands: tuple[HandView, ...] = ()
    """The player's own, over every spot."""
    active: int | None = None
    """The hand that waits for a decision."""
    legal: tuple[Action, ...] = ()
    insurance: Chips = NO_CHIPS
    insurance_net: Chips | None = None
    net: Chips | None = None
    """The round's result, once it has one."""
    others: tuple[tuple[HandView, ...], ...] = ()
    """Each other player's hands, in the order of play. Half, rounded up, sit before the player."""
    side_bets: tuple[SideBetView, ...] = ()

    @property
    def hand(self) -> HandView:
        """The hand that waits for a decision, or else the first."""
        if not self.hands:
            raise IllegalActionError("there is no hand on the table")
        return self.hands[self.active or 0]

    @property
    def dealer_cards(self) -> tuple[Card, ...]:
        """The dealer's cards that are face up."""
        return tuple(card for card in self.dealer if card)

    @property
    def dealer_total(self) -> Total:
        return total(self.dealer_cards)

    @property
    def result(self) -> int:
        """1 for a round won, -1 for one lost, else 0. Where there are chips, they decide."""
        if self.rules.stakes or not self.hands:
            return (self.net or NO_CHIPS).sign
        return {Outcome.WIN: 1, Outcome.PUSH: 0, None: 0}.get(self.hands[0].outcome, -1)

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card shown since the shuffle: the discards, and those face up on the table."""
        held = (card for seat in (self.hands, *self.others) for hand in seat for card in hand.cards)
        return (*self.discards, *held, *self.dealer_cards)


def hands_at_spot(view: TableView) -> int:
    """How many share a spot with `view.hand`, itself included: more than one after a split."""
    return sum(hand.spot == view.hand.spot for hand in view.hands)


def check_view(view: TableView) -> None:
    if not isinstance(view, TableView):
        raise wrong_type(view, "a TableView, such as table.view")


def apply(view: TableView, event: events.Event) -> TableView:
    """The view after one more event."""
    check_view(view)
    if not isinstance(event, events.Event):
        raise wrong_type(event, "one of a table's events")
    match event:
        case events.TableCleared():
            return TableView(
                rules=view.rules,
                bankroll=view.bankroll,
                cards_left=view.cards_left,
                discards=heap(view.seen),
                shoe_source=view.shoe_source,
            )
        case events.ShoeShuffled(cards_left, source):
            return replace(view, cards_left=cards_left, discards=(), shoe_source=source)
        case events.RoundStarted():
            return _start(view, event)
        case events.SideBetSettled():
            return _settle_side_bet(view, event)
        case events.CardDealt():
            return _deal(view, event)
        case events.DealerPeeked():
            return view
        case events.DecisionOffered(hand, legal):
            return replace(view, active=hand, legal=legal)
        case events.ActionTaken(hand, action, stake, seat):
            view = replace(view, active=None, legal=(), bankroll=view.bankroll - stake)
            if action is Action.DOUBLE:
                return _with_hand(view, seat, hand, bet=_hands_of(view, seat)[hand].bet + stake)
            if action is Action.INSURE:
                return replace(view, insurance=view.insurance + stake)
            return view
        case events.HandSplit(hand, seat):
            pair = _hands_of(view, seat)[hand]
            return _in_place_of(view, seat, hand, *(replace(pair, cards=(c,)) for c in pair.cards))
        case events.InsuranceSettled(net):
            return replace(view, insurance_net=net, bankroll=view.bankroll + view.insurance + net)
        case events.HoleCardShown(card):
            return replace(view, dealer=(view.dealer[0], card))
        case events.HandShown(cards, seat):
            return _with_hand(view, seat, 0, cards=cards + view.others[seat][0].cards, face_down=0)
        case events.HandSettled(hand, outcome, net, seat):
            view = replace(view, bankroll=view.bankroll + _hands_of(view, seat)[hand].bet + net)
            return _with_hand(view, seat, hand, outcome=outcome, net=net)
        case events.RoundFinished(net):
            return replace(view, net=net)
        case _:
            assert_never(event)


def heap(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Discards have no order that matters, so equal heaps are made to compare equal."""
    return tuple(sorted(cards, key=place_in_deck))


def _start(view: TableView, event: events.RoundStarted) -> TableView:
    spots = range(spots_played(view.rules, event.bet.hundredths))
    side_bets = tuple(SideBetView(spot, *side) for spot in spots for side in event.side_bets)
    return replace(
        view,
        bet=event.bet,
        bankroll=view.bankroll - sum((side.stake for side in side_bets), event.bet * len(spots)),
        hands=tuple(HandView((), event.bet, spot=spot) for spot in spots),
        others=((HandView((), NO_CHIPS),),) * view.rules.others,
        side_bets=side_bets,
    )


def _settle_side_bet(view: TableView, event: events.SideBetSettled) -> TableView:
    side_bets = list(view.side_bets)
    index = [(side.spot, side.name) for side in side_bets].index((event.spot, event.name))
    side_bets[index] = side = side_bets[index]._replace(line=event.line, net=event.net)
    bankroll = view.bankroll + side.stake + event.net
    return replace(view, side_bets=tuple(side_bets), bankroll=bankroll)


def _deal(view: TableView, event: events.CardDealt) -> TableView:
    source = view.shoe_source if view.table_source in (None, view.shoe_source) else Source.MIXED
    view = replace(view, cards_left=view.cards_left - 1, table_source=source)
    if event.hand is None:
        return replace(view, dealer=(*view.dealer, event.card))
    hand = _hands_of(view, event.seat)[event.hand]
    if event.card is None:
        return _with_hand(view, event.seat, event.hand, face_down=hand.face_down + 1)
    return _with_hand(view, event.seat, event.hand, cards=(*hand.cards, event.card))


def _hands_of(view: TableView, seat: int | None) -> tuple[HandView, ...]:
    return view.hands if seat is None else view.others[seat]


def _with_hand(view: TableView, seat: int | None, index: int, **changes: Any) -> TableView:
    return _in_place_of(view, seat, index, replace(_hands_of(view, seat)[index], **changes))


def _in_place_of(view: TableView, seat: int | None, index: int, *new: HandView) -> TableView:
    old = _hands_of(view, seat)
    hands = (*old[:index], *new, *old[index + 1 :])
    if seat is None:
        return replace(view, hands=hands)
    return replace(view, others=(*view.others[:seat], hands, *view.others[seat + 1 :]))
