"""Whether players who want the same cards can all be dealt a hand. Hands are bit masks."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain


def can_be_dealt(ranges: Sequence[Sequence[int]]) -> bool:
    """A full search, which turns back wherever some players have too little room between them."""
    if _first_come_first_served(ranges):
        return True
    demand = Counter(chain.from_iterable(map(_cards, chain(*ranges))))
    dead_ends: set[tuple[tuple[int, ...], ...]] = set()

    def search(waiting: list[tuple[int, ...]]) -> bool:
        if _first_come_first_served(waiting):
            return True
        tightest_first = tuple(sorted(waiting, key=lambda hands: (room_in(set(hands)), len(hands))))
        if tightest_first in dead_ends or _is_crowded(tightest_first):
            return False
        dead_ends.add(tightest_first)
        first, *rest = tightest_first
        return any(
            search([tuple(other for other in hands if not other & hand) for hands in rest])
            for hand in first
        )

    def least_wanted_first(hands: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(hands, key=lambda hand: sum(demand[card] for card in _cards(hand))))

    return search(list(map(least_wanted_first, ranges)))


def room_in(hands: set[int]) -> int:
    """No more than this many of the hands can be out at once: the Tutte-Berge bound.

    Set some cards aside. Each serves one hand at most, and the other hands need two cards from
    one of the groups that are left.
    """
    partners: dict[int, int] = {}
    for hand in hands:
        one, other = _cards(hand)
        partners[one] = partners.get(one, 0) | other
        partners[other] = partners.get(other, 0) | one
    cards, set_aside = sum(partners), 0
    room = _pairs_in_groups(partners)
    while set_aside < room and partners:
        cards ^= max(partners, key=lambda card: partners[card].bit_count())
        partners = {c: rest & cards for c, rest in partners.items() if c & cards and rest & cards}
        set_aside += 1
        room = min(room, set_aside + _pairs_in_groups(partners))
    return room


def _pairs_in_groups(partners: dict[int, int]) -> int:
    """A group is all the cards that hands link together."""
    groups: list[int] = []
    for card, rest in partners.items():
        joined = card | rest
        for group in [group for group in groups if group & joined]:
            groups.remove(group)
            joined |= group
        groups.append(joined)
    return sum(group.bit_count() // 2 for group in groups)


def _is_crowded(ranges: Sequence[Sequence[int]]) -> bool:
    return any(room_in(set(chain(*ranges[:count]))) < count for count in range(1, len(ranges) + 1))


def _first_come_first_served(ranges: Sequence[Sequence[int]]) -> bool:
    taken = 0
    for hands in sorted(ranges, key=len):
        free = next((hand for hand in hands if not hand & taken), None)
        if free is None:
            return False
        taken |= free
    return True


def _cards(hand: int) -> tuple[int, int]:
    lower = hand & -hand
    return lower, hand ^ lower
