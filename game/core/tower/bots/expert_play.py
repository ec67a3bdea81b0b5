"""The expert at a table: the move that gives the best prospect of clearing it."""

from functools import lru_cache
from typing import NamedTuple

from game.core.blackjack.hand import Action, Points
from game.core.tower.bots.guesses import Endings, Mix, ends_by_total, ends_of, mix_of, value_of
from game.core.tower.cards import Cards, RunCard, points_of, total
from game.core.tower.content.climb import rules_of
from game.core.tower.content.effects import Pays
from game.core.tower.engine import rules
from game.core.tower.engine.scoring import tally, working
from game.core.tower.state import Hand, Kind, Run, View
from game.core.tower.tower_rules import TowerRules

SWAPS_LOOKED_INTO = 2
A_COIN = 0.02
"""Against 1 for clearing the table."""
A_CARD_MORE = 1.25
"""What it does to a score, beyond the card that is looked at."""
_USUAL_RANKS = ((13, 9), (12, 8), (11, 7, 3), (10, 5, 4), (14, 6, 2))
"""Five good hands, which have each rank once."""


def choose(view: View) -> str:
    if view.play.active is None:
        return "deal"
    now = _Lookahead(view)
    values: dict[str, float] = {Action.STAND: now.standing(now.hand)}
    if not rules.why_not(view, Action.HIT):
        values[Action.HIT] = now.hitting(now.hand)
    if not rules.why_not(view, Action.DOUBLE) and total(now.hand.cards).value < 19:
        values[Action.DOUBLE] = now.doubling()
    if not rules.why_not(view, Action.SPLIT):
        values[Action.SPLIT] = now.splitting()
    for mine, theirs in now.promising_swaps():
        after = _Lookahead(rules.after_swap(view, mine, theirs), now)
        value = after.standing(after.hand)
        if total(after.hand.cards).value < 21:
            value = max(value, after.hitting(after.hand))
        values[f"swap:{mine + 1}:{theirs + 1}"] = value - A_COIN * now.laws.swap_price
    return max(values, key=values.__getitem__)


class _Future(NamedTuple):
    """The hands after this one."""

    hands: int
    each: float
    """What one scores on average."""

    def prospect(self, need: float) -> float:
        """Roughly the chance that they score so much, and a little for each that is left over."""
        if need <= 0:
            return 1 + A_COIN * (self.hands + 1)
        if not self.hands:
            return 0.0
        takes = need / self.each
        chance: float = 1 / (1 + (1.1 * takes / self.hands) ** (1.4 * self.hands**0.5))
        return chance + A_COIN * max(0, self.hands - takes)


