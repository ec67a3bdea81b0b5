"""One round, phase by phase, from the deal to the last payout. The rulebook decides each step."""

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import Protocol

from game.core.blackjack import interned, rulebook, side_bets
from game.core.blackjack.events import (
    DealerPeeked,
    Event,
    HandSplit,
    InsuranceSettled,
    RoundFinished,
    RoundStarted,
    ShoeShuffled,
    SideBetSettled,
)
from game.core.blackjack.hand import Action, Outcome, Points
from game.core.blackjack.rules import Rules
from game.core.blackjack.seating import Hand, Holding, Seat, Spot, spots_in_order
from game.core.blackjack.view import SideBetView
from game.core.cards import Card, place_in_deck
from game.core.chips import Chips
from game.core.errors import IllegalActionError
from game.core.shoe import Shoe


class Strategy(Protocol):
    """How the other players decide. A `Chart` is one."""

    def play(self, hand: Sequence[Card], up: Card, legal: Collection[Action], /) -> Action: ...


@lru_cache(maxsize=4096)
def _legal(rules: Rules, points: Points, hands: int, covers: bool, up: int) -> tuple[Action, ...]:
    """Making a `Turn` takes longer than remembering its answer."""
    return rulebook.legal_actions(rules, rulebook.Turn(points, hands, covers, up))


class Phase(IntEnum):
    DEAL = auto()
    EARLY_SURRENDER = auto()
    INSURANCE = auto()
    PEEK = auto()
    PLAY = auto()
    DEALER = auto()
    PAY = auto()
    OVER = auto()


