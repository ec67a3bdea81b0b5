"""One round, phase by phase, from the deal to the last payout. The rulebook decides each step."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache

from game.core.blackjack import rulebook
from game.core.blackjack.events import (
    ActionTaken,
    CardDealt,
    DealerPeeked,
    DecisionOffered,
    Event,
    HandSettled,
    HandSplit,
    HoleCardShown,
    InsuranceSettled,
    RoundFinished,
    RoundStarted,
    ShoeShuffled,
)
from game.core.blackjack.hand import Action, Outcome, Points
from game.core.blackjack.rules import Rules
from game.core.blackjack.seating import Hand, Holding, Spot
from game.core.cards import deck, place_in_deck
from game.core.chips import Chips
from game.core.shoe import Shoe

_chips = Chips.from_hundredths

# Events cannot change, and the same few come round after round. Making each only once saves
# much of a round's time. Their keys are plain numbers, which hash faster than cards and chips.
_decision_offered = cache(DecisionOffered)


@cache
def _card_dealt(hand: int | None, place: int | None) -> Event:
    return CardDealt(hand, None if place is None else deck()[place])


@cache
def _hole_card_shown(place: int) -> Event:
    return HoleCardShown(deck()[place])


@lru_cache
def _action_taken(hand: int, action: Action, stake: int) -> Event:
    return ActionTaken(hand, action, _chips(stake))


@lru_cache
def _hand_settled(hand: int, outcome: Outcome, net: int) -> Event:
    return HandSettled(hand, outcome, _chips(net))


@lru_cache
def _round_event(kind: Callable[[Chips], Event], hundredths: int) -> Event:
    return kind(_chips(hundredths))


@lru_cache(maxsize=4096)
def _legal(rules: Rules, points: Points, hands: int, covers_a_bet: bool) -> tuple[Action, ...]:
    """Making a `Turn` takes longer than remembering its answer."""
    return rulebook.legal_actions(rules, rulebook.Turn(points, hands, covers_a_bet))


class Phase(IntEnum):
    DEAL = auto()
    INSURANCE = auto()
    PEEK = auto()
    PLAY = auto()
    DEALER = auto()
    PAY = auto()
    OVER = auto()


# Python 3.11 is slow to find an enum's member by name.
_DEAL, _INSURANCE, _PEEK, _PLAY, _DEALER, _PAY, _OVER = Phase


class Round:
    """Trusts its caller, the `Table`, to pass only legal actions. Money is in hundredths.

    Each phase is a method that returns the phase to go on with. One that needs a decision offers
    it and returns itself, to be taken up again once `act` has the answer.
    """

    def __init__(self, rules: Rules, shoe: Shoe, spots: Sequence[Spot]) -> None:
        self.rules = rules
        self.shoe = shoe
        self.spots = spots
        self.phase = _DEAL
        self.hands = list(map(Hand, spots))
        """Every spot's, in the order of play."""
        self.active = 0
        """How far along the hands this phase has come."""
        self.dealer = Holding()
        self.hole_hidden = not rules.open_dealer
        self.legal: tuple[Action, ...] = ()
        self.actions: list[Action] = []
        self._dealer_plays = rulebook.dealer_of(rules)
        self._events: list[Event] = []

    def deal(self) -> list[Event]:
        self._events = [_round_event(RoundStarted, self.spots[0].bet)]
        for spot in self.spots:
            spot.seat.bankroll -= spot.bet
        return self._carry_on()

    def act(self, action: Action) -> list[Event]:
        hand = self.hands[self.active]
        stake = rulebook.stake_for(action, hand.spot.bet)
        hand.spot.seat.bankroll -= stake
        self.legal = ()
        self.actions.append(action)
        self._events = [_action_taken(self.active, action, stake)]
        match action:
            case Action.HIT:
                self._deal(hand, self.active)
            case Action.STAND | Action.DECLINE:
                self.active += 1
            case Action.DOUBLE:
                hand.bet += stake
                self._deal(hand, self.active)
                self._close_hand()
            case Action.SPLIT:
                self.hands[self.active : self.active + 1] = hand.split()
                self._events.append(HandSplit(self.active))
            case Action.SURRENDER:
                self._settle(self.active, Outcome.SURRENDER)
                self.active += 1
            case Action.INSURE:
                hand.spot.insurance = stake
                self.active += 1
        return self._carry_on()

    def _carry_on(self) -> list[Event]:
        """Play until a decision is needed, or to the end."""
        while not self.legal and self.phase is not _OVER:
            self.phase = _PHASES[self.phase](self)
        return self._events

    def _deal_two_each(self) -> Phase:
        for face_up in (True, not self.hole_hidden):
            for index, hand in enumerate(self.hands):
                self._deal(hand, index)
            self._deal(self.dealer, None, face_up)
        insurable = rulebook.offers_insurance(self.rules, self.dealer.points[0])
        return _INSURANCE if insurable else _PEEK

    def _offer_insurance(self) -> Phase:
        for hand in self.hands[self.active :]:
            if hand.spot.seat.bankroll >= rulebook.stake_for(Action.INSURE, hand.bet):
                self._offer(rulebook.INSURANCE_ANSWERS)
                return _INSURANCE
            self.active += 1
        self.active = 0
        return _PEEK

    def _peek(self) -> Phase:
        dealer = self.dealer
        for holding in (dealer, *self.hands):
            if holding.value == 21:
                holding.is_natural = rulebook.is_natural(self.rules, holding.points)
        if self.hole_hidden and dealer.points[0] in rulebook.NATURAL_PARTNER:
            self._events.append(DealerPeeked())
        if dealer.is_natural:
            self._show_hole_card()
        for spot in self.spots:
            if spot.insurance:
                spot.insurance_net = rulebook.net_of_insurance(spot.insurance, dealer.is_natural)
                spot.seat.bankroll += spot.insurance + spot.insurance_net
                self._events.append(InsuranceSettled(_chips(spot.insurance_net)))
        return _PAY if dealer.is_natural else _PLAY

    def _play_hands(self) -> Phase:
        while self.active < len(self.hands):
            hand = self.hands[self.active]
            if len(hand.cards) == 1:  # half of a split gets its second card when its turn comes
                self._deal(hand, self.active)
            if hand.value <= 21:
                spot = hand.spot
                covers_a_bet = spot.seat.bankroll >= spot.bet
                if len(legal := _legal(self.rules, hand.points, spot.hands, covers_a_bet)) > 1:
                    self._offer(legal)
                    return _PLAY
            self._close_hand()
        return _DEALER

    def _play_dealer(self) -> Phase:
        self._show_hole_card()
        dealer = self.dealer
        for hand in self.hands:
            if hand.outcome is None and not hand.is_natural:  # there is a hand to beat
                while rulebook.dealer_draws(self._dealer_plays, dealer.value, dealer.soft):
                    self._deal(dealer, None)
                break
        return _PAY

    def _pay(self) -> Phase:
        dealer = self.dealer
        for index, hand in enumerate(self.hands):
            if hand.outcome is None:
                only_natural = hand.is_natural and not dealer.is_natural
                ends = rulebook.showdown(self._dealer_plays, hand.value, dealer.value, only_natural)
                self._settle(index, ends)
        self._events.append(_round_event(RoundFinished, self.spots[0].seat.net))
        return _OVER

    def _offer(self, legal: tuple[Action, ...]) -> None:
        self.legal = legal
        self._events.append(_decision_offered(self.active, legal))

    def _close_hand(self) -> None:
        """The hand in play takes no more cards. If it is bust, it loses at once."""
        if self.hands[self.active].value > 21:
            self._settle(self.active, Outcome.BUST)
        self.active += 1

    def _settle(self, index: int, outcome: Outcome) -> None:
        hand = self.hands[index]
        hand.outcome, hand.net = outcome, rulebook.net_of(self.rules, outcome, hand.bet)
        hand.spot.seat.bankroll += hand.bet + hand.net
        self._events.append(_hand_settled(index, outcome, hand.net))

    def _show_hole_card(self) -> None:
        if self.hole_hidden:
            self.hole_hidden = False
            self._events.append(_hole_card_shown(place_in_deck(self.dealer.cards[1])))

    def _deal(self, holding: Holding, hand: int | None, face_up: bool = True) -> None:
        """`hand` is the holding's place among the hands, or None for the dealer's."""
        shoe = self.shoe
        if shoe.needs_shuffle():
            shoe.shuffle()
            self._events.append(ShoeShuffled(len(shoe), shoe.source))
        card = shoe.draw()
        holding.add(card)
        self._events.append(_card_dealt(hand, place_in_deck(card) if face_up else None))


_PHASES: dict[Phase, Callable[[Round], Phase]] = {
    _DEAL: Round._deal_two_each,
    _INSURANCE: Round._offer_insurance,
    _PEEK: Round._peek,
    _PLAY: Round._play_hands,
    _DEALER: Round._play_dealer,
    _PAY: Round._pay,
}
