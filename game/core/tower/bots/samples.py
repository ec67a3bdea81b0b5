"""Imagined hands from a deck, on which the expert tries out what the shop sells."""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import NamedTuple

from game.core.tower.bots.guesses import value_of
from game.core.tower.cards import Cards, RunCard, total
from game.core.tower.state import Hand

DEALS = 48
AIMS = ("rank", "suit")
"""What earlier swaps may have gathered on the board."""
_MOST_IDS = 256


class SampleHand(NamedTuple):
    hand: Hand
    board: Cards
    up: int
    """The value of the dealer's card."""


@lru_cache(maxsize=16)
def samples(cards: Cards, board_size: int, aim: str, salt: str) -> list[SampleHand]:
    """Each deal played without a swap; then each with one to mend it; then to make room."""
    ways: tuple[list[SampleHand], ...] = [], [], []
    feature = attrgetter(aim)
    for deal, order in enumerate(_orders(salt)):
        pile = sorted(cards, key=lambda card: order[card.id % _MOST_IDS])
        up, board = pile.pop().points, [pile.pop() for _ in range(board_size)]
        for _ in range(deal % 8):
            _gather(board, pile.pop(), feature)
        for found, swap in zip(ways, (None, _mend, _make_room), strict=True):
            hand, left = _played(pile, board[:], 13 if 2 <= up <= 6 else 17, swap)
            is_split = deal % 8 == 3
            found.append(SampleHand(Hand(hand, is_split=is_split, swaps=bool(swap)), left, up))
    return [sample for found in ways for sample in found]


@lru_cache(maxsize=4)
def _orders(salt: str) -> list[list[float]]:
    """A card keeps its place when others change, so that two decks compare fairly."""
    random = Random(salt).random
    return [[random() for _ in range(_MOST_IDS)] for _ in range(DEALS)]


def _gather(board: list[RunCard], card: RunCard, feature: Callable[[RunCard], int]) -> None:
    """The card takes the place of the loneliest, if it would have more company."""
    has = [feature(each) for each in board]
    loneliest = min(has, key=lambda each: (has.count(each), each == feature(card)))
    if loneliest != feature(card) and has.count(feature(card)) >= has.count(loneliest):
        board[has.index(loneliest)] = card


Swap = Callable[[list[RunCard], list[RunCard]], tuple[int, int] | None]


def _played(
    pile: list[RunCard], board: list[RunCard], stands_on: int, swap: Swap | None
) -> tuple[Cards, Cards]:
    hand = pile[:2]
    for card in pile[2:]:
        if swap and 12 <= total(tuple(hand)).value < 21 and (places := swap(hand, board)):
            mine, theirs = places
            hand[mine], board[theirs], swap = board[theirs], hand[mine], None
        value, soft = total(tuple(hand))
        if value >= (18 if soft else stands_on):
            break
        hand.append(card)
    return tuple(hand), tuple(board)


def _mend(hand: list[RunCard], board: list[RunCard]) -> tuple[int, int] | None:
    """The swap to the best total, if that is a good one."""
    points, theirs = [card.points for card in hand], [card.points for card in board]
    hard, aces = sum(points), points.count(1)
    best, places = max(18, value_of(hard, aces > 0)), None
    for a, out in enumerate(points):
        for b, back in enumerate(theirs):
            if best < (value := value_of(hard - out + back, back == 1 or aces > (out == 1))) <= 21:
                best, places = value, (a, b)
    return places


def _make_room(hand: list[RunCard], board: list[RunCard]) -> tuple[int, int] | None:
    mine, theirs = [card.points for card in hand], [card.points for card in board]
    is_roomy = sum(mine) - max(mine) + min(theirs) <= 12 < sum(mine) + 1
    return (mine.index(max(mine)), theirs.index(min(theirs))) if is_roomy else None
