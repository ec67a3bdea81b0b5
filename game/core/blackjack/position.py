"""A decision, reduced to what the odds depend on: only what the player has seen."""

from typing import NamedTuple

from game.core.blackjack.hand import Action, Total, points_of, total
from game.core.blackjack.rulebook import Turn, legal_actions
from game.core.blackjack.rules import MAX_HANDS, Rules, make_up
from game.core.blackjack.view import TableView
from game.core.cards import Card, spell
from game.core.errors import IllegalActionError, InputError, quote
from game.core.make_up import Counts, count_values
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
    spare_bets: int = _PLENTY
    """How many more bets the bankroll covers."""

    @property
    def total(self) -> Total:
        return total(self.hand)

    @property
    def turn(self) -> Turn:
        return Turn(points_of(self.hand), 1 + self.other_hands, self.spare_bets > 0)


def position_at(view: TableView) -> Position:
    if not view.legal:
        raise IllegalActionError("there is no decision to advise on: no round is open")
    return Position(
        view.rules,
        view.hand.cards,
        view.dealer_cards,
        view.legal,
        make_up(view.rules).values_without(view.seen),
        count_values(view.discards),
        len(view.hands) - 1,
        min(_PLENTY, view.bankroll.hundredths // (view.bet.hundredths or 1)),
    )


def position_of(hand: Cards, dealer: Cards, rules: Rules, seen: Cards = ()) -> Position:
    """An unsplit hand, with chips enough for anything."""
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
    unseen = make_up(rules).values_without(mine + theirs + gone)
    if not rules.open_dealer and not any(unseen):
        raise InputError("with those cards seen, none is left to be the dealer's hole card")
    legal = legal_actions(rules, Turn(points_of(mine)))
    return Position(rules, mine, theirs, legal, unseen, count_values(gone))
