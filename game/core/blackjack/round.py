"""One round, phase by phase, from the deal to the last payout. The rulebook decides each step."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import lru_cache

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
from game.core.blackjack.hand import Action, Outcome
from game.core.blackjack.rules import Rules
from game.core.blackjack.seating import Hand, Holding, Spot
from game.core.cards import Card
from game.core.chips import Chips
from game.core.shoe import Shoe

_chips = lru_cache(Chips.from_hundredths)  # the same few amounts come round after round


class Phase(IntEnum):
    DEAL = auto()
    INSURANCE = auto()
    PEEK = auto()
    PLAY = auto()
    DEALER = auto()
    PAY = auto()
    OVER = auto()


class Round:
    """Trusts its caller, the `Table`, to pass only legal actions. Money is in hundredths.

    Each phase is a method that returns the phase to go on with. One that needs a decision offers
    it and returns itself, to be taken up again once `act` has the answer.
    """

    def __init__(self, rules: Rules, shoe: Shoe, spots: Sequence[Spot]) -> None:
        self.rules = rules
        self.shoe = shoe
        self.spots = spots
        self.phase = Phase.DEAL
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
        self._events = [RoundStarted(_chips(self.spots[0].bet))]
        for spot in self.spots:
            spot.seat.bankroll -= spot.bet
        return self._carry_on()

    def act(self, action: Action) -> list[Event]:
        hand = self.hands[self.active]
        stake = rulebook.stake_for(action, hand.spot.bet)
        hand.spot.seat.bankroll -= stake
        self.legal = ()
        self.actions.append(action)
        self._events = [ActionTaken(self.active, action, _chips(stake))]
        match action:
            case Action.HIT:
                self._deal_to_hand(self.active)
            case Action.STAND | Action.DECLINE:
                self.active += 1
            case Action.DOUBLE:
                hand.bet += stake
                self._deal_to_hand(self.active)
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
        while not self.legal and (play_phase := _PHASES.get(self.phase)):
            self.phase = play_phase(self)
        return self._events

    def _deal_two_each(self) -> Phase:
        for face_up in (True, not self.hole_hidden):
            for index in range(len(self.hands)):
                self._deal_to_hand(index)
            self._deal_to_dealer(face_up)
        insurable = rulebook.offers_insurance(self.rules, self.dealer.points[0])
        return Phase.INSURANCE if insurable else Phase.PEEK

    def _offer_insurance(self) -> Phase:
        for hand in self.hands[self.active :]:
            if hand.spot.seat.bankroll >= rulebook.stake_for(Action.INSURE, hand.bet):
                self._offer(rulebook.INSURANCE_ANSWERS)
                return Phase.INSURANCE
            self.active += 1
        self.active = 0
        return Phase.PEEK

    def _peek(self) -> Phase:
        dealer = self.dealer
        for holding in (dealer, *self.hands):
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
        return Phase.PAY if dealer.is_natural else Phase.PLAY

    def _play_hands(self) -> Phase:
        while self.active < len(self.hands):
            hand = self.hands[self.active]
            if len(hand.cards) == 1:  # half of a split gets its second card when its turn comes
                self._deal_to_hand(self.active)
            if hand.value <= 21:
                spot = hand.spot
                turn = rulebook.Turn(hand.points, spot.hands, spot.seat.bankroll >= spot.bet)
                if len(legal := rulebook.legal_actions(self.rules, turn)) > 1:
                    self._offer(legal)
                    return Phase.PLAY
            self._close_hand()
        return Phase.DEALER

    def _play_dealer(self) -> Phase:
        self._show_hole_card()
        dealer = self.dealer
        to_beat = [hand for hand in self.hands if hand.outcome is None and not hand.is_natural]
        while to_beat and rulebook.dealer_draws(self._dealer_plays, dealer.value, dealer.soft):
            self._deal_to_dealer()
        return Phase.PAY

    def _pay(self) -> Phase:
        dealer = self.dealer
        for index, hand in enumerate(self.hands):
            if hand.outcome is None:
                only_natural = hand.is_natural and not dealer.is_natural
                ends = rulebook.showdown(self._dealer_plays, hand.value, dealer.value, only_natural)
                self._settle(index, ends)
        self._events.append(RoundFinished(_chips(self.spots[0].seat.net)))
        return Phase.OVER

    def _offer(self, legal: tuple[Action, ...]) -> None:
        self.legal = legal
        self._events.append(DecisionOffered(self.active, legal))

    def _close_hand(self) -> None:
        """The hand in play takes no more cards. If it is bust, it loses at once."""
        if self.hands[self.active].value > 21:
            self._settle(self.active, Outcome.BUST)
        self.active += 1

    def _settle(self, index: int, outcome: Outcome) -> None:
        hand = self.hands[index]
        hand.outcome, hand.net = outcome, rulebook.net_of(self.rules, outcome, hand.bet)
        hand.spot.seat.bankroll += hand.bet + hand.net
        self._events.append(HandSettled(index, outcome, _chips(hand.net)))

    def _show_hole_card(self) -> None:
        if self.hole_hidden:
            self.hole_hidden = False
            self._events.append(HoleCardShown(self.dealer.cards[1]))

    def _deal_to_hand(self, index: int) -> None:
        card = self._draw()
        self.hands[index].add(card)
        self._events.append(CardDealt(index, card))

    def _deal_to_dealer(self, face_up: bool = True) -> None:
        card = self._draw()
        self.dealer.add(card)
        self._events.append(CardDealt(None, card if face_up else None))

    def _draw(self) -> Card:
        shoe = self.shoe
        if shoe.needs_shuffle():
            shoe.shuffle()
            self._events.append(ShoeShuffled(len(shoe), shoe.source))
        return shoe.draw()


_PHASES: dict[Phase, Callable[[Round], Phase]] = {
    Phase.DEAL: Round._deal_two_each,
    Phase.INSURANCE: Round._offer_insurance,
    Phase.PEEK: Round._peek,
    Phase.PLAY: Round._play_hands,
    Phase.DEALER: Round._play_dealer,
    Phase.PAY: Round._pay,
}
