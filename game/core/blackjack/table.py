"""A blackjack table: a shoe, a bankroll, and one round after another."""

from dataclasses import replace

from game.core.blackjack.events import Event, ShoeShuffled, TableCleared
from game.core.blackjack.hand import Action
from game.core.blackjack.round import Round
from game.core.blackjack.rules import (
    MAX_BET,
    MIN_BET,
    OPENING_BANKROLL,
    OPENING_BET,
    Rules,
    check_rules,
)
from game.core.blackjack.seating import Seat, Spot
from game.core.blackjack.view import HandView, TableView, heap
from game.core.chips import Chips, check_bet
from game.core.errors import IllegalActionError, InputError, OutOfCardsError, quote, wrong_type
from game.core.shoe import Shoe, restore, snapshot, take_back

_chips = Chips.from_hundredths
_CLEARED = (TableCleared(),)


class Table:
    """Settles each move at once and answers with events. A move that raises changes nothing.

    >>> from game.core.blackjack import CLASSIC
    >>> table = Table(CLASSIC, Shoe.stacked("Ah 9c Kd 7s"), bankroll=Chips(100))
    >>> events = table.deal(bet=Chips(5))
    >>> table.bankroll
    Chips('107.50')
    """

    def __init__(self, rules: Rules, shoe: Shoe, bankroll: Chips = OPENING_BANKROLL) -> None:
        check_rules(rules)
        if not isinstance(shoe, Shoe):
            raise wrong_type(shoe, "a Shoe, such as Shoe.stacked('Kd 9c Qh Ts')")
        if shoe.decks not in (None, rules.decks):
            raise InputError(f"a {shoe.decks}-deck shoe: {rules.name} needs {rules.decks}")
        self._rules = rules
        self._shoe = shoe
        self._shuffle_below = rules.shuffle_below
        self._round: Round | None = None
        self.bankroll = bankroll

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def bankroll(self) -> Chips:
        """The chips in hand, leaving out those at stake. It can be set between rounds."""
        return _chips(self._bankroll)

    @bankroll.setter
    def bankroll(self, chips: Chips) -> None:
        self._require_no_round()
        if not isinstance(chips, Chips):
            raise InputError(f"a bankroll of {chips!r}: give it as Chips")
        if chips.hundredths < 0:
            raise InputError(f"a bankroll of {chips}: it cannot be below 0")
        self._bankroll = chips.hundredths

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """Empty between rounds, and only then."""
        return self._round.legal if self._round else ()

    @property
    def actions(self) -> tuple[Action, ...]:
        """The actions taken in the round that is on the table."""
        return tuple(self._round.actions) if self._round else ()

    @property
    def shuffle_due(self) -> bool:
        """Whether the next deal begins with a shuffle."""
        return self._shoe.needs_shuffle(self._shuffle_below)

    def deal(self, bet: Chips = OPENING_BET) -> tuple[Event, ...]:
        """Clear the table, shuffle if that is due, and deal. Without stakes the bet is ignored."""
        self._require_no_round()
        stake = 0
        if self._rules.stakes:
            check_bet(bet, MIN_BET, MAX_BET, self._bankroll)
            stake = bet.hundredths
        shoe, last_round = self._shoe, self._round
        # Only a stacked shoe can run out, and then the last round must still be there.
        before = snapshot(shoe) if len(shoe) < 4 else None
        events = [*self.clear()]
        if self.shuffle_due:
            shoe.shuffle()
            events.append(ShoeShuffled(len(shoe), shoe.source))
        self._round = self._new_round(self._bankroll, stake)
        try:
            events += self._round.deal()
        except OutOfCardsError:
            self._round = last_round
            if before:
                restore(shoe, before)
            raise
        self._bankroll = self._round.spots[0].seat.bankroll
        return tuple(events)

    def act(self, action: Action | str) -> tuple[Event, ...]:
        """Take one of the `legal_actions`."""
        if type(action) is not Action:
            action = parse_action(action)
        current = self._round
        if current is None or not current.legal:
            raise IllegalActionError(f"cannot {action}: no round is open")
        if action not in current.legal:
            raise IllegalActionError(f"cannot {action} now; choose {', '.join(current.legal)}")
        try:
            events = current.act(action)
        except OutOfCardsError:
            self._undo_last_action(current)
            raise
        self._bankroll = current.spots[0].seat.bankroll
        return tuple(events)

    def clear(self) -> tuple[Event, ...]:
        """Sweep a finished round to the discards. `deal` does this by itself."""
        self._require_no_round()
        self._shoe.sweep()
        finished, self._round = self._round, None
        return _CLEARED if finished else ()

    @property
    def view(self) -> TableView:
        """What a player can see now: the same as applying every event so far."""
        shoe, current = self._shoe, self._round
        between_rounds = TableView(
            rules=self._rules,
            bankroll=self.bankroll,
            cards_left=len(shoe),
            discards=heap(shoe.discards),
            shoe_source=shoe.source,
        )
        if current is None:
            return between_rounds
        up, hole, *drawn = current.dealer.cards
        (spot,) = current.spots
        insurance_net, is_open = spot.insurance_net, bool(current.legal)
        return replace(
            between_rounds,
            table_source=shoe.table_source,
            bet=_chips(spot.bet),
            dealer=(up, None if current.hole_hidden else hole, *drawn),
            hands=tuple(
                HandView(tuple(hand.cards), _chips(hand.bet), hand.outcome, _chips(hand.net))
                for hand in current.hands
            ),
            active=current.active if is_open else None,
            legal=current.legal,
            insurance=_chips(spot.insurance),
            insurance_net=None if insurance_net is None else _chips(insurance_net),
            net=None if is_open else _chips(spot.seat.net),
        )

    def _new_round(self, bankroll: int, bet: int) -> Round:
        """The player sits alone, at one spot."""
        return Round(self._rules, self._shoe, [Spot(Seat(bankroll), bet)])

    def _require_no_round(self) -> None:
        if self._round and self._round.legal:
            raise IllegalActionError(f"a round is open; choose {', '.join(self._round.legal)}")

    def _undo_last_action(self, broken: Round) -> None:
        """The same cards and actions give the same round, so play it again, one action short."""
        take_back(self._shoe)
        (spot,) = broken.spots
        self._round = self._new_round(spot.seat.opening_bankroll, spot.bet)
        self._round.deal()
        for action in broken.actions[:-1]:
            self._round.act(action)


def parse_action(text: str) -> Action:
    try:
        return Action(str(text).strip().lower())
    except ValueError:
        raise InputError(f"{quote(str(text))} is no action; use {', '.join(Action)}") from None
