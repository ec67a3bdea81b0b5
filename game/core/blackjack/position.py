"""A decision, reduced to what the odds depend on: only what the player has seen."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.blackjack.hand import Action, Total, total
from game.core.blackjack.rules import MAX_HANDS, Rules, actions_of
from game.core.blackjack.view import TableView
from game.core.cards import Card, spell
from game.core.errors import IllegalActionError, InputError, quote
from game.core.notation import Cards, as_shoe_cards

Counts = tuple[int, ...]
"""How many cards there are of each value: aces first, ten-value cards last."""

_PLENTY = 2 * MAX_HANDS


def count_values(cards: Iterable[Card]) -> Counts:
    counts = [0] * 10
    for card in cards:
        counts[card.points - 1] += 1
    return tuple(counts)


def unseen_in(decks: int, seen: Iterable[Card]) -> Counts:
    whole = [4 * decks] * 9 + [16 * decks]
    return tuple(max(0, have - gone) for have, gone in zip(whole, count_values(seen), strict=True))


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


def position_at(view: TableView) -> Position:
    if not view.legal:
        raise IllegalActionError("there is no decision to advise on: no round is open")
    return Position(
        view.rules,
        view.hand.cards,
        view.dealer_cards,
        view.legal,
        unseen_in(view.rules.decks, view.seen),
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
    if len(theirs) != 1 + rules.open_dealer:
        shown = "both cards" if rules.open_dealer else "one card"
        raise InputError(f"{as_given[1]}: the dealer at {rules.name} shows {shown}")
    is_pair = mine[0].points == mine[1].points
    legal = tuple(action for action in actions_of(rules) if is_pair or action is not Action.SPLIT)
    if value == 21 and not rules.open_dealer:
        legal = (Action.STAND,)
    elif len(mine) > 2:
        legal = (Action.HIT, Action.STAND)
    unseen = unseen_in(rules.decks, mine + theirs + gone)
    if not rules.open_dealer:
        _check_hole_card(theirs[0], unseen)
    return Position(rules, mine, theirs, legal, unseen, count_values(gone))


def _check_hole_card(up_card: Card, unseen: Counts) -> None:
    if not any(unseen):
        raise InputError("with those cards seen, none is left to be the dealer's hole card")
    if sum(unseen) == {1: unseen[9], 10: unseen[0]}.get(up_card.points):
        raise InputError("with those cards seen, the dealer is sure to have a blackjack")
