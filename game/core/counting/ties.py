"""Where two plays tie, on a shoe of average make-up for each true count."""

from collections import defaultdict
from math import floor

import numpy as np

from game.core.blackjack import Action, Rules, rulebook
from game.core.blackjack.chart import Cell, value_label
from game.core.blackjack.hand import ACE, TEN, Points, total_of
from game.core.blackjack.rules import make_up
from game.core.counting.plays import FURTHEST_INDEX, INSURANCE, QUESTIONS, IndexPlay, hand_name
from game.core.counting.systems import DECK, VALUES, System
from game.core.odds.arrays import Floats
from game.core.odds.naturals import early_surrender_value, surrender_value
from game.core.odds.solver import look_up_steps, solve
from game.core.odds.splits import split_value
from game.core.odds.strategy import RESPLIT_MARGIN, TWO_CARDS, chance_of, without
from game.core.steps import Steps

_SHARE_UNSEEN = 2 / 3
"""Of the shoe, midway to a usual cut card. It is fixed, so one set of indices does for any cut."""
_Values = dict[Action, float]


def average_shoe(rules: Rules, system: System, in_view: Points, true_count: float) -> Floats:
    """The unseen cards at a true count that includes those `in_view`.

    Each value is short in proportion to its tag, which is the least-squares estimate.
    """
    left = without(in_view, np.array(make_up(rules).values))
    shares = left / left.sum()
    tags = np.array([system.tags[value] for value in VALUES])
    mean = shares @ tags
    # A deck counts to nought, so the unseen cards' tags come to minus the running count.
    tilt = (-true_count / DECK - mean) / (shares @ (tags - mean) ** 2)
    unseen: Floats = _SHARE_UNSEEN * left.sum() * shares * (1 + tilt * (tags - mean))
    return np.maximum(unseen, 0)


def insurance_play(rules: Rules, system: System) -> IndexPlay | None:
    """The share of tens is a straight line in the count, so two points fix it."""
    shoes = (average_shoe(rules, system, (ACE,), count) for count in (0, 1))
    at_nought, at_one = (float(shoe[TEN - 1] / shoe.sum()) for shoe in shoes)
    if not rules.insurance or at_one <= at_nought:
        return None
    index = floor((1 / (1 + rulebook.INSURANCE_PAYS) - at_nought) / (at_one - at_nought) + 0.5)
    play = IndexPlay(INSURANCE, value_label(ACE), index, Action.INSURE, Action.DECLINE)
    return play if abs(index) <= FURTHEST_INDEX else None


class CellOdds:
    """One cell's plays at each count, averaged over its two-card hands as the chart's are.

    A tie rounds to the first whole count whose upper edge, half a count on, is past it. So only
    those edges are ever solved, and only the few that the search asks for.
    """

    def __init__(self, rules: Rules, system: System, cell: Cell) -> None:
        self._rules, self._system, self._cell = rules, system, cell
        shoe = without((cell.up,), np.array(make_up(rules).values))
        self._hands = {cards: chance_of(cards, shoe) for cards in _hands_in(cell)}
        self._edges: dict[int, _Values] = {}

    def play_for(self, question: Action) -> Steps[IndexPlay | None]:
        """None if the answer is the same at every count, or the table never asks."""
        if question not in (yield from self._values_above(0)):
            return None
        found = []
        # A surrender can pay in the middle and at neither end, so each side is searched.
        for low, high in ((-FURTHEST_INDEX - 1, 0), (0, FURTHEST_INDEX)):
            if play := (yield from self._search(question, low, high)):
                found.append(play)
        return min(found, key=lambda play: abs(play.index), default=None)

    def _search(self, question: Action, low: int, high: int) -> Steps[IndexPlay | None]:
        """By false position: the gain is nearly a straight line, so two or three tries do."""
        while True:
            below, gain_below = _answer(question, (yield from self._values_above(low)))
            above, gain_above = _answer(question, (yield from self._values_above(high)))
            if (below is question) == (above is question):
                return None
            if high - low == 1:
                kind, row, up = self._cell
                return IndexPlay(hand_name(kind, row), value_label(up), high, above, below)
            tie = low + (high - low) * gain_below / (gain_below - gain_above)
            middle = min(max(round(tie), low + 1), high - 1)
            there, _ = _answer(question, (yield from self._values_above(middle)))
            is_past = (there is question) == (above is question)
            low, high = (low, middle) if is_past else (middle, high)

    def _values_above(self, count: int) -> Steps[_Values]:
        if count not in self._edges:
            sums: _Values = defaultdict(float)
            for cards, chance in self._hands.items():
                unseen = average_shoe(
                    self._rules, self._system, (*cards, self._cell.up), count + 0.5
                )
                values = yield from _hand_values(self._rules, cards, self._cell.up, unseen)
                for action, value in values.items():
                    sums[action] += chance * value
            self._edges[count] = dict(sums)
        return self._edges[count]


def _answer(question: Action, values: _Values) -> tuple[Action, float]:
    """The best of a play and those that are settled after it, and what that play gains."""
    settled = QUESTIONS[: QUESTIONS.index(question) + 1]
    rival = max((action for action in values if action not in settled), key=values.__getitem__)
    gain = values[question] - values[rival]
    return question if gain > 0 else rival, gain


def _hands_in(cell: Cell) -> list[Points]:
    if cell.kind == "pair":
        return [(cell.row, cell.row)]
    total = cell.row, cell.kind == "soft"
    return [cards for cards in TWO_CARDS if cards[0] != cards[1] and total_of(cards) == total]


def _hand_values(rules: Rules, cards: Points, up: int, unseen: Floats) -> Steps[_Values]:
    """Joint, as `odds/naturals.py` defines."""
    yield from look_up_steps(rules, cards, up)
    solution = solve(rules, cards, (up,), unseen)
    yield
    legal = rulebook.legal_actions(rules, rulebook.Turn(cards, up=up))
    values = {action: float(of[0]) for action, of in solution.plays().items() if action in legal}
    if Action.SPLIT in legal:
        worth_a_look = max(values.values()) - RESPLIT_MARGIN
        values[Action.SPLIT] = yield from split_value(
            rules, cards[0], up, unseen, rules.max_hands, worth_a_look
        )
    no_natural = float(solution.no_natural[0])
    if rulebook.asks_early_surrender(rules, up):
        values[Action.SURRENDER] = early_surrender_value(rules, no_natural)
    elif Action.SURRENDER in legal:
        values[Action.SURRENDER] = surrender_value(rules, up, no_natural)
    return values
