"""One round, phase by phase, from the deal to the last payout. The rulebook decides each step."""

from collections.abc import Collection, Sequence
from typing import Protocol

from game.core.blackjack import rulebook, side_bets
from game.core.blackjack.events import (
    ActionTaken,
    CardDealt,
    DealerPeeked,
    DecisionOffered,
    Event,
    HandSettled,
    HandShown,
    HandSplit,
    HoleCardShown,
    InsuranceSettled,
    RoundFinished,
    RoundStarted,
    ShoeShuffled,
    SideBetSettled,
)
from game.core.blackjack.hand import Action, Outcome
from game.core.blackjack.rules import Rules
from game.core.blackjack.seating import Holding, LiveHand, PlayerSeat, spots_in_order
from game.core.blackjack.view import SideBetView
from game.core.cards import Card
from game.core.chips import Chips
from game.core.errors import IllegalActionError
from game.core.shoe import Shoe


class Strategy(Protocol):
    """How the other players decide. A `Chart` is one."""

    def play(self, hand: Sequence[Card], up: Card, legal: Collection[Action], /) -> Action: ...


class _Phase(Protocol):
    def __call__(self) -> "_Phase | None": ...


class Round:
    """Trusts its caller, the `Table`, to pass only legal actions. Money is in hundredths.

    Each phase is a method that returns the phase to go on with. One that needs a decision offers
    it and returns itself, to be taken up again once `act` has the answer.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bankroll: int,
        bet: int,
        side_stakes: side_bets.Stakes = (),
        chart: Strategy | None = None,
    ) -> None:
        self.rules = rules
        self.shoe = shoe
        self.player = player = PlayerSeat(bankroll)
        self.bet = bet
        self.side_stakes = side_stakes
        self.side_bets: tuple[SideBetView, ...] = ()
        self._phase: _Phase | None = self._deal_two_each
        self.hands = list(map(LiveHand, spots_in_order(rules, player, bet)))
        self.active = 0
        """How far along the hands, which are in the order of play, this phase has come."""
        self.dealer = Holding()
        self.hole_hidden = False
        self.insurance = 0
        self.insurance_net: int | None = None
        self.legal: tuple[Action, ...] = ()
        self.actions: list[Action] = []
        """The player's own."""
        self._chart = chart
        self._dealer_plays = rulebook.dealer_of(rules)
        self._events: list[Event] = []

    def deal(self) -> list[Event]:
        self._events.append(RoundStarted(Chips.from_hundredths(self.bet), self.side_stakes))
        self.player.bankroll -= self.bet * self.rules.spots
        return self._carry_on()

    def act(self, action: Action) -> list[Event]:
        self.legal = ()
        self.actions.append(action)
        self._events = []
        self._take(action)
        return self._carry_on()

    def _carry_on(self) -> list[Event]:
        """Play until the player must decide, or to the end."""
        while not self.legal and self._phase:
            self._phase = self._phase()
        return self._events

    # The phases

    def _deal_two_each(self) -> _Phase:
        rules, hands, dealer = self.rules, self.hands, self.dealer
        for hand in hands:
            self._deal_first_card(hand)
        self._deal(dealer)
        for hand in hands:
            self._deal_first_card(hand)
            if hand.value == 21:
                hand.is_natural = rulebook.is_natural(rules, hand.points)
        if rules.hole == "peek":
            self.hole_hidden = not rules.open_dealer
            self._deal(dealer, face_up=rules.open_dealer)
        if self.side_stakes:
            self._settle_side_bets()
        if dealer.points[0] not in rulebook.NATURAL_PARTNER:
            return self._play_hands
        return (
            self._offer_early_surrender
            if rulebook.asks_early_surrender(rules, dealer.points[0])
            else self._offer_insurance
        )

    def _offer_early_surrender(self) -> _Phase:
        for hand in self.hands[self.active :]:
            if not hand.is_natural:
                self._ask(hand, rulebook.EARLY_SURRENDER_ANSWERS)
                return self._offer_early_surrender
            self.active += 1
        self.active = 0
        return self._offer_insurance

    def _offer_insurance(self) -> _Phase:
        if rulebook.offers_insurance(self.rules, self.dealer.points[0]):
            covered = self.player.bankroll >= rulebook.stake_for(Action.INSURE, self.bet)
            for hand in self.hands[self.active :]:
                if covered and hand.seat is None and not hand.ending:
                    self._ask(hand, rulebook.INSURANCE_ANSWERS)
                    return self._offer_insurance
                self.active += 1
            self.active = 0
        return self._peek if self.hole_hidden else self._play_hands

    def _peek(self) -> _Phase:
        dealer = self.dealer
        self._events.append(DealerPeeked())
        dealer.is_natural = rulebook.is_natural(self.rules, dealer.points)
        if dealer.is_natural:
            self._show_hole_card()
        self._settle_insurance()
        return self._pay if dealer.is_natural else self._play_hands

    def _play_hands(self) -> _Phase:
        rules = self.rules
        # Left out where it cannot matter, so that the cache of legal actions stays small.
        up = 0 if rules.early_surrender == "none" else self.dealer.points[0]
        while self.active < len(self.hands):
            hand = self.hands[self.active]
            if len(hand.cards) == 1:  # half of a split gets its second card when its turn comes
                self._deal(hand, hand.index, hand.seat)
            if hand.value <= 21 and not hand.ending:
                spot = hand.spot
                turn = rulebook.Turn(hand.points, spot.hands, spot.seat.bankroll >= spot.bet, up)
                if len(legal := rulebook.legal_actions(rules, turn)) > 1:
                    self._ask(hand, legal)
                    return self._play_hands
            self._close(hand)
        return self._play_dealer

    def _play_dealer(self) -> _Phase:
        dealer = self.dealer
        if self.hole_hidden:
            self._show_hole_card()
        elif len(dealer.cards) == 1:
            self._deal(dealer)
            dealer.is_natural = rulebook.is_natural(self.rules, dealer.points)
            self._settle_insurance()
        for hand in self.hands:
            if not hand.ending and not hand.is_natural:  # there is a hand to beat
                while rulebook.dealer_draws(self._dealer_plays, dealer.value, dealer.soft):
                    self._deal(dealer)
                break
        return self._pay

    def _pay(self) -> None:
        dealer, plays = self.dealer, self._dealer_plays
        for hand in self.hands:
            self._show(hand)
            if hand.outcome:
                continue
            if dealer.is_natural and not hand.is_natural:
                self._lose_to_natural(hand)
            else:
                only_natural = hand.is_natural and not dealer.is_natural
                ends = hand.ending or rulebook.showdown(
                    plays, hand.value, dealer.value, only_natural
                )
                self._settle(hand, ends, hand.bet)
        self._events.append(RoundFinished(Chips.from_hundredths(self.player.net)))

    # Decisions

    def _ask(self, hand: LiveHand, legal: tuple[Action, ...]) -> None:
        """The round waits for the player. The others answer at once."""
        if hand.seat is None or self._chart is None:
            self.legal = legal
            self._events.append(DecisionOffered(hand.index, legal))
            return
        action = self._chart.play(tuple(hand.cards), self.dealer.cards[0], legal)
        if action not in legal:
            raise IllegalActionError(f"the chart chose {action}, not one of {', '.join(legal)}")
        self._take(Action(action))

    def _take(self, action: Action) -> None:
        hand = self.hands[self.active]
        stake = rulebook.stake_for(action, hand.spot.bet)
        hand.spot.seat.bankroll -= stake
        self._events.append(
            ActionTaken(hand.index, action, Chips.from_hundredths(stake), hand.seat)
        )
        if action in (Action.DOUBLE, Action.SPLIT):
            self._show(hand)
        if action is Action.HIT:
            self._deal(hand, hand.index, hand.seat)
        elif action is Action.STAND or action is Action.DECLINE:
            self.active += 1
        elif action is Action.DOUBLE:
            hand.bet += stake
            self._deal(hand, hand.index, hand.seat)
            self._close(hand)
        elif action is Action.SPLIT:
            for later in self.hands[self.active + 1 :]:
                later.index += later.seat == hand.seat
            self.hands[self.active : self.active + 1] = hand.split()
            self._events.append(HandSplit(hand.index, hand.seat))
        elif action is Action.SURRENDER:
            self._end(hand, Outcome.SURRENDER)
            self.active += 1
        else:
            self.insurance += stake
            self.active += 1

    def _close(self, hand: LiveHand) -> None:
        """The hand in play takes no more cards."""
        if hand.value > 21:
            self._show(hand)
            self._end(hand, Outcome.BUST)
        self.active += 1

    # Payouts

    def _end(self, hand: LiveHand, ending: Outcome) -> None:
        """A bust or a surrender is settled at once, unless a natural could change its cost."""
        hand.ending = ending
        rules, up = self.rules, self.dealer.points[0]
        if rulebook.natural_may_come(rules, up):
            if ending is Outcome.BUST:
                if self._lost_to_natural(hand) != hand.bet:
                    return
            elif not rulebook.surrenders_early(rules, up):
                return
        self._settle(hand, ending, hand.bet)

    def _lost_to_natural(self, hand: LiveHand) -> int:
        first_bet = hand.spot.bet if hand.holds_first_bet else 0
        return rulebook.taken_by_natural(self.rules, hand.bet, first_bet)

    def _lose_to_natural(self, hand: LiveHand) -> None:
        if self.rules.hole == "obo" and not hand.holds_first_bet:
            outcome = Outcome.PUSH
        else:
            outcome = Outcome.BUST if hand.ending is Outcome.BUST else Outcome.LOSE
        self._settle(hand, outcome, self._lost_to_natural(hand))

    def _settle(self, hand: LiveHand, outcome: Outcome, at_stake: int) -> None:
        hand.outcome, hand.net = outcome, rulebook.net_of(self.rules, outcome, at_stake)
        hand.spot.seat.bankroll += hand.bet + hand.net
        self._events.append(
            HandSettled(hand.index, outcome, Chips.from_hundredths(hand.net), hand.seat)
        )

    def _settle_insurance(self) -> None:
        if self.insurance:
            net = rulebook.net_of_insurance(self.insurance, self.dealer.is_natural)
            self.insurance_net = net
            self.player.bankroll += self.insurance + net
            self._events.append(InsuranceSettled(Chips.from_hundredths(net)))

    def _settle_side_bets(self) -> None:
        for spot, hand in enumerate(hand for hand in self.hands if hand.seat is None):
            for name, stake in self.side_stakes:
                line = side_bets.line_of(name, (*hand.cards, self.dealer.cards[0]))
                net = side_bets.net_of(name, line, stake)
                self.player.bankroll += net.hundredths
                self.side_bets += (SideBetView(spot, name, stake, line, net),)
                self._events.append(SideBetSettled(spot, name, line, net))

    # Cards

    def _deal_first_card(self, hand: LiveHand) -> None:
        """Either of its first two."""
        is_hidden = self.rules.pitch and hand.seat is not None
        hand.face_down += is_hidden
        self._deal(hand, hand.index, hand.seat, face_up=not is_hidden)

    def _show(self, hand: LiveHand) -> None:
        if hand.face_down and hand.seat is not None:
            self._events.append(HandShown(tuple(hand.cards[: hand.face_down]), hand.seat))
            hand.face_down = 0

    def _show_hole_card(self) -> None:
        self.hole_hidden = False
        self._events.append(HoleCardShown(self.dealer.cards[1]))

    def _deal(
        self, to: Holding, hand: int | None = None, seat: int | None = None, face_up: bool = True
    ) -> None:
        """`hand` and `seat` are as in `CardDealt`."""
        shoe = self.shoe
        if shoe.needs_shuffle():
            shoe.shuffle()
            self._events.append(ShoeShuffled(len(shoe), shoe.source))
        card = shoe.draw()
        to.add(card)
        self._events.append(CardDealt(hand, card if face_up else None, seat))
