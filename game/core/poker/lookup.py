"""Fast ranking: a hand is a sum and one look-up.

A card's key has three parts: a power of five for its rank, a four-bit counter for its suit, and
one bit for itself. So a sum of keys counts the ranks and suits, and a repeated card shows as a
missing bit. The tables fill themselves from `rank_five` as hands are met.
"""

from collections.abc import Iterable
from itertools import combinations
from statistics import mode

from game.core.cards import CARD_SHIFT, SUIT_SHIFT, Card, spell
from game.core.errors import InputError, quote
from game.core.notation import Cards, as_cards, as_hands, refuse_repeats
from game.core.poker.ranking import Category, HandRank, rank_five

RANKS_MASK = (1 << SUIT_SHIFT) - 1
SUIT_MASK = (1 << 13) - 1
_FLUSHES = Category.FLUSH, Category.STRAIGHT_FLUSH
# With a head start of three, a suit's counter reaches its top bit at five cards.
_HEAD_START = 0x3333 << SUIT_SHIFT
_FLUSH_BITS = 0x8888 << SUIT_SHIFT


def ranks_in(key: int) -> list[int]:
    """The ranks that a sum of powers of five stands for."""
    ranks: list[int] = []
    for rank in range(2, 15):
        key, copies = divmod(key, 5)
        ranks += [rank] * copies
    return ranks


def order_of(hand: HandRank) -> tuple[int, tuple[int, ...]]:
    return hand.category, hand.ranks


class _Unsuited(dict[int, HandRank]):
    """The best five of five to seven cards that hold no flush, by the sum of their rank keys."""

    def __missing__(self, key: int) -> HandRank:
        ranks = ranks_in(key)
        if len(ranks) == 5:
            self[key] = rank_five(ranks, suited=False)
        else:
            self[key] = max((self[key - 5 ** (rank - 2)] for rank in set(ranks)), key=order_of)
        return self[key]


class _Suited(dict[int, HandRank]):
    """The best five of five to seven cards of one suit, by a bit for each rank."""

    def __missing__(self, bits: int) -> HandRank:
        ranks = [rank for rank in range(2, 15) if bits >> (rank - 2) & 1]
        if len(ranks) == 5:
            self[bits] = rank_five(ranks, suited=True)
        else:
            self[bits] = max((self[bits ^ 1 << (rank - 2)] for rank in ranks), key=order_of)
        return self[bits]


UNSUITED = _Unsuited()
SUITED = _Suited()
_already_ranked = UNSUITED.get  # a subclass's [] takes a slower road


def evaluate(cards: Cards) -> HandRank:
    """The strength of the best five of five to seven different cards.

    >>> evaluate("Ac 2d 3h 4s 5c") < evaluate("2c 3d 4h 5s 6c")
    True
    >>> hand = evaluate("Jd Ts 9h 8c 7c 2d 2h")
    >>> hand.name, hand.short_value
    ('Straight', [4, 11])
    """
    if type(cards) is not list and type(cards) is not tuple:
        cards = as_cards(cards)
    try:
        if len(cards) == 5:  # the common case, unrolled: no flush, and its ranks met before
            a, b, c, d, e = cards
            if not (a.suit is b.suit is c.suit is d.suit is e.suit):
                key = a._key + b._key + c._key + d._key + e._key
                known = _already_ranked(key & RANKS_MASK)
                if known is not None and (key >> CARD_SHIFT).bit_count() == 5:
                    return known
        key = _HEAD_START
        for card in cards:
            key += card._key
    except AttributeError:
        key = 0
    if not 5 <= (key >> CARD_SHIFT).bit_count() == len(cards) <= 7:
        check_hand(as_cards(cards))  # raises, naming the cause
    if flush := key & _FLUSH_BITS:
        # Seven cards cannot hold both a flush and a better hand outside its suit.
        suit = (flush.bit_length() - SUIT_SHIFT) // 4 - 1
        return SUITED[key >> (CARD_SHIFT + 13 * suit) & SUIT_MASK]
    return UNSUITED[key & RANKS_MASK]


def check_hand(cards: tuple[Card, ...], least: int = 5, most: int = 7, what: str = "hand") -> None:
    refuse_repeats(cards)
    if not least <= len(cards) <= most:
        have = {0: "no cards", 1: "1 card"}.get(len(cards), f"{len(cards)} cards")
        need = str(least) if least == most else f"{least} to {most}"
        raise InputError(f"{quote(spell(cards))}: {have}, but a {what} needs {need}")


def best_five(cards: Cards) -> tuple[Card, ...]:
    """The five cards that count, most telling first.

    >>> best_five("2d Kh 9c Ks 9d Ah 3c")
    (<Kh>, <Ks>, <9c>, <9d>, <Ah>)
    """
    cards = as_cards(cards)
    best, left = evaluate(cards), list(cards)
    if best.category in _FLUSHES:
        suit = mode(card.suit for card in cards)
        left = [card for card in cards if card.suit is suit]
    ranks: list[int] = [card.rank for card in left]
    five = []
    for rank in best.ranks:
        place = ranks.index(14 if rank == 1 else rank)
        five.append(left.pop(place))
        del ranks[place]
    return tuple(five)


def best_at_omaha(hand: tuple[Card, ...], board: tuple[Card, ...]) -> tuple[Card, ...]:
    """The best five that take exactly two cards from the hand and three from the board."""
    fives = (two + three for two in combinations(hand, 2) for three in combinations(board, 3))
    return best_five(max(fives, key=evaluate))


def winners(hands: Iterable[Cards]) -> list[int]:
    """The places of the strongest hands; several if they tie.

    >>> winners(["Ac Ad 9h 5s 2c", "As Ah Td 4s 2d"])
    [1]
    """
    strengths = [evaluate(hand) for hand in as_hands(hands)]
    best = max(strengths, default=None)
    return [place for place, strength in enumerate(strengths) if strength == best]
