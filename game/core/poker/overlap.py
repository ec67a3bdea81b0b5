"""Whether players who want the same cards can all be dealt a hand. Hands are bit masks."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import chain
from operator import or_

_PATIENCE = 60_000  # hands to look at: the search is exponential at worst, and frames wait for it


def can_be_dealt(ranges: Sequence[Sequence[int]]) -> bool | None:
    """None if the search gave up."""
    if _first_come_first_served(ranges):
        return True
    demand = Counter(chain.from_iterable(map(_cards, chain(*ranges))))
    dead_ends: set[tuple[int, tuple[int, ...]]] = set()
    patience = _PATIENCE

    def search(waiting: dict[int, list[int]], taken: int) -> bool | None:
        nonlocal patience
        if not waiting:
            return True
        if (taken, tuple(waiting)) in dead_ends:
            return False
        patience -= sum(map(len, waiting.values()))
        if patience < 0:
            return None
        seats = sorted(waiting, key=lambda seat: len(waiting[seat]))
        if waiting[seats[0]] and room_in(set(chain(*waiting.values()))) >= len(waiting):
            for hand in waiting[seats[0]]:
                rest = {
                    seat: [other for other in hands if not other & hand]
                    for seat, hands in waiting.items()
                    if seat != seats[0]
                }
                if (found := search(rest, taken | hand)) is not False:
                    return found
        dead_ends.add((taken, tuple(waiting)))
        return False

    tightest_first = sorted(ranges, key=lambda hands: room_in(set(hands)))
    for count in range(2, len(ranges) + 1):
        if room_in(set(chain(*tightest_first[:count]))) < count:
            return False
    least_wanted_first = (
        sorted(hands, key=lambda hand: sum(demand[card] for card in _cards(hand)))
        for hands in ranges
    )
    return search(dict(enumerate(least_wanted_first)), 0)


def room_in(hands: set[int]) -> int:
    """No more than this many of the hands can be out at once."""
    partners: dict[int, int] = {}
    for hand in hands:
        one, other = _cards(hand)
        partners[one] = partners.get(one, 0) | other
        partners[other] = partners.get(other, 0) | one
    # Each hand needs two cards, and also one of any set of cards that touches every hand.
    cards = reduce(or_, partners, 0)
    room, touching = cards.bit_count() // 2, 0
    while partners := {card: rest & cards for card, rest in partners.items() if rest & cards}:
        busiest = max(partners, key=lambda card: partners[card].bit_count())
        del partners[busiest]
        cards ^= busiest
        touching += 1
    return min(room, touching)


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
