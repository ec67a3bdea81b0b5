"""Keeps the count beside the player: grades their bets and answers, and adds up the report."""

from collections.abc import Callable, Mapping

from game.core import Card, Chips
from game.core.blackjack import Rules
from game.core.blackjack.rules import alone
from game.core.counting.systems import edge_now_percent
from game.core.steps import Steps
from game.play import odds_jobs
from game.play.coach.judges import Judge
from game.play.counting.ramp_bets import BetVerdict, Counts, RampBets, ramp_bets
from game.play.counting.report import Report
from game.play.profile import LatestEdge, Profile
from game.play.removal_effects import shipped_effects
from game.play.stakes import side_bet_edges
from game.play.worker import LatestResult
from game.store.seats import BetCount

Seen = tuple[Card, ...]


class CountKeeper:
    """A bet is called right or wrong at once, and priced when the house edge is known."""

    def __init__(self, profile: Profile, hear: Callable[[BetVerdict], None]) -> None:
        """`hear` is told of each bet once it has been priced."""
        self._profile, self._hear = profile, hear
        self._playbook = LatestResult(profile.worker, odds_jobs.playbook)
        self._edge = LatestEdge(profile)
        self._effects = LatestResult(profile.worker, odds_jobs.removal_effects)
        self.last_bet_verdict: BetVerdict | None = None
        self.report = Report()

    def judge(self, rules: Rules) -> Judge:
        settings = self._profile.settings
        system, indices, *_ = settings.method(rules.decks)
        return Judge(settings.judge, system, indices)

    def grades_bets(self, rules: Rules) -> bool:
        """Behind a shuffler there is no count to rehearse."""
        settings = self._profile.settings
        return (
            rules.stakes and (settings.judged_by if rules.continuous else settings.judge) == "count"
        )

    def prepare(self, rules: Rules) -> None:
        """Ahead of need, so that the first verdict is prompt."""
        if self.grades_bets(rules):
            _, system, indices = self.judge(rules)
            self._playbook.about(alone(rules), system, indices)
        else:
            self._playbook.forget()

    def counts(self, rules: Rules, seen: Seen) -> Counts:
        settings, counts = self._profile.settings, self._counts(rules, seen)
        is_wanted = rules.stakes and settings.count_details and not settings.rehearsal
        if not is_wanted:
            return counts
        house_edge = self._edge.about(rules)
        effects = shipped_effects(rules) or self._effects.about(rules)
        if house_edge is None or effects is None:
            return counts
        return counts._replace(
            edge_percent=edge_now_percent(house_edge, effects, seen, rules.decks)
        )

    def ramp_bets(self, rules: Rules, seen: Seen, chips: Chips) -> RampBets:
        counts = self._counts(rules, seen)
        return ramp_bets(self._profile.settings, rules, chips, counts.running, counts.unseen)

    def answer_true_count(self, rules: Rules, seen: Seen, answer: int) -> bool:
        counts = self._counts(rules, seen)
        is_right = answer in self.judge(rules).system.fair_counts(counts.running, counts.unseen)
        self.report.add_count(is_right)
        return is_right

    def note_bet(
        self, rules: Rules, seen: Seen, chips: Chips, bet: Chips, side_bets: Mapping[str, Chips]
    ) -> BetCount | None:
        """`seen` and `chips` are as they were before the deal. Returns the count to be saved."""
        self.last_bet_verdict = None
        if not rules.stakes:
            return None
        if self._profile.settings.rehearsal or self.grades_bets(rules):
            ramp = self.ramp_bets(rules, seen, chips) if self.grades_bets(rules) else None
            self._weigh(rules, seen, bet, side_bets, ramp)
        counts = self._counts(rules, seen)
        verdict, system = self.last_bet_verdict, self._profile.settings.counting_system.key
        missed = verdict.wanted.hundredths // 100 if verdict and not verdict.is_right else None
        return BetCount(float(counts.running), counts.true, system, missed)

    def _weigh(
        self,
        rules: Rules,
        seen: Seen,
        bet: Chips,
        side_bets: Mapping[str, Chips],
        ramp: RampBets | None,
    ) -> None:
        profile, report = self._profile, self.report
        unpriced = self.last_bet_verdict = ramp.verdict(bet) if ramp else None
        if unpriced:
            report.add_bet(unpriced.is_right)
        toll = sum(
            float(stake) * side_bet_edges(rules.decks, seen)[name]
            for name, stake in side_bets.items()
        )

        def price(found: tuple[float, Mapping[int, float]]) -> None:
            house_edge, effects = found
            if profile.known_edge(rules) is None:
                profile.remember_edge(rules, house_edge)
            edge = edge_now_percent(house_edge, effects, seen, rules.decks)
            verdict = ramp.verdict(bet, rules.spots, edge) if ramp else None
            worth = (float(bet) * edge - toll) * rules.spots / 100
            report.add_stakes(worth, verdict, self.judge(rules).system)
            if verdict:
                self._hear(verdict)
            if self.last_bet_verdict is unpriced:
                self.last_bet_verdict = verdict

        known, effects = profile.known_edge(rules), shipped_effects(rules)
        if known is None or effects is None:
            profile.worker.submit(_edge_and_effects(rules), price)
        else:
            price((known, effects))

    def _counts(self, rules: Rules, seen: Seen) -> Counts:
        return Counts.of(seen, rules, self._profile.settings.counting_system)


def _edge_and_effects(rules: Rules) -> Steps[tuple[float, Mapping[int, float]]]:
    return (yield from odds_jobs.awaited_edge(rules)), (yield from odds_jobs.removal_effects(rules))
