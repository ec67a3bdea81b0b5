"""A decision, reduced to what the odds depend on: only what the player has seen."""

from typing import NamedTuple

from game.core.blackjack.hand import ACE, Action, Points, Total, points_of, total
from game.core.blackjack.options import MAX_HANDS
from game.core.blackjack.rulebook import (
    EARLY_SURRENDER_ANSWERS,
    Turn,
    asks_early_surrender,
    is_natural,
    legal_actions,
    taken_by_natural,
)
from game.core.blackjack.rules import Rules, composition, others_before
from game.core.blackjack.view import TableView, hands_at_spot
from game.core.cards import Card, spell
from game.core.composition import Counts, count_values
from game.core.errors import IllegalActionError, InputError, quote
from game.core.notation import Cards, as_shoe_cards

_PLENTY = 2 * MAX_HANDS


class Position(NamedTuple):
    rules: Rules
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]
    """Face up."""
    legal: tuple[Action, ...]
    unseen: Counts
    """The hole card is among them."""
    discards: Counts
    other_hands: int = 0
    """At the same spot, after a split."""
    spare_bets: int = _PLENTY
    """How many more bets the bankroll covers."""
    waiting: tuple[Points, ...] = ()
    """The hands at other spots and seats that may yet draw."""
    holds_first_bet: bool = True
    """It is the first hand at its spot."""

    @property
    def total(self) -> Total:
        return total(self.hand)

    @property
    def turn(self) -> Turn:
        hands, up = 1 + self.other_hands, self.dealer[0].points
        return Turn(points_of(self.hand), hands, self.spare_bets > 0, up)

    @property
    def most_hands(self) -> int:
        """That splitting this hand could make."""
        return min(self.rules.max_hands - self.other_hands, 1 + self.spare_bets)

    @property
    def lost_to_natural(self) -> int:
        """The bets that a dealer's natural would take from this hand as it is."""
        return taken_by_natural(self.rules, 1, int(self.holds_first_bet))

    @property
    def is_early_surrender(self) -> bool:
        """The decision is whether to surrender before the peek."""
        return self.legal == EARLY_SURRENDER_ANSWERS

    @property
    def has_early_surrender_question(self) -> bool:
        """This hand is asked that, or has been."""
        turn = self.turn
        is_as_dealt = len(turn.points) == 2 and turn.hands == 1
        may_lose = not is_natural(self.rules, turn.points)
        return is_as_dealt and may_lose and asks_early_surrender(self.rules, turn.up)

    @property
    def plays(self) -> tuple[Action, ...]:
        """The actions to value: for early surrender, those open to a hand that declines."""
        return legal_actions(self.rules, self.turn) if self.is_early_surrender else self.legal


def position_at(view: TableView) -> Position:
    if not view.legal:
        raise IllegalActionError("there is no decision to advise on: no round is open")
    return Position(
        view.rules,
        view.hand.cards,
        view.dealer_cards,
        view.legal,
        composition(view.rules).values_without(view.seen),
        count_values(view.discards),
        hands_at_spot(view) - 1,
        min(_PLENTY, view.bankroll.hundredths // (view.bet.hundredths or 1)),
        _waiting(view),
        all(hand.spot != view.hand.spot for hand in view.hands[: view.active]),
    )


def _waiting(view: TableView) -> tuple[Points, ...]:
    if Action.DECLINE in view.legal:  # nobody has played yet
        mine = [hand for hand in view.hands if hand.spot != view.hand.spot]
        seats = view.others
    else:
        mine = [hand for hand in view.hands if hand.spot > view.hand.spot]
        seats = view.others[others_before(view.rules) :]
    hands = (hand for seat in (mine, *seats) for hand in seat)
    live = (hand for hand in hands if hand.outcome is None)
    # Cards that are face down could be aces, which draw the most.
    return tuple((ACE,) * hand.face_down + points_of(hand.cards) for hand in live)


def position_of(hand: Cards, dealer: Cards, rules: Rules, seen: Cards = ()) -> Position:
    """An unsplit hand, with chips enough for anything, once any peek is over."""
    mine, theirs, gone = as_shoe_cards(hand, dealer, seen, decks=rules.decks)
    value = total(mine).value
    as_given = [
        quote(c if isinstance(c, str) else spell(read))
        for c, read in ((hand, mine), (dealer, theirs))
    ]
    if len(mine) < 2 or value > 21:
        cause = f"that hand is bust at {value}" if value > 21 else "a hand has at least two cards"
        raise InputError(f"{as_given[0]}: {cause}")
    if len(theirs) != (2 if rules.open_dealer else 1):
        shown = "both cards" if rules.open_dealer else "one card"
        raise InputError(f"{as_given[1]}: the dealer at {rules.name} shows {shown}")
    unseen = composition(rules).values_without(mine + theirs + gone)
    if rules.hole == "peek" and not rules.open_dealer and not any(unseen):
        raise InputError("with those cards seen, none is left to be the dealer's hole card")
    legal = legal_actions(rules, Turn(points_of(mine), up=theirs[0].points))
    return Position(rules, mine, theirs, legal, unseen, count_values(gone))
