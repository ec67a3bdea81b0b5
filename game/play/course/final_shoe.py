"""The course's final shoe: a rehearsal at a full table, judged by the count, for nobody's chips."""

from game.core import Chips, IllegalActionError
from game.core.blackjack.options import MAX_OTHERS
from game.core.counting.systems import OWN
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.blackjack.session import Events
from game.play.blackjack.stand_in import stand_in
from game.play.coach.coach import Verdict
from game.play.counting.report import Report
from game.play.course.course import Course, StepOutcome
from game.play.course.questions import bet_item, play_item
from game.play.course.steps import BETS, FINAL, INDICES
from game.play.profile import CUSTOM, seated

FEWEST_ROUNDS = 8
"""A shoe that gives fewer, as one deck does, is shuffled and played again."""
_GREATEST_BETS_IN_THE_STACK = 200


class FinalShoe(BankrollSession):
    """Its errors become weak spots in the steps that teach them."""

    def __init__(self, course: Course) -> None:
        rules = seated(course.rules, 1, MAX_OTHERS)
        profile = stand_in(course.profile, rules, _GREATEST_BETS_IN_THE_STACK * rules.max_bet)
        profile.settings.indices = OWN if profile.settings.indices == OWN else "top"
        super().__init__(profile, CUSTOM)
        self.name = FINAL.title
        self.bet = Chips(course.method.first_bet(rules))
        self._course = course

    @property
    def is_over(self) -> bool:
        return self.must_shuffle and self.report.rounds >= FEWEST_ROUNDS

    @property
    def warning_on_leaving(self) -> tuple[str, str] | None:
        if not (self.report.rounds or self.table.legal_actions):
            return None
        return "Leave this shoe?", "It is marked only when you reach its report."

    def deal(self, by_mouse: bool = False) -> Events:
        happened = super().deal(by_mouse)
        if (verdict := self.last_bet_verdict) and not verdict.is_right:
            self._course.missed(BETS, bet_item(self._course.ramp, verdict.true_count))
        return happened

    def finish(self) -> StepOutcome:
        if not self.is_over or self.coach.unjudged:
            raise IllegalActionError("the shoe is not over, or its last hand is still being marked")
        report = self.report
        right = report.plays_right + report.bets_right + report.counts_right
        return self._course.finish(FINAL, right, report.plays + report.bets + report.counts, 0)

    def _hear(self, report: Report, round_number: int, seconds: float, verdict: Verdict) -> None:
        super()._hear(report, round_number, seconds, verdict)
        if verdict.cost and (playbook := self._course.playbook):
            play = verdict.index_in(playbook)
            if play and verdict.best in (play.at_or_above, play.below):
                self._course.missed(INDICES, play_item(play))
