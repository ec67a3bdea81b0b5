"""How often each strength is dealt, found by counting ranks rather than dealing every hand."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, combinations
from math import comb

from game.core.poker.lookup import SUITED, UNSUITED, order_of
from game.core.poker.ranking import HandRank
from game.core.steps import Steps


class Census:
    def __init__(self, hands: Counter[HandRank]) -> None:
        dealt = [item for item in hands.items() if item[1]]
        dealt.sort(key=lambda item: order_of(item[0]))
        self.strengths = [hand for hand, _ in dealt]
        self._weaker = list(accumulate((count for _, count in dealt), initial=0))
        self.by_category = [0] * 9
        for hand, count in dealt:
            self.by_category[hand.category] += count

    def share_beaten(self, hand: HandRank) -> float:
        return self._weaker[bisect_left(self.strengths, hand)] / self._weaker[-1]


def census(size: int) -> Steps[Census]:
    """Count all hands as if there were no flushes, then move the flushes to where they belong."""
    unsuited: Counter[int] = Counter()
    for place, (key, ways) in enumerate(_rank_sets(size, copies=4)):
        unsuited[key] = ways
        if place % 256 == 0:
            yield
    hands: Counter[HandRank] = Counter()
    for suited in range(5, size + 1):
        others = list(_rank_sets(size - suited, copies=3))
        ways = 4 * comb(39, size - suited)
        for ranks in combinations(range(13), suited):
            key = sum(5**rank for rank in ranks)
            hands[SUITED[sum(1 << rank for rank in ranks)]] += ways
            for other_key, other_ways in others:
                unsuited[key + other_key] -= 4 * other_ways
            yield
    for place, (key, ways) in enumerate(unsuited.items()):
        hands[UNSUITED[key]] += ways
        if place % 64 == 0:
            yield
    yield
    return Census(hands)


def _rank_sets(size: int, copies: int, lowest: int = 0) -> Iterator[tuple[int, int]]:
    """Each multiset of ranks as a key, with its number of ways from `copies` suits."""
    if size == 0:
        yield 0, 1
        return
    for rank in range(lowest, 13):
        for taken in range(1, min(copies, size) + 1):
            for key, ways in _rank_sets(size - taken, copies, rank + 1):
                yield key + taken * 5**rank, ways * comb(copies, taken)
