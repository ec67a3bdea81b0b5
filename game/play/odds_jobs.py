"""The slow questions that sessions put to the worker. Answers that never change are kept."""

import threading
from collections.abc import Callable, Collection, Hashable, Mapping
from typing import Any, NamedTuple, TypeVar

from game.core.blackjack import Action, Rules
from game.core.blackjack.chart import UP_CARDS, Chart
from game.core.blackjack.hand import points_of
from game.core.blackjack.position import Position
from game.core.blackjack.rulebook import PLAYS
from game.core.blackjack.rules import alone, as_played
from game.core.counting.index_search import FoundIndex
from game.core.counting.indices import (
    every_index_steps,
    playbook_for_hand,
    playbook_steps,
    removal_steps,
)
from game.core.counting.plays import Indices, Playbook
from game.core.counting.systems import System
from game.core.notation import Cards, as_blackjack_cards
from game.core.odds.blackjack.advice import Advice
from game.core.odds.blackjack.decision import odds_steps
from game.core.odds.blackjack.strategy import chart_steps, edge_steps
from game.core.odds.video_poker.payback import return_steps
from game.core.steps import Steps, finish
from game.play.removal_effects import shipped_effects

_T = TypeVar("_T")
_MOST_REMEMBERED = 200
_remembered: dict[Hashable, Any] = {}
_under_way: dict[Hashable, Steps[Any]] = {}
_one_at_a_time = threading.Lock()


def payback(pay_table: str, bet: int) -> Steps[float]:
    return _once(return_steps, pay_table, bet)


def house_edge(rules: Rules) -> Steps[float]:
    return _once(edge_steps, alone(rules))


def chart(rules: Rules, up_cards: tuple[int, ...] = UP_CARDS) -> Steps[Chart]:
    return _once(chart_steps, alone(rules), up_cards)


def columns(rules: Rules) -> Steps[bool]:
    """Ahead of need, each as the coach and the other players will ask for it."""
    for up in reversed(UP_CARDS):
        yield from chart(rules, (up,))
    return True


def advice(position: Position) -> Steps[Advice]:
    odds, column = (yield from odds_steps(position)), None
    if not position.rules.open_dealer:
        column = yield from chart(position.rules, (position.dealer[0].points,))
    return Advice.of(position, odds, column)


def playbook(rules: Rules, system: System, indices: Indices) -> Steps[Playbook]:
    return _shared(playbook_steps, alone(rules), system, indices)


def every_index(rules: Rules, system: System) -> Steps[tuple[FoundIndex, ...]]:
    return _shared(every_index_steps, alone(rules), system)


def playbook_for(position: Position, system: System) -> Steps[Playbook]:
    hand, up = points_of(position.hand), position.dealer[0].points
    return playbook_for_hand(alone(position.rules), system, hand, up)


def removal_effects(rules: Rules) -> Steps[Mapping[int, float]]:
    return shipped_effects(rules) or (yield from _shared(removal_steps, as_played(rules)))


def awaited_edge(rules: Rules) -> Steps[float]:
    """The house edge, for a job that will not be abandoned."""
    return _shared(house_edge, alone(rules))


def _shared(solve: Callable[..., Steps[_T]], *question: Hashable) -> Steps[_T]:
    """For work that many jobs wait on: each takes it a step on, and none starts it again."""
    key = solve, question
    while True:
        with _one_at_a_time:
            answer: _T | None = _remembered.get(key)
            if answer is not None:
                return answer
            steps = _under_way.pop(key, None) or _once(solve, *question)
            try:
                next(steps)
            except StopIteration:
                continue
            _under_way[key] = steps
        yield


def _once(solve: Callable[..., Steps[_T]], *question: Hashable) -> Steps[_T]:
    """For answers that depend on the rules alone."""
    key = solve, question
    answer: _T | None = _remembered.get(key)  # one read, as both threads come here
    if answer is None:
        answer = yield from solve(*question)
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = answer
    return answer


class ChartByColumn(NamedTuple):
    """The other players' strategy. A round needs only the chart's column for its up card."""

    rules: Rules

    def play(self, hand: Cards, up_card: Cards, legal: Collection[Action] = PLAYS) -> Action:
        (up,) = as_blackjack_cards(up_card)
        return finish(chart(self.rules, (up.points,))).play(hand, up_card, legal)
