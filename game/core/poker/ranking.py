"""The definition of how poker hands rank. Everything faster is built from `rank_five`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum


class Category(IntEnum):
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
    """Only in the Tower, whose deck can have copies of a card."""

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def phrase(self) -> str:
        """As in "if you have a pair"."""
        is_bare = self.name.endswith("KIND") or self in (Category.HIGH_CARD, Category.TWO_PAIR)
        return ("" if is_bare else "a ") + self.label.lower()


ONE_DECK = tuple(Category)[:-1]
"""The hands that 52 different cards can make."""


@dataclass(frozen=True, slots=True, order=True)
class HandRank:
    """The strength of a hand: stronger is greater, and equal hands tie."""

    category: Category
    ranks: tuple[int, ...]
    """The five ranks, most telling first: those that make the hand, then the kickers."""

    @property
    def high_card(self) -> int:
        return max(self.ranks)

    @property
    def short_value(self) -> list[int]:
        """`[value, high card]`, for showing: it is too coarse to compare hands by."""
        return [int(self.category), self.high_card]

    @property
    def name(self) -> str:
        return self.category.label


_BY_SHAPE = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
}


def rank_five(ranks: Sequence[int], suited: bool) -> HandRank:
    """Rank five cards, given their ranks (2 to 14) and whether they are all of one suit."""
    telling = tuple(sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True))
    shape = tuple(ranks.count(rank) for rank in dict.fromkeys(telling))
    if shape in _BY_SHAPE:
        return HandRank(_BY_SHAPE[shape], telling)
    if telling == (14, 5, 4, 3, 2):
        telling = (5, 4, 3, 2, 1)
    if telling[0] - telling[4] == 4:
        return HandRank(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, telling)
    return HandRank(Category.FLUSH if suited else Category.HIGH_CARD, telling)
