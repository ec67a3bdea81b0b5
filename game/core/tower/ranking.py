"""Which poker hands some cards contain. There may be many cards, and copies of one."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from game.core.tower.cards import Cards
from game.core.tower.laws import Laws


class Poker(IntEnum):
    """As `Category`, and one more."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def phrase(self) -> str:
        """As in "if you have a pair"."""
        is_bare = self.name.endswith("KIND") or self is Poker.TWO_PAIR
        return ("" if is_bare else "a ") + self.label.lower()


class Pay(NamedTuple):
    points: int
    mult: int


_FIRST_MULT = (1, 2, 3, 4, 6, 6, 8, 12, 20, 25)
PER_LEVEL = (
    *(Pay(5, 1), Pay(10, 1), Pay(15, 1), Pay(15, 2), Pay(25, 3)),
    *(Pay(15, 2), Pay(25, 2), Pay(30, 3), Pay(40, 4), Pay(40, 4)),
)
FIRST_LEVELS = (1,) * len(Poker)
_SETS = {
    Poker.HIGH_CARD: (1,),
    Poker.PAIR: (2,),
    Poker.TWO_PAIR: (2, 2),
    Poker.THREE_OF_A_KIND: (3,),
    Poker.FULL_HOUSE: (3, 2),
    Poker.FOUR_OF_A_KIND: (4,),
    Poker.FIVE_OF_A_KIND: (5,),
}
_ACE, _LOW_ACE = 14, 1


@cache
def pay(hand: Poker, level: int) -> Pay:
    """The points that it adds to a total, and its mult."""
    points, mult = PER_LEVEL[hand]
    return Pay(points * (level - 1), _FIRST_MULT[hand] + mult * (level - 1))


def contained(cards: Cards, laws: Laws) -> tuple[Poker, ...]:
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


def making(cards: Cards, hand: Poker, laws: Laws) -> Cards:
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
    if hand is Poker.FLUSH:
        return tuple(max(suits, key=len)[: laws.flush])
    pools, length = ([live], laws.straight) if hand is Poker.STRAIGHT else (suits, _longer(laws))
    for pool in pools:
        by_rank = {card.rank: card for card in pool}
        if top := _top_of_run(sum(1 << rank for rank in by_rank), length):
            ranks = range(top, top - length, -1)
            return tuple(by_rank[_ACE if rank == _LOW_ACE else rank] for rank in ranks)
    return ()


_COLOUR = (0, 1, 1, 0)


def _suit_of(suit: int, laws: Laws) -> int:
    return _COLOUR[suit] if laws.two_suits else suit


def _longer(laws: Laws) -> int:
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
) -> tuple[Poker, ...]:
    """`most` and `second` are the copies of the two commonest ranks."""
    has = {Poker.HIGH_CARD: True, Poker.STRAIGHT: straight, Poker.FLUSH: flush}
    has[Poker.STRAIGHT_FLUSH] = both
    for hand, sizes in _SETS.items():
        has.setdefault(hand, all(a >= b for a, b in zip((most, second), sizes, strict=False)))
    return tuple(hand for hand in Poker if has[hand])