# Python 3.11 is slow to find an enum's member by name.
_DEAL, _EARLY_SURRENDER, _INSURANCE, _PEEK, _PLAY, _DEALER, _PAY, _OVER = Phase
_HIT, _STAND, _BUST = Action.HIT, Action.STAND, Outcome.BUST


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
        self.player = player = Seat(bankroll)
        self.bet = bet
        self.side_stakes = side_stakes
        self.side_bets: tuple[SideBetView, ...] = ()
        self.phase = _DEAL
        if rules.spots + rules.others == 1:  # as most rounds are, and this way is quicker
            self.hands = [Hand(Spot(player, bet))]
        else:
            self.hands = list(map(Hand, spots_in_order(rules, player, bet)))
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
        if self.side_stakes:
            self._events.append(RoundStarted(Chips.from_hundredths(self.bet), self.side_stakes))
        else:
            self._events.append(interned.of_chips(RoundStarted, self.bet))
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
        while not self.legal and self.phase is not _OVER:
            self.phase = _PHASES[self.phase](self)
        return self._events

    # The phases

    def _deal_two_each(self) -> Phase:
        rules, hands, dealer = self.rules, self.hands, self.dealer
        for hand in hands:
            self._deal(hand, hand.index, hand.seat)
        self._deal(dealer)
        for hand in hands:
            self._deal(hand, hand.index, hand.seat)
            if hand.value == 21:
                hand.is_natural = rulebook.is_natural(rules, hand.points)
        if rules.hole == "peek":
            self.hole_hidden = not rules.open_dealer
            self._deal(dealer, face_up=rules.open_dealer)
        if self.side_stakes:
            self._settle_side_bets()
        if dealer.points[0] not in rulebook.NATURAL_PARTNER:
            return _PLAY
        return (
            _EARLY_SURRENDER
            if rulebook.asks_early_surrender(rules, dealer.points[0])
            else _INSURANCE
        )

    def _offer_early_surrender(self) -> Phase:
        for hand in self.hands[self.active :]:
            if not hand.is_natural:
                self._ask(hand, rulebook.EARLY_SURRENDER_ANSWERS)
                return _EARLY_SURRENDER
            self.active += 1
        self.active = 0
        return _INSURANCE

    def _offer_insurance(self) -> Phase:
        if rulebook.offers_insurance(self.rules, self.dealer.points[0]):
            covered = self.player.bankroll >= rulebook.stake_for(Action.INSURE, self.bet)
            for hand in self.hands[self.active :]:
                if covered and hand.seat is None and not hand.ending:
                    self._ask(hand, rulebook.INSURANCE_ANSWERS)
                    return _INSURANCE
                self.active += 1
            self.active = 0
        return _PEEK if self.hole_hidden else _PLAY

    def _peek(self) -> Phase:
        dealer = self.dealer
        self._events.append(DealerPeeked())
        dealer.is_natural = rulebook.is_natural(self.rules, dealer.points)
        if dealer.is_natural:
            self._show_hole_card()
        self._settle_insurance()
        return _PAY if dealer.is_natural else _PLAY

    def _play_hands(self) -> Phase:
        rules = self.rules
        # Left out where it cannot matter, so that the cache of legal actions stays small.
        up = 0 if rules.early_surrender == "none" else self.dealer.points[0]
        while self.active < len(self.hands):
            hand = self.hands[self.active]
            if len(hand.cards) == 1:  # half of a split gets its second card when its turn comes
                self._deal(hand, hand.index, hand.seat)
            if hand.value <= 21 and not hand.ending:
                spot = hand.spot
                covers_a_bet = spot.seat.bankroll >= spot.bet
                if len(legal := _legal(rules, hand.points, spot.hands, covers_a_bet, up)) > 1:
                    self._ask(hand, legal)
                    return _PLAY
            self._close(hand)
        return _DEALER

    def _play_dealer(self) -> Phase:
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
        return _PAY

    def _pay(self) -> Phase:
        dealer, plays = self.dealer, self._dealer_plays
        for hand in self.hands:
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
        self._events.append(interned.of_chips(RoundFinished, self.player.net))
        return _OVER

    # Decisions

    def _ask(self, hand: Hand, legal: tuple[Action, ...]) -> None:
        """The round waits for the player. The others answer at once."""
        if hand.seat is None or self._chart is None:
            self.legal = legal
            self._events.append(interned.decision_offered(hand.index, legal))
            return
        action = self._chart.play(tuple(hand.cards), self.dealer.cards[0], legal)
        if action not in legal:
            raise IllegalActionError(f"the chart chose {action}, not one of {', '.join(legal)}")
        self._take(Action(action))

    def _take(self, action: Action) -> None:
        hand = self.hands[self.active]
        stake = rulebook.stake_for(action, hand.spot.bet)
        hand.spot.seat.bankroll -= stake
        self._events.append(interned.action_taken(hand.index, action, stake, hand.seat))
        if action is _HIT:
            self._deal(hand, hand.index, hand.seat)
        elif action is _STAND or action is Action.DECLINE:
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

    def _close(self, hand: Hand) -> None:
        """The hand in play takes no more cards."""
        if hand.value > 21:
            self._end(hand, _BUST)
        self.active += 1

    # Payouts

    def _end(self, hand: Hand, ending: Outcome) -> None:
        """A bust or a surrender is settled at once, unless a natural could change its cost."""
        hand.ending = ending
        rules, up = self.rules, self.dealer.points[0]
        if rulebook.natural_may_come(rules, up):
            if ending is _BUST:
                if self._lost_to_natural(hand) != hand.bet:
                    return
            elif not rulebook.surrenders_early(rules, up):
                return
        self._settle(hand, ending, hand.bet)

    def _lost_to_natural(self, hand: Hand) -> int:
        first_bet = hand.spot.bet if hand.holds_first_bet else 0
        return rulebook.taken_by_natural(self.rules, hand.bet, first_bet)

    def _lose_to_natural(self, hand: Hand) -> None:
        if self.rules.hole == "obo" and not hand.holds_first_bet:
            outcome = Outcome.PUSH
        else:
            outcome = _BUST if hand.ending is _BUST else Outcome.LOSE
        self._settle(hand, outcome, self._lost_to_natural(hand))

    def _settle(self, hand: Hand, outcome: Outcome, at_stake: int) -> None:
        hand.outcome, hand.net = outcome, rulebook.net_of(self.rules, outcome, at_stake)
        hand.spot.seat.bankroll += hand.bet + hand.net
        self._events.append(interned.hand_settled(hand.index, outcome, hand.net, hand.seat))

    def _settle_insurance(self) -> None:
        if self.insurance:
            net = rulebook.net_of_insurance(self.insurance, self.dealer.is_natural)
            self.insurance_net = net
            self.player.bankroll += self.insurance + net
            self._events.append(interned.of_chips(InsuranceSettled, net))

    def _settle_side_bets(self) -> None:
        for spot, hand in enumerate(hand for hand in self.hands if hand.seat is None):
            for name, stake in self.side_stakes:
                line = side_bets.line_of(name, (*hand.cards, self.dealer.cards[0]))
                net = side_bets.net_of(name, line, stake)
                self.player.bankroll += net.hundredths
                self.side_bets += (SideBetView(spot, name, stake, line, net),)
                self._events.append(SideBetSettled(spot, name, line, net))

    # Cards

    def _show_hole_card(self) -> None:
        self.hole_hidden = False
        self._events.append(interned.hole_card_shown(place_in_deck(self.dealer.cards[1])))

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
        self._events.append(
            interned.card_dealt(hand, place_in_deck(card) if face_up else None, seat)
        )


_PHASES: dict[Phase, Callable[[Round], Phase]] = {
    _DEAL: Round._deal_two_each,
    _EARLY_SURRENDER: Round._offer_early_surrender,
    _INSURANCE: Round._offer_insurance,
    _PEEK: Round._peek,
    _PLAY: Round._play_hands,
    _DEALER: Round._play_dealer,
    _PAY: Round._pay,
}
