"""Poker hands in a player's words."""

from game.core.cards import Card, Rank
from game.core.notation import Cards
from game.core.poker.lookup import best_five, evaluate
from game.core.poker.ranking import Category, HandRank

# How many of the best five make the hand; the rest are kickers.
MAKING = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}


def one(rank: int) -> str:
    return Rank(14 if rank == 1 else rank).name.lower()


def several(rank: int) -> str:
    return "sixes" if rank == 6 else one(rank) + "s"


def making_cards(cards: Cards) -> tuple[Card, ...]:
    """The cards that make the hand, without its kickers."""
    best = best_five(cards)
    return best[: MAKING.get(evaluate(best).category, 5)]


def title(hand: HandRank) -> str:
    """The category, except that a royal flush goes by its own name."""
    return "Royal flush" if hand.short_value == [8, 14] else hand.name


def describe(hand: HandRank) -> str:
    """A hand in words.

    >>> describe(evaluate("Kh Ks Jd Jc 9h"))
    'Kings and jacks, nine kicker'
    """
    first, second, third, fourth, fifth = hand.ranks
    match hand.category:
        case Category.HIGH_CARD:
            words = f"{one(first)} high, then {one(second)}"
        case Category.PAIR:
            words = f"pair of {several(first)}, {one(third)} kicker"
        case Category.TWO_PAIR:
            words = f"{several(first)} and {several(third)}, {one(fifth)} kicker"
        case Category.THREE_OF_A_KIND:
            words = f"three {several(first)}, {one(fourth)} kicker"
        case Category.FLUSH:
            words = f"{one(first)} high, all of one suit"
        case Category.FULL_HOUSE:
            words = f"{several(first)} full of {several(fourth)}"
        case Category.FOUR_OF_A_KIND:
            words = f"four {several(first)}, {one(fifth)} kicker"
        case Category.STRAIGHT:
            words = f"{one(fifth)} to {one(first)}"
        case _:
            words = f"{one(fifth)} to {one(first)}, all of one suit"
    return words.capitalize()
