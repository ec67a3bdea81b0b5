"""Quick chances for the expert, as if every card were drawn from the whole deck."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.core.blackjack.hand import Outcome, Points
from game.core.blackjack.rulebook import showdown
from game.core.tower.cards import Cards, points_of
from game.core.tower.tower_rules import TowerRules


class Endings(NamedTuple):
    """The chances of a hand that stands."""

    wins: float
    ties: float
    loses: float
    busts: float

    def share(self, laws: TowerRules) -> float:
        """Of its tally, on average."""
        return self.wins + (self.loses * laws.loss_percent + self.busts * laws.bust_percent) / 100


SURE_WIN, BUST = Endings(1, 0, 0, 0), Endings(0, 0, 0, 1)
Mix = tuple[float, ...]
"""The share of a deck that has each value, from the ace."""


@lru_cache(maxsize=16)
def mix_of(cards: Cards) -> Mix:
    points = points_of(cards)
    return tuple(points.count(value) / len(points) for value in range(1, 11))


@lru_cache(maxsize=1024)
def ends_by_total(mix: Mix, shown: Points, laws: TowerRules) -> tuple[Endings, ...]:
    """For each total that is no bust, against the dealer's cards that are shown."""
    finals, dealer, table = _dealer_finals(mix, shown, laws.dealer_stands_on), laws.dealer, []
    for mine in range(laws.highest_safe + 1):
        ends = dict.fromkeys((Outcome.WIN, Outcome.PUSH, Outcome.LOSE), 0.0)
        for theirs, chance in finals.items():
            outcome = showdown(dealer, mine, theirs)
            ends[Outcome.WIN if outcome is Outcome.PUSH and laws.ties > 0 else outcome] += chance
        table.append(Endings(ends[Outcome.WIN], ends[Outcome.PUSH], ends[Outcome.LOSE], 0))
    return tuple(table)


def ends_of(by_total: tuple[Endings, ...], value: int, cards: int, laws: TowerRules) -> Endings:
    if value > laws.highest_safe:
        return BUST
    return SURE_WIN if 0 < laws.cards_that_win <= cards else by_total[value]


def _dealer_finals(mix: Mix, shown: Points, stands_on: int) -> dict[int, float]:
    """Given no blackjack."""
    starts = {shown: 1.0}
    for _ in range(2 - len(shown)):
        starts = {(*p, n): c * share for p, c in starts.items() for n, share in enumerate(mix, 1)}
    starts = {p: chance for p, chance in starts.items() if sorted(p) != [1, 10]}
    whole = sum(starts.values()) or 1
    finals: defaultdict[int, float] = defaultdict(float)
    for points, chance in starts.items():
        for end, share in _finish(mix, stands_on, sum(points), 1 in points).items():
            finals[end] += chance * share / whole
    return finals


@lru_cache(maxsize=1024)
def _finish(mix: Mix, stands_on: int, hard: int, has_ace: bool) -> dict[int, float]:
    value = value_of(hard, has_ace)
    if value >= stands_on:
        return {min(value, 22): 1.0}
    finals: defaultdict[int, float] = defaultdict(float)
    for drawn, chance in enumerate(mix, 1):
        for end, share in _finish(mix, stands_on, hard + drawn, has_ace or drawn == 1).items():
            finals[end] += chance * share
    return finals


def value_of(hard: int, has_ace: bool) -> int:
    return hard + 10 if has_ace and hard <= 11 else hard
