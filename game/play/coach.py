"""Watches the player's decisions: advice before each, and a verdict after."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.core import Chips
from game.core.blackjack import Action
from game.core.blackjack.chart import cell_of
from game.core.blackjack.position import Position
from game.core.cards import spell
from game.store.progress import Mistake
from game.play import sums
from game.ui.context import Context
from game.play.worker import Question

if TYPE_CHECKING:
    from game.core.odds.advice import Advice


class Verdict(NamedTuple):
    advice: "Advice"
    action: Action
    bet: Chips

    @property
    def cost(self) -> float:
        """In bets."""
        return self.advice.cost_of(self.action)

    def as_mistake(self, place: str) -> Mistake | None:
        if not self.cost:
            return None
        position, chips = (
            self.advice.position,
            Chips.from_hundredths(round(self.cost * self.bet.hundredths)),
        )
        return Mistake(
            place,
            spell(position.hand),
            spell(position.dealer),
            self.action,
            self.advice.odds.best,
            chips,
        )


class _Decision(NamedTuple):
    position: Position
    action: Action
    bet: Chips
    unaided: bool


class Coach:
    """Play never waits: a decision made before its odds are ready is judged when they are."""

    def __init__(self, ctx: Context, place: str, on_verdict: Callable[[Verdict], None]) -> None:
        self._ctx = ctx
        self._place = place
        self._on_verdict = on_verdict
        self._question = Question(ctx.worker, sums.advice)
        self._unjudged: deque[_Decision] = deque()

    @property
    def unjudged(self) -> int:
        return len(self._unjudged)

    def advice(self, position: Position) -> "Advice | None":
        return self._question.about(position)

    def judge(self, position: Position, action: Action, bet: Chips, unaided: bool) -> None:
        """Verdicts come in the order of the decisions, even after the scene has been left."""
        self._unjudged.append(_Decision(position, action, bet, unaided))
        advice = self.advice(position)
        self._question.forget()
        if len(self._unjudged) == 1:
            self._judge_next(advice)

    def _judge_next(self, advice: "Advice | None") -> None:
        if advice is None:
            self._ctx.worker.submit(sums.advice(self._unjudged[0].position), self._judge_next)
            return
        position, action, bet, unaided = self._unjudged.popleft()
        verdict = Verdict(advice, action, bet)
        on_chart = not (position.rules.open_dealer or Action.INSURE in position.legal)
        cell = str(cell_of(position.hand, position.dealer[0])) if on_chart else None
        self._ctx.profile.progress.decided(cell, verdict.as_mistake(self._place), unaided)
        self._on_verdict(verdict)
        if self._unjudged:
            self._judge_next(None)
