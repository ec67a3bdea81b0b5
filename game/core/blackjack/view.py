"""What a player can see, and how each event changes it."""

from dataclasses import dataclass, replace
from typing import Any, assert_never

from game.core.blackjack import events
from game.core.blackjack.hand import Action, Outcome, Total, total
from game.core.blackjack.rules import Rules
from game.core.cards import Card, place_in_deck
from game.core.chips import Chips
from game.core.errors import IllegalActionError, wrong_type
from game.core.shuffling import Source

NO_CHIPS = Chips(0)


@dataclass(frozen=True, slots=True)
class HandView:
    cards: tuple[Card, ...]
    bet: Chips
    outcome: Outcome | None = None
    net: Chips = NO_CHIPS

    @property
    def total(self) -> Total:
        return total(self.cards)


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
    active: int | None = None
    """The hand that waits for a decision."""
    legal: tuple[Action, ...] = ()
    insurance: Chips = NO_CHIPS
    insurance_net: Chips | None = None
    net: Chips | None = None
    """The round's result, once it has one."""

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
        mine = (card for hand in self.hands for card in hand.cards)
        return (*self.discards, *mine, *self.dealer_cards)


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
        case events.RoundStarted(bet):
            return replace(view, bet=bet, bankroll=view.bankroll - bet, hands=(HandView((), bet),))
        case events.CardDealt():
            return _deal(view, event)
        case events.DealerPeeked():
            return view
        case events.DecisionOffered(hand, legal):
            return replace(view, active=hand, legal=legal)
        case events.ActionTaken(hand, action, stake):
            view = replace(view, active=None, legal=(), bankroll=view.bankroll - stake)
            if action is Action.DOUBLE:
                return _with_hand(view, hand, bet=view.hands[hand].bet + stake)
            return replace(view, insurance=stake) if action is Action.INSURE else view
        case events.HandSplit(hand):
            halves = (HandView((card,), view.bet) for card in view.hands[hand].cards)
            return replace(view, hands=(*view.hands[:hand], *halves, *view.hands[hand + 1 :]))
        case events.InsuranceSettled(net):
            return replace(view, insurance_net=net, bankroll=view.bankroll + view.insurance + net)
        case events.HoleCardShown(card):
            return replace(view, dealer=(view.dealer[0], card))
        case events.HandSettled(hand, outcome, net):
            view = replace(view, bankroll=view.bankroll + view.hands[hand].bet + net)
            return _with_hand(view, hand, outcome=outcome, net=net)
        case events.RoundFinished(net):
            return replace(view, net=net)
        case _:
            assert_never(event)


def heap(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Discards have no order that matters, so equal heaps are made to compare equal."""
    return tuple(sorted(cards, key=place_in_deck))


def _deal(view: TableView, event: events.CardDealt) -> TableView:
    source = view.shoe_source if view.table_source in (None, view.shoe_source) else Source.MIXED
    view = replace(view, cards_left=view.cards_left - 1, table_source=source)
    if event.hand is None:
        return replace(view, dealer=(*view.dealer, event.card))
    return _with_hand(view, event.hand, cards=(*view.hands[event.hand].cards, event.card))


def _with_hand(view: TableView, index: int, **changes: Any) -> TableView:
    hands = list(view.hands)
    hands[index] = replace(hands[index], **changes)
    return replace(view, hands=tuple(hands))
