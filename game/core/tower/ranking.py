"""Which poker hands some cards contain. There may be many cards, and copies of one."""

from functools import cache, lru_cache

from game.core.poker.ranking import Category
from game.core.tower.cards import PICTURES, Cards
from game.core.tower.tower_rules import TowerRules

FIRST_MULT = (2, 3, 5, 8, 14, 14, 18, 30, 50, 60)
PER_LEVEL = (1, 1, 2, 4, 7, 7, 9, 12, 20, 20)
BIG = Category.STRAIGHT
"""The least hand that cashes the board, wins a tie and halves a loss."""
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


def mult_at(hand: Category, level: int) -> int:
    return FIRST_MULT[hand] + PER_LEVEL[hand] * (level - 1)


@lru_cache(maxsize=1024)
def mult_of(hands: tuple[Category, ...], levels: tuple[int, ...]) -> int:
    """The best of them, so that a hand never pays less than a studied one that it contains."""
    return max(mult_at(hand, levels[hand]) for hand in hands)


@lru_cache(maxsize=512)
def contained(cards: Cards, rules: TowerRules) -> tuple[Category, ...]:
    """Every poker hand among the cards, weakest first."""
    copies: dict[int, int] = {}
    ranks_in, size_of = [0, 0, 0, 0], [0, 0, 0, 0]
    for suit, rank, _, _ in cards:
        if suit != rules.dead_suit:
            kind = kind_of(rank, rules)
            copies[kind] = copies.get(kind, 0) + 1
            suit = _COLOUR[suit] if rules.two_suits else suit
            ranks_in[suit] |= 1 << rank
            size_of[suit] += 1
    *_, second, most = 0, 0, *sorted(copies.values())
    spades, hearts, diamonds, clubs = ranks_in
    straight = bool(_run_in(spades | hearts | diamonds | clubs, rules.straight, rules.gaps))
    flush = max(size_of) >= rules.flush
    both = straight and flush and any(_run_in(r, _longer(rules), rules.gaps) for r in ranks_in)
    return _hands_with(most, second, straight, flush, both)


def making(cards: Cards, hand: Category, rules: TowerRules) -> Cards:
    """The cards that make a hand which they contain."""
    live = sorted((c for c in cards if c.suit != rules.dead_suit), key=lambda c: -c.rank)
    if hand in _SETS:
        chosen: Cards = ()
        for size in _SETS[hand]:
            kinds = (kind_of(top.rank, rules) for top in live)
            groups = ([c for c in live if kind_of(c.rank, rules) == kind] for kind in kinds)
            group = next((g for g in groups if len(g) >= size and g[0] not in chosen), [])
            chosen += tuple(group[:size])
        return chosen
    suits = [[c for c in live if _suit_of(c.suit, rules) == suit] for suit in range(4)]
    if hand is Category.FLUSH:
        return tuple(max(suits, key=len)[: rules.flush])
    pools, length = (
        ([live], rules.straight) if hand is Category.STRAIGHT else (suits, _longer(rules))
    )
    for pool in pools:
        by_rank = {card.rank: card for card in pool}
        if ranks := _run_in(sum(1 << rank for rank in by_rank), length, rules.gaps):
            return tuple(by_rank[_ACE if rank == _LOW_ACE else rank] for rank in ranks)
    return ()


def longest_run(cards: Cards) -> int:
    """Of ranks in a row."""
    ranks = sum({1 << card.rank for card in cards})
    return next(length for length in range(len(cards) + 1) if not _run_in(ranks, length + 1, 0))


_COLOUR = (0, 1, 1, 0)


def _suit_of(suit: int, rules: TowerRules) -> int:
    return _COLOUR[suit] if rules.two_suits else suit


def kind_of(rank: int, rules: TowerRules) -> int:
    return PICTURES[0] if rules.pictures_match and rank in PICTURES else rank


def _longer(rules: TowerRules) -> int:
    """A straight flush must be long enough to be both."""
    return max(rules.straight, rules.flush)


@lru_cache(maxsize=4096)
def _run_in(ranks: int, length: int, gaps: int) -> tuple[int, ...]:
    """The highest straight among a bit for each rank, from its top down; else nothing."""
    ranks |= (ranks >> _ACE) << _LOW_ACE
    held = [rank for rank in range(_ACE, 0, -1) if ranks >> rank & 1]
    runs = (held[top : top + length] for top in range(len(held) - length + 1))
    return next((tuple(run) for run in runs if run[0] - run[-1] < length + gaps), ())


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
