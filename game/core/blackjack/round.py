"""The rules of play: one round, from the deal to the last payout."""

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
from game.core.blackjack.hand import Action, Hand, Outcome
from game.core.blackjack.rules import PAYOUTS, Rules
from game.core.cards import Card
from game.core.chips import Chips
from game.core.shoe import Shoe

_chips = Chips.from_hundredths


class Round:
    """Trusts its caller, the `Table`, to pass only legal actions. Money is in hundredths."""

    def __init__(self, rules: Rules, shoe: Shoe, bankroll: int, bet: int) -> None:
        self.rules = rules
        self.shoe = shoe
        self.opening_bankroll = bankroll
        self.bankroll = bankroll - bet
        self.bet = bet
        self.hands = [Hand(bet)]
        self.dealer = Hand()
        self.hole_hidden = not rules.open_dealer
        self.active = 0
        self.legal: tuple[Action, ...] = ()
        self.actions: list[Action] = []
        self.insurance = 0
        self.insurance_net: int | None = None
        self._events: list[Event] = []

    def deal(self) -> list[Event]:
        self._events = [RoundStarted(_chips(self.bet))]
        self._deal_to_player()
        self._deal_to_dealer()
        self._deal_to_player()
        self._deal_to_dealer(face_up=not self.hole_hidden)
        ace_up = self.dealer.cards[0].points == 1
        if self.rules.open_dealer:
            self._play_on()
        elif ace_up and self.rules.insurance and self.bankroll >= self.bet // 2:
            self._offer((Action.INSURE, Action.DECLINE))
        else:
            self._check_naturals()
        return self._events

    def act(self, action: Action) -> list[Event]:
        stake = self.stake_for(action)
        self.bankroll -= stake
        self.legal = ()
        self.actions.append(action)
        self._events = [ActionTaken(self.active, action, _chips(stake))]
        hand = self.hands[self.active]
        match action:
            case Action.HIT:
                self._deal_to_player()
                self._play_on()
            case Action.STAND:
                self._next_hand()
            case Action.DOUBLE:
                hand.bet += stake
                self._deal_to_player()
                self._next_hand()
            case Action.SPLIT:
                self.hands[self.active : self.active + 1] = hand.split()
                self._events.append(HandSplit(self.active))
                self._play_on()
            case Action.SURRENDER:
                self._settle(self.active, Outcome.SURRENDER, -hand.bet // 2)
                self._finish()
            case _:
                self.insurance = stake
                self._check_naturals()
        return self._events

    def stake_for(self, action: Action) -> int:
        if action is Action.DOUBLE or action is Action.SPLIT:
            return self.bet
        return self.bet // 2 if action is Action.INSURE else 0

    def _check_naturals(self) -> None:
        if self.dealer.cards[0].points in (1, 10):
            self._events.append(DealerPeeked())
        dealer_has, player_has = self.dealer.value == 21, self.hands[0].value == 21
        if dealer_has:
            self._show_hole_card()
        if self.insurance:
            self.insurance_net = 2 * self.insurance if dealer_has else -self.insurance
            self.bankroll += self.insurance + self.insurance_net
            self._events.append(InsuranceSettled(_chips(self.insurance_net)))
        if not (dealer_has or player_has):
            self._play_on()
            return
        if not dealer_has:
            self._show_hole_card()
            self._settle(0, Outcome.BLACKJACK, int(self.bet * PAYOUTS[self.rules.pays]))
        self._finish()

    def _play_on(self) -> None:
        """Ask about the hand in play, unless it has no decision left."""
        hand = self.hands[self.active]
        if len(hand.cards) == 1:
            self._deal_to_player()
        split_ace = len(self.hands) > 1 and hand.cards[0].points == 1
        stands_itself = hand.value == 21 and not self.rules.open_dealer
        if hand.value > 21 or stands_itself or split_ace:
            self._next_hand()
        else:
            self._offer(self._choices(hand))

    def _choices(self, hand: Hand) -> tuple[Action, ...]:
        rules, hands = self.rules, len(self.hands)
        choices = [Action.HIT, Action.STAND]
        if len(hand.cards) == 2:
            if self.bankroll >= self.bet:
                if rules.double and (hands == 1 or rules.double_after_split):
                    choices.append(Action.DOUBLE)
                if hands < rules.max_hands and hand.cards[0].points == hand.cards[1].points:
                    choices.append(Action.SPLIT)
            if rules.surrender and hands == 1:
                choices.append(Action.SURRENDER)
        return tuple(choices)

    def _offer(self, legal: tuple[Action, ...]) -> None:
        self.legal = legal
        self._events.append(DecisionOffered(self.active, legal))

    def _next_hand(self) -> None:
        hand = self.hands[self.active]
        if hand.value > 21:
            self._settle(self.active, Outcome.BUST, -hand.bet)
        if self.active + 1 < len(self.hands):
            self.active += 1
            self._play_on()
            return
        self._show_hole_card()
        if not self.rules.open_dealer and any(hand.outcome is None for hand in self.hands):
            dealer, hits_soft_17 = self.dealer, self.rules.hits_soft_17
            while dealer.value < 17 or (dealer.value == 17 and dealer.soft and hits_soft_17):
                self._deal_to_dealer()
        self._finish()

    def _finish(self) -> None:
        self._show_hole_card()
        to_beat = self.dealer.value
        for index, hand in enumerate(self.hands):
            if hand.outcome is not None:
                continue
            if hand.value > to_beat or to_beat > 21:
                self._settle(index, Outcome.WIN, hand.bet)
            elif hand.value == to_beat and self.rules.ties_push:
                self._settle(index, Outcome.PUSH, 0)
            else:
                self._settle(index, Outcome.LOSE, -hand.bet)
        self._events.append(RoundFinished(_chips(self.bankroll - self.opening_bankroll)))

    def _settle(self, index: int, outcome: Outcome, net: int) -> None:
        hand = self.hands[index]
        hand.outcome, hand.net = outcome, net
        self.bankroll += hand.bet + net
        self._events.append(HandSettled(index, outcome, _chips(net)))

    def _show_hole_card(self) -> None:
        if self.hole_hidden:
            self.hole_hidden = False
            self._events.append(HoleCardShown(self.dealer.cards[1]))

    def _deal_to_player(self) -> None:
        card = self._draw()
        self.hands[self.active].add(card)
        self._events.append(CardDealt(self.active, card))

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
