"""Why one hand beats another."""

from typing import NamedTuple

from game.core.cards import Card
from game.core.notation import Cards
from game.core.poker.lookup import best_five, evaluate
from game.core.poker.ranking import Category, HandRank
from game.core.poker.words import MAKING, making_cards, one, several


class Showdown(NamedTuple):
    winner: int | None
    """0 or 1; None for a tie."""
    reason: str
    deciding: tuple[tuple[Card, ...], ...]
    """For each hand, the cards that the reason speaks of."""


def showdown(first: Cards, second: Cards) -> Showdown:
    """
    >>> showdown("Kh Ks Qd 7c 2h", "Kd Kc Jd 7s 2c").reason
    'both have kings; the queen kicker beats the jack'
    """
    fives = best_five(first), best_five(second)
    ranks = [evaluate(five) for five in fives]
    if ranks[0] == ranks[1]:
        return Showdown(
            None, "the best five match rank for rank, and suits never break a tie", fives
        )
    winner, (low, high) = ranks.index(max(ranks)), sorted(ranks)
    if high.category != low.category:
        reason = f"{high.category.phrase} beats {low.category.phrase}"
        return Showdown(winner, reason, tuple(map(making_cards, fives)))
    place = next(place for place in range(5) if high.ranks[place] != low.ranks[place])
    deciding = tuple(
        tuple(card for card in five if card.rank == five[place].rank) for five in fives
    )
    return Showdown(
        winner, f"both have {_shared(high, place)}; {_edge(high, low, place)}", deciding
    )


def _shared(hand: HandRank, place: int) -> str:
    top = hand.ranks[0]
    if place == 0:
        return "only a high card" if hand.category is Category.HIGH_CARD else hand.category.phrase
    match hand.category:
        case Category.HIGH_CARD:
            return f"{one(top)} high"
        case Category.FLUSH:
            return f"a flush to the {one(top)}"
        case Category.TWO_PAIR if place == 4:
            return f"{several(top)} and {several(hand.ranks[2])}"
        case Category.PAIR | Category.TWO_PAIR:
            return several(top)
        case _:
            return (
                f"{'four' if hand.category is Category.FOUR_OF_A_KIND else 'three'} {several(top)}"
            )


def _edge(high: HandRank, low: HandRank, place: int) -> str:
    better, worse = high.ranks[place], low.ranks[place]
    if high.ranks.count(better) > 1:
        return f"{several(better)} beat {several(worse)}"
    if place == 0:
        return f"{one(better)} high beats {one(worse)} high"
    kicker = " kicker" if place >= MAKING.get(high.category, 5) else ""
    return f"the {one(better)}{kicker} beats the {one(worse)}"
