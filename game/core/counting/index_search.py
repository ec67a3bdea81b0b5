"""Where two plays tie, on a shoe of average make-up for each true count."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from game.core.blackjack import Action, Rules, rulebook
from game.core.blackjack.chart import Cell, Chart, value_label
from game.core.blackjack.hand import ACE, TEN, Points, total_of
from game.core.blackjack.rules import composition
from game.core.counting.plays import INSURANCE, QUESTIONS, IndexPlay, hand_name
from game.core.counting.systems import DECK, VALUES, System
from game.core.odds.arrays import Floats
from game.core.odds.blackjack.naturals import early_surrender_value, surrender_value
from game.core.odds.blackjack.solver import solve
from game.core.odds.blackjack.splits import split_value
from game.core.odds.blackjack.strategy import RESPLIT_MARGIN, TWO_CARDS, chance_of, without
from game.core.steps import Steps

_SHARE_UNSEEN = 2 / 3
"""Of the shoe, midway to a usual cut card. It is fixed, so one set of indices does for any cut."""
_HIT_OR_STAND = (Action.HIT, Action.STAND)
_TOO_RARE = 1e-6
_Values = dict[Action, float]


def average_shoe(rules: Rules, system: System, in_view: Floats, count: int) -> Floats:
    """The unseen cards at a count that includes those `in_view`, given by value.

    Each value is short in proportion to its tag, which is the least-squares estimate.
    """
    left = np.array(composition(rules).values) - in_view
    shares = left / left.sum()
    tags = np.array([system.tags[value] for value in VALUES])
    mean = shares @ tags
    tilt = (system.tags_to_come(count, rules.decks) / DECK - mean) / (shares @ (tags - mean) ** 2)
    unseen: Floats = _SHARE_UNSEEN * left.sum() * shares * (1 + tilt * (tags - mean))
    return np.maximum(unseen, 0)


class FoundIndex(NamedTuple):
    play: IndexPlay
    gain: float
    """Of the play at or above over the other, in bets for each round dealt, at the index."""
    slope: float
    """What each count more adds to that."""
    cards: Floats
    """Of the hand and the up card, by value."""


def insurance_index(rules: Rules, system: System) -> FoundIndex | None:
    ace, counts = _by_value((ACE,)), system.index_counts(rules.decks)

    def gain(count: int) -> float:
        shoe = average_shoe(rules, system, ace, count)
        tens = float(shoe[TEN - 1] / shoe.sum())
        return _chance_of_up_card(ACE) * ((1 + rulebook.INSURANCE_PAYS) * tens - 1) / 2

    index = next((count for count in counts if gain(count - 1) <= 0 < gain(count)), None)
    if index is None or not rules.insurance:
        return None
    play = IndexPlay(INSURANCE, value_label(ACE), index, Action.INSURE, Action.DECLINE)
    return FoundIndex(play, gain(index), gain(index) - gain(index - 1), ace)


def _chance_of_up_card(up: int) -> float:
    return (4 if up == TEN else 1) / 13


class WeightedHand(NamedTuple):
    """A hand, or the average of many that have one total."""

    cards: Points
    by_value: Floats
    chance: float


def two_card_hands(rules: Rules, cell: Cell) -> list[WeightedHand]:
    shoe = without((cell.up,), np.array(composition(rules).values))
    return [
        WeightedHand(cards, _by_value(cards), chance_of(cards, shoe)) for cards in _hands_in(cell)
    ]


def hands_that_arise(rules: Rules, chart: Chart, cell: Cell) -> list[WeightedHand]:
    """Every hand of a total that must hit or stand, as often as the chart's play comes to it.

    They are given as one average hand, since a play's gain is all but linear in the cards gone.
    """
    reached = _reached_by_the_chart(rules, chart, cell.up)
    hands = {c: p for c, p in reached.items() if total_of(c) == (cell.row, cell.kind == "soft")}
    if not hands:
        return two_card_hands(rules, cell)
    average = np.average([*map(_by_value, hands)], axis=0, weights=[*hands.values()])
    return [WeightedHand(max(hands, key=len), average, sum(hands.values()))]


def _reached_by_the_chart(rules: Rules, chart: Chart, up: int) -> dict[Points, float]:
    shoe = without((up,), np.array(composition(rules).values))
    left, size = shoe.tolist(), int(shoe.sum())
    reached: dict[Points, float] = {}
    hands: dict[Points, float] = {cards: chance_of(cards, shoe) for cards in TWO_CARDS}
    while hands:
        longer: dict[Points, float] = defaultdict(float)
        for cards, chance in hands.items():
            value, soft = total_of(cards)
            is_pair = len(cards) == 2 and cards[0] == cards[1]
            cell = (
                Cell("pair", cards[0], up)
                if is_pair
                else Cell("soft" if soft else "hard", value, up)
            )
            play = next(a for a in chart.ranked(cell) if len(cards) == 2 or a in _HIT_OR_STAND)
            if play not in (Action.SPLIT, Action.SURRENDER):
                reached[cards] = chance
            for card in range(1, min(TEN, 21 - sum(cards)) + 1) if play is Action.HIT else ():
                share = (left[card - 1] - cards.count(card)) / (size - len(cards))
                longer[tuple(sorted((*cards, card)))] += chance * share
        hands = {cards: chance for cards, chance in longer.items() if chance > _TOO_RARE}
    return reached


def _by_value(cards: Points) -> Floats:
    return np.bincount(cards, minlength=TEN + 1)[1:].astype(float)


class CellOdds:
    """One cell's plays at each count, averaged over the `hands`.

    An index is the first count at which, on average, the play has changed. Only the few counts
    that the search asks for are ever solved.
    """

    def __init__(self, rules: Rules, system: System, cell: Cell, hands: list[WeightedHand]) -> None:
        self._rules, self._system, self._cell, self._hands = rules, system, cell, hands
        self._solved: dict[int, _Values] = {}

    def index_for(self, question: Action) -> Steps[FoundIndex | None]:
        """None if the answer is the same at every count, or the table never asks."""
        decks, found = self._rules.decks, []
        counts, middle = self._system.index_counts(decks), self._system.count_like(0, decks)
        if question not in (yield from self._values_at(middle)):
            return None
        # A surrender can pay in the middle and at neither end, so each side is searched.
        for low, high in ((counts[0] - 1, middle), (middle, counts[-1])):
            if index := (yield from self._search(question, low, high)):
                found.append(index)
        return min(found, key=lambda index: abs(index.play.index - middle), default=None)

    def _search(self, question: Action, low: int, high: int) -> Steps[FoundIndex | None]:
        """By false position: the gain is nearly a straight line, so two or three tries do."""
        while True:
            below, gain_below = _answer(question, (yield from self._values_at(low)))
            above, gain_above = _answer(question, (yield from self._values_at(high)))
            if (below is question) == (above is question):
                return None
            if high - low == 1:
                kind, row, up = self._cell
                play = IndexPlay(hand_name(kind, row), value_label(up), high, above, below)
                scale = _chance_of_up_card(up) * (1 if above is question else -1)
                _, hands, chances = zip(*self._hands, strict=True)
                cards = np.average(hands, axis=0, weights=chances) + _by_value((up,))
                return FoundIndex(
                    play, scale * gain_above, scale * (gain_above - gain_below), cards
                )
            tie = low + (high - low) * gain_below / (gain_below - gain_above)
            middle = min(max(round(tie), low + 1), high - 1)
            there, _ = _answer(question, (yield from self._values_at(middle)))
            is_past = (there is question) == (above is question)
            low, high = (low, middle) if is_past else (middle, high)

    def _values_at(self, count: int) -> Steps[_Values]:
        if count not in self._solved:
            sums: _Values = defaultdict(float)
            for cards, by_value, chance in self._hands:
                in_view = by_value + _by_value((self._cell.up,))
                unseen = average_shoe(self._rules, self._system, in_view, count)
                values = yield from _hand_values(self._rules, cards, self._cell.up, unseen)
                for action, value in values.items():
                    sums[action] += chance * value
            self._solved[count] = dict(sums)
        return self._solved[count]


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
