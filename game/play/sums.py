"""A sitting's way to the odds. Each imports them when first run, on the worker's thread,
because NumPy takes longer to load than the window takes to open."""

import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from game.core import Card
from game.core.blackjack import Rules
from game.core.blackjack.chart import UP_CARDS, Chart
from game.core.blackjack.hand import points_of
from game.core.blackjack.position import Position
from game.core.blackjack.rules import alone, as_played
from game.core.counting.plays import Playbook
from game.core.counting.systems import System
from game.core.steps import Steps
from game.play.effects import shipped_effects

if TYPE_CHECKING:
    from game.core.odds import Hold
    from game.core.odds.advice import Advice

_T = TypeVar("_T")
_MOST_REMEMBERED = 200
_remembered: dict[Hashable, Any] = {}
_under_way: dict[Hashable, Steps[Any]] = {}
_one_at_a_time = threading.Lock()


def holds(hand: Sequence[Card], pay_table: str, bet: int) -> Steps[list["Hold"]]:
    from game.core.odds.video import holds_steps

    return (yield from holds_steps(hand, pay_table, bet))


def payback(pay_table: str, bet: int) -> Steps[float]:
    from game.core.odds.payback import return_steps

    return (yield from _once(return_steps, pay_table, bet))


def house_edge(rules: Rules) -> Steps[float]:
    from game.core.odds.strategy import edge_steps

    return (yield from _once(edge_steps, alone(rules)))


def chart(rules: Rules, up_cards: tuple[int, ...] = UP_CARDS) -> Steps[Chart]:
    return (yield from _once(_chart_steps, alone(rules), up_cards))


def has_chart(rules: Rules, up_cards: tuple[int, ...]) -> bool:
    return (_chart_steps, (alone(rules), up_cards)) in _remembered


def columns(rules: Rules) -> Steps[bool]:
    """Ahead of need, each as the coach and the other players will ask for it."""
    for up in reversed(UP_CARDS):
        yield from chart(rules, (up,))
    return True


def advice(position: Position) -> Steps["Advice"]:
    from game.core.odds.advice import Advice
    from game.core.odds.decision import odds_steps

    odds, column = (yield from odds_steps(position)), None
    if not position.rules.open_dealer:
        column = yield from chart(position.rules, (position.dealer[0].points,))
    return Advice.of(position, odds, column)


def playbook(rules: Rules, system: System, indices: str) -> Steps[Playbook]:
    from game.core.counting.indices import playbook_steps

    return (yield from _shared(playbook_steps, alone(rules), system, indices))


def playbook_for(position: Position, system: System) -> Steps[Playbook]:
    from game.core.counting.indices import playbook_for_hand

    hand, up = points_of(position.hand), position.dealer[0].points
    return (yield from playbook_for_hand(alone(position.rules), system, hand, up))


def removal_effects(rules: Rules) -> Steps[Mapping[int, float]]:
    from game.core.counting.indices import removal_steps

    return shipped_effects(rules) or (yield from _shared(removal_steps, as_played(rules)))


def awaited_edge(rules: Rules) -> Steps[float]:
    """The house edge, for a job that will not be abandoned."""
    return (yield from _shared(house_edge, alone(rules)))


def _chart_steps(rules: Rules, up_cards: tuple[int, ...]) -> Steps[Chart]:
    from game.core.odds.strategy import chart_steps

    return (yield from chart_steps(rules, up_cards))


def _shared(solve: Callable[..., Steps[_T]], *question: Hashable) -> Steps[_T]:
    """For a long sum that many jobs wait on: each takes it a step on, and none starts it again."""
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
