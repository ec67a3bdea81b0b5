"""Quick chances for the bots, as if every card were drawn from the whole deck.

The exact ones in `engine/odds.py` take a hundred times as long. What a hand is worth is not
guessed: that comes from `engine/scoring.py`.
"""

from collections import Counter, defaultdict
from functools import cache, lru_cache

from game.core.blackjack.hand import ACE
from game.core.poker import Category
from game.core.tower.cards import Cards, RunCard, total
from game.core.tower.engine.scoring import he_draws, his_points, his_value
from game.core.tower.engine.sources import rules_of
from game.core.tower.ranking import contained, mult_at
from game.core.tower.state import Play, Run
from game.core.tower.tower_rules import TowerRules

_BUST = 23
_STANDING = tuple(range(_BUST))


class Outlook:
    """How a hand of each total fares against what he shows."""

    def __init__(self, mine: dict[int, float], ends: dict[int, float], rules: TowerRules) -> None:
        self.ties = [ends.get(his, 0) * (his <= rules.his_highest_safe) for his in _STANDING]
        self.busts = 1 - sum(self.ties)
        self.wins = [self.busts + sum(self.ties[:value]) for value in _STANDING]
        self._mine, self._limit = mine, rules.highest_safe
        self.played_on = cache(self._played_on)
        self.after_a_card = cache(self._after_a_card)

    def _played_on(
        self, hard: int, has_ace: bool, has_swap: bool, may_hit: bool
    ) -> tuple[float, float]:
        """The chances of a win and of a tie. A swap is taken to mend a total to about 19."""
        if hard > self._limit:
            return 0, 0
        value = hard + 10 if has_ace and hard + 10 <= self._limit else hard
        ways = [(self.wins[value], self.ties[value])]
        if has_swap and value >= 12:
            mended = min(19, value + 4)
            ways.append((self.wins[mended] - 0.05, self.ties[mended]))
        if may_hit and hard < 17:
            ways.append(self.after_a_card(hard, has_ace, has_swap, True))
        return max(ways, key=lambda way: way[0] + way[1] / 2)

    def _after_a_card(
        self, hard: int, has_ace: bool, has_swap: bool, may_hit: bool
    ) -> tuple[float, float]:
        wins = ties = 0.0
        for points, chance in self._mine.items():
            win, tie = self.played_on(hard + points, has_ace or points == ACE, has_swap, may_hit)
            wins, ties = wins + chance * win, ties + chance * tie
        return wins, ties


class Guesser:
    """For one deck and one set of rules."""

    def __init__(self, mine: tuple[int, ...], his: tuple[int, ...], rules: TowerRules) -> None:
        self._mine, self._his = (
            {p: n / len(x) for p, n in Counter(x).items()} for x in (mine, his)
        )
        self._stands_on = rules.dealer_stands_on
        self._ends = cache(self._work_out_ends)
        self._outlook = cache(lambda *hand: Outlook(self._mine, self._ends(*hand), rules))

    def outlook(self, play: Play) -> Outlook:
        known = [his_points(card) for card in play.showing]
        coming = tuple([his_points(card) for card in play.pile[: play.shown]])
        return self._outlook(sum(known), ACE in known, play.is_hole_down, coming)

    def _work_out_ends(
        self, hard: int, has_ace: bool, has_hole: bool, coming: tuple[int, ...]
    ) -> dict[int, float]:
        if not has_hole and not he_draws(hard, has_ace, self._stands_on):
            return {min(his_value(hard, has_ace), _BUST): 1}
        if coming and not has_hole:
            return self._ends(hard + coming[0], has_ace or coming[0] == ACE, False, coming[1:])
        ends: dict[int, float] = defaultdict(float)
        for points, chance in self._his.items():
            for end, then in self._ends(
                hard + points, has_ace or points == ACE, False, coming
            ).items():
                ends[end] += chance * then
        return ends


_guesser = lru_cache(maxsize=4)(Guesser)


def guesser_for(run: Run) -> Guesser:
    return _guesser(*_values_in(run.cards), rules_of(run))


@lru_cache(maxsize=2)
def _values_in(cards: Cards) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return tuple(sorted(card.points for card in cards)), tuple(sorted(map(his_points, cards)))


def hard_and_ace(cards: Cards) -> tuple[int, bool]:
    points = [card.points for card in cards]
    return sum(points), ACE in points


def with_top(run: Run, card: RunCard) -> Run:
    """As if that card were next. The pile need not stay whole for a guess."""
    return run._replace(play=run.play._replace(pile=(card, *run.play.pile[1:])))


_CHANCES_FROM = {
    Category.HIGH_CARD: {
        Category.PAIR: 0.5,
        Category.TWO_PAIR: 0.12,
        Category.THREE_OF_A_KIND: 0.03,
    },
    Category.PAIR: {
        Category.TWO_PAIR: 0.42,
        Category.THREE_OF_A_KIND: 0.08,
        Category.FULL_HOUSE: 0.04,
    },
    Category.TWO_PAIR: {Category.FULL_HOUSE: 0.24},
    Category.THREE_OF_A_KIND: {Category.FULL_HOUSE: 0.26, Category.FOUR_OF_A_KIND: 0.06},
}
"""About how often a hand improves on a board."""
_WANT_21 = ("abacus", "loaded-die", "compass", "keystone")
_DRAWS = {Category.FLUSH: 0.45, Category.STRAIGHT: 0.28}


def promise(run: Run, board: Cards) -> float:
    """About the mult that a hand can hope for on this board."""
    hope = _promise(rules_of(run), run.levels, board)
    if wanting := sum(held.charm in _WANT_21 for held in run.charms):
        hope *= 1 + wanting * (
            0.8 if total(board).value == 21 else 0.1 * (abs(total(board).value - 21) < 6)
        )
    return hope


@lru_cache(maxsize=256)
def _promise(table_rules: TowerRules, levels: tuple[int, ...], board: Cards) -> float:
    one_short = table_rules._replace(flush=table_rules.flush - 1, straight=table_rules.straight - 1)
    hands = contained(board, one_short)
    made = max(h for h in hands if h not in (*_DRAWS, Category.STRAIGHT_FLUSH))
    chances = _CHANCES_FROM.get(made, {}) | {
        h: chance for h, chance in _DRAWS.items() if h in hands
    }
    base = mult_at(made, levels[made])
    hope = base + sum(p * max(0, mult_at(h, levels[h]) - base) for h, p in chances.items())
    return hope + 5 * sum(card.ink == "wine" for card in board)
