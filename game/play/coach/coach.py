"""Watches the player's decisions: advice before each, and a verdict after."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.core import Chips
from game.core.blackjack import Action
from game.core.blackjack.chart import cell_of
from game.core.blackjack.position import Position
from game.core.cards import spell
from game.core.counting.plays import IndexPlay, Playbook
from game.core.odds.blackjack.advice import Advice
from game.play.coach.judges import Guidance, Judge, Ruling, ruling_on
from game.play.profile import Profile
from game.play.worker import LatestResult
from game.store.records import Mistake
from game.store.seats import RoundLink


class Verdict(NamedTuple):
    ruling: Ruling
    action: Action
    bet: Chips

    @property
    def advice(self) -> Advice:
        return self.ruling.advice

    @property
    def best(self) -> Action:
        return self.ruling.guidance.best

    @property
    def reason(self) -> str:
        return self.ruling.guidance.reason

    @property
    def passes(self) -> bool:
        """It is what the judge asks, or another play that it allows."""
        return self.action in self.ruling.right

    @property
    def is_by_index(self) -> bool:
        """Only an index, and not the chart, gives the answer."""
        is_off_the_chart = self.best is not self.advice.by_the_chart
        has_index = self.ruling.guidance.threshold is not None
        return has_index and (is_off_the_chart or Action.INSURE in self.advice.position.legal)

    def index_in(self, book: Playbook) -> IndexPlay | None:
        position, count = self.advice.position, self.ruling.guidance.true_count or 0
        return book.index_for(position.hand, position.dealer, position.legal, count)

    @property
    def cost(self) -> float:
        """In bets, by the cards that were left. It is 0 unless the play was a mistake."""
        if self.passes:
            return 0.0
        return max(0.0, self.advice.short_by(self.action) - self.advice.short_by(self.best))

    @property
    def is_departure(self) -> bool:
        """Not what the judge asks, yet as good for the cards that were left: no mistake."""
        return not self.cost and not self.passes

    def as_mistake(self, place: str) -> Mistake | None:
        if not self.cost:
            return None
        position, guidance = self.advice.position, self.ruling.guidance
        return Mistake(
            place,
            spell(position.hand),
            spell(position.dealer),
            self.action,
            self.best,
            Chips.from_hundredths(round(self.cost * self.bet.hundredths)),
            true_count=guidance.true_count,
            threshold=guidance.threshold,
        )


class Decision(NamedTuple):
    position: Position
    action: Action
    bet: Chips
    unaided: bool = True
    link: RoundLink | None = None


class Coach:
    """Play never waits: a decision made before its odds are ready is judged when they are."""

    def __init__(self, profile: Profile, place: str, chosen: Callable[[], Judge] = Judge) -> None:
        """`chosen` gives the judge in force."""
        self._chosen = chosen
        self._profile = profile
        self._place = place
        self._question = LatestResult(profile.worker, ruling_on)
        self._unjudged: deque[tuple[Decision, Judge, Callable[[Verdict], None]]] = deque()
        self._missed_early: object = None

    @property
    def unjudged(self) -> int:
        return len(self._unjudged)

    def advice(self, position: Position) -> Advice | None:
        ruling = self._ruling(position)
        return ruling.advice if ruling else None

    def guidance(self, position: Position) -> Guidance | None:
        ruling = self._ruling(position)
        return ruling.guidance if ruling else None

    def judge(self, decision: Decision, hear: Callable[[Verdict], None]) -> None:
        """Verdicts are saved and heard in the order of the decisions, even if the game closes."""
        self._unjudged.append((decision, self._chosen(), hear))
        ruling = self._ruling(decision.position)
        self._question.forget()
        if len(self._unjudged) == 1:
            self._judge_next(ruling)

    def _ruling(self, position: Position) -> Ruling | None:
        return self._question.about(position, self._chosen())

    def _judge_next(self, ruling: Ruling | None) -> None:
        (position, action, bet, unaided, link), judge, hear = self._unjudged[0]
        if ruling is None:
            self._profile.worker.submit(ruling_on(position, judge), self._judge_next, owed=True)
            return
        self._unjudged.popleft()
        verdict = Verdict(ruling, action, bet)
        mistake = verdict.as_mistake(self._place)
        self._profile.progress.decided(self._cell_tried(verdict), mistake, unaided, link)
        hear(verdict)
        if self._unjudged:
            self._judge_next(None)

    def _cell_tried(self, verdict: Verdict) -> str | None:
        """A hand that is asked about early surrender, and then for its move, is one try."""
        position = verdict.advice.position
        dealt = position.hand, position.dealer
        if position.is_early_surrender:
            self._missed_early = dealt if verdict.cost else None
            is_a_try = bool(verdict.cost) or verdict.action is Action.SURRENDER
        else:
            # Insurance and a split ace that may not draw have no cell.
            is_a_try = Action.HIT in position.legal and not position.rules.open_dealer
            is_a_try &= bool(verdict.cost) or dealt != self._missed_early
        return str(cell_of(position.hand, position.dealer[0])) if is_a_try else None
