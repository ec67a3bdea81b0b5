"""Watches the player's decisions: advice before each, and a verdict after."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.core import Chips
from game.core.blackjack import Action
from game.core.blackjack.chart import cell_of
from game.core.blackjack.position import Position
from game.core.cards import spell
from game.play import sums
from game.play.profile import Profile
from game.play.worker import Question
from game.store.progress import Mistake
from game.store.seats import RoundLink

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
        position, best = self.advice.position, self.advice.odds.best
        chips = Chips.from_hundredths(round(self.cost * self.bet.hundredths))
        return Mistake(
            place, spell(position.hand), spell(position.dealer), self.action, best, chips
        )


class Decision(NamedTuple):
    position: Position
    action: Action
    bet: Chips
    unaided: bool = True
    link: RoundLink | None = None


class Coach:
    """Play never waits: a decision made before its odds are ready is judged when they are."""

    def __init__(self, profile: Profile, place: str) -> None:
        self._profile = profile
        self._place = place
        self._question = Question(profile.worker, sums.advice)
        self._unjudged: deque[tuple[Decision, Callable[[Verdict], None]]] = deque()

    @property
    def unjudged(self) -> int:
        return len(self._unjudged)

    def advice(self, position: Position) -> "Advice | None":
        return self._question.about(position)

    def judge(self, decision: Decision, hear: Callable[[Verdict], None]) -> None:
        """Verdicts are saved and heard in the order of the decisions, even if the game closes."""
        self._unjudged.append((decision, hear))
        advice = self.advice(decision.position)
        self._question.forget()
        if len(self._unjudged) == 1:
            self._judge_next(advice)

    def _judge_next(self, advice: "Advice | None") -> None:
        (position, action, bet, unaided, link), hear = self._unjudged[0]
        if advice is None:
            self._profile.worker.submit(sums.advice(position), self._judge_next, owed=True)
            return
        self._unjudged.popleft()
        verdict = Verdict(advice, action, bet)
        # Insurance, surrender before the peek and a split ace that may not draw have no cell.
        on_chart = Action.HIT in position.legal and not position.rules.open_dealer
        cell = str(cell_of(position.hand, position.dealer[0])) if on_chart else None
        self._profile.progress.decided(cell, verdict.as_mistake(self._place), unaided, link)
        hear(verdict)
        if self._unjudged:
            self._judge_next(None)