class _Lookahead:
    def __init__(self, run: Run, before_swap: "_Lookahead | None" = None) -> None:
        play = run.play
        self.run, self.laws, self.hand = run, rules_of(run), rules.active_hand(run)
        self.mix = mix_of(run.cards)
        self.by_total = ends_by_total(self.mix, points_of(play.dealer), self.laws)
        usual = _usual_hands(run.cards)
        self.usual_win = 1 + sum(self._score(hand) for hand in usual) / len(usual)
        self.future = self._future(play.hands_left)
        self.need: float
        self.draws: list[tuple[RunCard, float]]
        if before_swap:
            self.need, self.draws = before_swap.need, before_swap.draws
        else:
            # A target far out of reach would make every move look alike.
            reach = 3 * self.usual_win * (play.hands_left + 1) / 2
            self.need = play.target - play.score
            self.need = min(self.need, reach) if play.hands_left else self.need
            self.draws = _one_of_each_rank(play.pile or play.discards, play.hands_left)
        self._shares: dict[tuple[int, bool, int], float] = {}

    def standing(self, hand: Hand) -> float:
        return self._worth(self._score(hand), self._ends(hand), self.future)

    def hitting(self, hand: Hand) -> float:
        worth = 0.0
        for card, chance in self.draws:
            longer = Hand((*hand.cards, card), is_split=hand.is_split)
            ends = self._ends(longer)
            score = 0 if ends.busts and not self.laws.bust_percent else self._score(longer)
            best = self._worth(score, ends, self.future)
            if not ends.busts:
                best = max(best, self._playing_on(longer, score))
            worth += chance * best
        return worth

    def doubling(self) -> float:
        future, worth = self._future(self.future.hands - 1), 0.0
        for card, chance in self.draws:
            hand = Hand((*self.hand.cards, card), is_doubled=True, is_split=self.hand.is_split)
            ends = self._ends(hand)
            score = 0 if ends.busts and not self.laws.bust_percent else self._score(hand)
            worth += chance * self._worth(score, ends, future)
        return worth

    def splitting(self) -> float:
        """The second half is taken to gain as much as the first, over the hand that it uses."""
        half = self.hitting(Hand(self.hand.cards[:1], is_split=True))
        idle = self.future.prospect(self.need)
        spare = self._future(self.future.hands - (not self.laws.free_splits)).prospect(self.need)
        return spare + (half - idle) * (2 - min(1, half - idle))

    def promising_swaps(self) -> list[tuple[int, int]]:
        """The best for this hand at a glance, and the best for the board."""
        if rules.why_no_swaps(self.run):
            return []
        board, glances, matches = self.run.play.board, {}, {}
        for mine in range(len(self.hand.cards)):
            for theirs in range(len(board)):
                hand, left = rules.swapped(self.hand, board, mine, theirs)
                if (ends := self._ends(hand)).busts:
                    continue
                score = tally(self.run, hand, left).score
                glance = max(self._worth(score, ends, self.future), self._playing_on(hand, score))
                glances[mine, theirs], matches[mine, theirs] = glance, alike(left)
        best = sorted(glances, key=glances.__getitem__, reverse=True)
        tidiest = max(best, key=matches.__getitem__, default=None)
        is_tidier = tidiest and matches[tidiest] > alike(board) and self.future.hands
        return [
            *dict.fromkeys(best[:SWAPS_LOOKED_INTO] + ([tidiest] if tidiest and is_tidier else []))
        ]

    def _score(self, hand: Hand) -> int:
        return tally(self.run, hand, self.run.play.board).score

    def _ends(self, hand: Hand) -> Endings:
        return ends_of(self.by_total, total(hand.cards).value, len(hand.cards), self.laws)

    def _future(self, hands: int) -> _Future:
        swaps: float = self.run.play.swaps_left
        for _, effect, _ in working(self.run.charms, self.laws.sleeping_charms):
            if isinstance(effect, Pays) and effect.gives.kind is Kind.SWAPS:
                swaps += 0.4 * hands + (0.6 if self.hand.swaps else 0)
        helped = swaps / (swaps + hands + 1)
        return _Future(hands, self.usual_win * (0.45 + 0.7 * helped))

    def _worth(self, score: float, ends: Endings, future: _Future) -> float:
        need, laws, (wins, ties, loses, busts) = self.need, self.laws, ends
        if busts:
            return future.prospect(need - score * laws.bust_percent / 100)
        return (
            wins * future.prospect(need - score)
            + ties
            * future.prospect(
                need - (future.each if self.run.play.refunds < rules.MOST_REFUNDS else 0)
            )
            + loses * future.prospect(need - score * laws.loss_percent / 100)
        )

    def _playing_on(self, hand: Hand, score: int) -> float:
        """A rough worth for taking more cards, from the total alone."""
        points = points_of(hand.cards)
        wins = self._wins_by_drawing(sum(points), 1 in points, len(points))
        value = value_of(sum(points), 1 in points)
        later = max(score * A_CARD_MORE, self.usual_win) if value < 12 else score * A_CARD_MORE
        if value < self.laws.least_to_score:
            later = self.usual_win
        return self._worth(later, Endings(wins, 0, 1 - wins, 0), self.future) if wins else 0

    def _wins_by_drawing(self, hard: int, has_ace: bool, cards: int) -> float:
        key = hard, has_ace, min(cards, self.laws.cards_that_win)
        if key not in self._shares:
            self._shares[key] = _wins_by_drawing(
                self.mix, points_of(self.run.play.dealer), self.laws, *key
            )
        return self._shares[key]


@lru_cache(maxsize=8192)
def _wins_by_drawing(
    mix: Mix, shown: Points, laws: TowerRules, hard: int, has_ace: bool, cards: int
) -> float:
    if value_of(hard, has_ace) >= 21:
        return 0
    by_total = ends_by_total(mix, shown, laws)
    wins = 0.0
    cards = min(cards + 1, laws.cards_that_win)
    for drawn, chance in enumerate(mix[: laws.highest_safe - hard], 1):
        now = hard + drawn, has_ace or drawn == 1
        value = value_of(*now)
        stands = ends_of(by_total, value, cards, laws).wins if value >= laws.least_to_score else 0
        wins += chance * max(stands, _wins_by_drawing(mix, shown, laws, *now, cards))
    return wins


def alike(cards: Cards) -> int:
    """How much some cards have in common. A rank counts for more than a suit."""
    ranks, suits = [card.rank for card in cards], [card.suit for card in cards]
    return 3 * sum(map(ranks.count, ranks)) + sum(map(suits.count, suits))


@lru_cache(maxsize=16)
def _usual_hands(cards: Cards) -> list[Hand]:
    """They take their suits from all through the deck."""
    suits = sorted(card.suit for card in cards)
    return [
        Hand(tuple(RunCard(suits[(5 * rank % 13) * len(suits) // 13], rank, -1) for rank in ranks))
        for ranks in _USUAL_RANKS
    ]


def _one_of_each_rank(unseen: Cards, turn: int) -> list[tuple[RunCard, float]]:
    """Each stands for its rank, with the rank's chance."""
    by_rank: dict[int, list[RunCard]] = {}
    for card in unseen:
        by_rank.setdefault(card.rank, []).append(card)
    return [(same[(n + turn) % len(same)], len(same) / len(unseen)) for n, same in by_rank.items()]
