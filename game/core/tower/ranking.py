"""Which poker hands some cards contain. There may be many cards, and copies of one."""

from functools import cache
from typing import NamedTuple

from game.core.poker.ranking import Category
from game.core.tower.cards import Cards
from game.core.tower.tower_rules import TowerRules


class Pay(NamedTuple):
    points: int
    mult: int


_FIRST_MULT = (1, 2, 3, 4, 6, 6, 8, 12, 20, 25)
PER_LEVEL = (
    *(Pay(5, 1), Pay(10, 1), Pay(15, 1), Pay(15, 2), Pay(25, 3)),
    *(Pay(15, 2), Pay(25, 2), Pay(30, 3), Pay(40, 4), Pay(40, 4)),
)
FIRST_LEVELS = (1,) * len(Category)
_SETS = {
    Category.HIGH_CARD: (1,),
    Category.PAIR: (2,),
    Category.TWO_PAIR: (2, 2),
    Category.THREE_OF_A_KIND: (3,),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4,),
    Category.FIVE_OF_A_KIND: (5,),
}
_ACE, _LOW_ACE = 14, 1


@cache
def pay(hand: Category, level: int) -> Pay:
    """The points that it adds to a total, and its mult."""
    points, mult = PER_LEVEL[hand]
    return Pay(points * (level - 1), _FIRST_MULT[hand] + mult * (level - 1))


def contained(cards: Cards, laws: TowerRules) -> tuple[Category, ...]:
    """Every poker hand among the cards, weakest first."""
    copies: dict[int, int] = {}
    ranks_in, size_of = [0, 0, 0, 0], [0, 0, 0, 0]
    for suit, rank, _, _ in cards:
        if suit != laws.dead_suit:
            copies[rank] = copies.get(rank, 0) + 1
            suit = _COLOUR[suit] if laws.two_suits else suit
            ranks_in[suit] |= 1 << rank
            size_of[suit] += 1
    *_, second, most = 0, 0, *sorted(copies.values())
    spades, hearts, diamonds, clubs = ranks_in
    straight = bool(_top_of_run(spades | hearts | diamonds | clubs, laws.straight))
    flush = max(size_of) >= laws.flush
    both = straight and flush and any(_top_of_run(ranks, _longer(laws)) for ranks in ranks_in)
    return _hands_with(most, second, straight, flush, both)


def making(cards: Cards, hand: Category, laws: TowerRules) -> Cards:
    """The cards that make a hand which they contain."""
    live = sorted((c for c in cards if c.suit != laws.dead_suit), key=lambda c: -c.rank)
    if hand in _SETS:
        chosen: Cards = ()
        for size in _SETS[hand]:
            groups = ([c for c in live if c.rank == top.rank] for top in live)
            group = next((g for g in groups if len(g) >= size and g[0] not in chosen), [])
            chosen += tuple(group[:size])
        return chosen
    suits = [[c for c in live if _suit_of(c.suit, laws) == suit] for suit in range(4)]
    if hand is Category.FLUSH:
        return tuple(max(suits, key=len)[: laws.flush])
    pools, length = ([live], laws.straight) if hand is Category.STRAIGHT else (suits, _longer(laws))
    for pool in pools:
        by_rank = {card.rank: card for card in pool}
        if top := _top_of_run(sum(1 << rank for rank in by_rank), length):
            ranks = range(top, top - length, -1)
            return tuple(by_rank[_ACE if rank == _LOW_ACE else rank] for rank in ranks)
    return ()


_COLOUR = (0, 1, 1, 0)


def _suit_of(suit: int, laws: TowerRules) -> int:
    return _COLOUR[suit] if laws.two_suits else suit


def _longer(laws: TowerRules) -> int:
    """A straight flush must be long enough to be both."""
    return max(laws.straight, laws.flush)


def _top_of_run(ranks: int, length: int) -> int:
    """The highest rank that ends so many in a row, among a bit for each rank; else 0."""
    ranks |= (ranks >> _ACE) << _LOW_ACE
    for _ in range(length - 1):
        ranks &= ranks << 1
    return max(0, ranks.bit_length() - 1)


@cache
def _hands_with(
    most: int, second: int, straight: bool, flush: bool, both: bool
) -> tuple[Category, ...]:
    """`most` and `second` are the copies of the two commonest ranks."""
    has = {Category.HIGH_CARD: True, Category.STRAIGHT: straight, Category.FLUSH: flush}
    has[Category.STRAIGHT_FLUSH] = both
    for hand, sizes in _SETS.items():
        has.setdefault(hand, all(a >= b for a, b in zip((most, second), sizes, strict=False)))
    return tuple(hand for hand in Category if has[hand])
