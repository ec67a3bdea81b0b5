"""Twenty hands at Casino rules, with no advice, for points."""

from collections import deque
from copy import copy
from functools import partial
from typing import NamedTuple

from game.core import Chips, IllegalActionError, Shoe
from game.core.blackjack import CASINO, Action, Table
from game.core.blackjack.exam import BET, HANDS, STACK, ExamRun
from game.core.blackjack.position import position_at
from game.play.blackjack.session import Events, Session
from game.play.coach.coach import Coach, Decision, Verdict
from game.play.profile import Profile
from game.store.records import Mistake, Score, now


class ExamMark(NamedTuple):
    """Points for a decision or, with no verdict, for a finished hand."""

    run: ExamRun
    """As it stood just after."""
    points: int
    verdict: Verdict | None = None


class Exam(Session):
    """Drunk mode here ends with the run. Its bonus is for moves made on the darting buttons."""

    bet = BET

    def __init__(self, profile: Profile) -> None:
        shoe = Shoe(CASINO.decks, profile.supply.for_new_shoe())
        super().__init__("Exam", Table(CASINO, shoe, STACK), shoe)
        profile.supply.prepare(CASINO.decks)
        self.drunk = profile.settings.drunk
        self.run = ExamRun()
        self.dealt = 0
        self.marks: deque[ExamMark] = deque()
        """For whoever shows them to take."""
        self.mistakes: list[Mistake] = []
        self.score: Score | None = None
        """Once the run is over, and saved."""
        self._progress = profile.progress
        self._coach = Coach(profile, self.name)
        self._drank = False

    @property
    def is_over(self) -> bool:
        is_spent = self.dealt == HANDS or self.table.bankroll < BET
        return is_spent and not self.table.legal_actions

    @property
    def is_adding_up(self) -> bool:
        return bool(self._coach.unjudged)

    @property
    def warning_on_leaving(self) -> tuple[str, str] | None:
        if not self.dealt or self.is_over:
            return None
        lost = "An exam counts only once all of its hands are played, and is not kept if you leave."
        return "Leave this exam?", lost

    def deal(self, by_mouse: bool = False) -> Events:
        if self.is_over or self.is_adding_up:
            raise IllegalActionError("the run is over, or its last hand is still being marked")
        happened = super().deal()
        self.dealt += 1
        self._go_on(self._look_ahead(), self.drunk and by_mouse)
        return happened

    def act(self, action: Action, by_mouse: bool = False) -> Events:
        decision = Decision(position_at(self.table.view), action, BET)
        happened = super().act(action)
        hear = partial(self._hear, self.table.view.net, self.drunk and by_mouse)
        self._coach.judge(decision, hear)
        self._look_ahead()
        return happened

    def _look_ahead(self) -> Chips | None:
        """Start on the next decision's odds, so that its points come at once. Returns the net."""
        view = self.table.view
        if view.legal:
            self._coach.advice(position_at(view))
        return view.net

    def _hear(self, net: Chips | None, bonus: bool, verdict: Verdict) -> None:
        self._mark(self.run.decide(not verdict.cost, bonus), bonus, verdict)
        if mistake := verdict.as_mistake(self.name):
            self.mistakes.append(mistake)
        self._go_on(net, bonus)

    def _go_on(self, net: Chips | None, bonus: bool) -> None:
        if net is None:
            return
        run = self.run
        self._mark(run.finish_hand(net, bonus), bonus)
        if self.is_over:
            self.score = Score(now(), run.score, run.grade, run.best_combo, self._drank)
            self._progress.add_score(self.score)

    def _mark(self, points: int, bonus: bool, verdict: Verdict | None = None) -> None:
        self._drank |= bonus and points > 0
        self.marks.append(ExamMark(copy(self.run), points, verdict))
