"""The trip's table: the plan's rules, seats and bankroll, with every error priced."""

from game.core import Chips
from game.core.blackjack import Action
from game.core.blackjack.chart import cell_of
from game.core.counting.systems import OWN
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.blackjack.stand_in import stand_in
from game.play.coach.coach import Coach, Verdict
from game.play.counting.ramp_bets import BetVerdict
from game.play.counting.report import Report
from game.play.course.questions import bet_item, play_item
from game.play.profile import CUSTOM, Profile
from game.play.trip.plan import is_counted, way_of
from game.play.trip.workout import Workout
from game.store.training import BETS, INDICES, PLAYS, RUNNING, TRUE, Plan


class TripTable(BankrollSession):
    """Each sitting begins with the whole bankroll and a new shoe."""

    def __init__(self, real: Profile, plan: Plan) -> None:
        self._workout, self._training = Workout(real, plan), real.training
        self.plan, self.method = plan, self._workout.method
        rules, method = plan.rules, self.method
        profile = stand_in(real, rules, max(plan.bankroll, rules.min_bet))
        settings = profile.settings
        settings.system, settings.smallest_bet = method.system.key, method.smallest_bet
        settings.indices = method.indices if isinstance(method.indices, str) else OWN
        settings.set_ramp(method.ramp, rules.decks)
        super().__init__(profile, CUSTOM)
        self.name, self._way = "Your trip", way_of(plan, method)
        self.bet = Chips(method.first_bet(rules))
        if not is_counted(plan):
            self.coach = Coach(profile, self.name)  # by the chart
        self._since_asked: list[tuple[str, float]] = []
        """The errors that a lost count would explain."""

    @property
    def is_out_of_chips(self) -> bool:
        """For the least bet of the ramp, which may be more than the table's."""
        return self._wallet.is_broke(Chips(min(filter(None, self.method.bets(self.plan.rules)))))

    @property
    def count_to_ask(self) -> float | None:
        return super().count_to_ask if is_counted(self.plan) else None

    def count_asked(self, was_right: bool | None = None) -> None:
        super().count_asked(was_right)
        if was_right is False:
            self._blame(RUNNING)
        elif self.method.system.imbalance:
            self._since_asked.clear()

    def answer_true_count(self, answer: int) -> bool:
        if not (is_right := super().answer_true_count(answer)):
            self._blame(TRUE)
        self._since_asked.clear()
        return is_right

    def _blame(self, kind: str) -> None:
        for was, cost in self._since_asked:
            self._training.charge(self._way, was, cost, times=-1)
            self._training.charge(self._way, kind, cost)
        self._since_asked.clear()

    def _note(self, skill: str, is_right: bool) -> None:
        if is_counted(self.plan):
            super()._note(skill, is_right)

    def _note_deal(self) -> None:
        super()._note_deal()
        self._training.dealt(self._way)

    def _hear_of_bet(self, verdict: BetVerdict) -> None:
        if not verdict.is_right:
            self._charge(BETS, verdict.forgone)
            self._workout.slipped(f"{BETS} {bet_item(self.method.ramp, verdict.true_count)}")

    def _hear(self, report: Report, round_number: int, seconds: float, verdict: Verdict) -> None:
        """An error that happened to gain is charged as a gain, or the total would be too high."""
        super()._hear(report, round_number, seconds, verdict)
        if verdict.passes:
            return
        advice, position = verdict.advice, verdict.advice.position
        bets = advice.short_by(verdict.action) - advice.short_by(verdict.best)
        self._charge(INDICES if verdict.is_by_index else PLAYS, bets * float(verdict.bet))
        book = self._workout.playbook
        if verdict.is_by_index and book and (play := verdict.index_in(book)):
            self._workout.slipped(f"{INDICES} {play_item(play)}")
        elif Action.DECLINE not in position.legal:
            self._workout.slipped(f"{PLAYS} {cell_of(position.hand, position.dealer[0])}")

    def _charge(self, kind: str, chips: float) -> None:
        cost = chips / self.method.smallest_bet
        self._training.charge(self._way, kind, cost)
        if kind != PLAYS:
            self._since_asked.append((kind, cost))
