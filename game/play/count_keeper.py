"""Keeps the count beside the player: grades their bets and answers, and adds up the report."""

from collections.abc import Mapping
from functools import partial

from game.core import Card, Chips
from game.core.blackjack import Rules
from game.core.blackjack.rules import alone
from game.core.counting.systems import SYSTEMS, fair_true_counts
from game.play import sums
from game.play.bets import BetVerdict, RampBets, ramp_bets
from game.play.counts import Counts
from game.play.judges import Judge
from game.play.profile import Profile
from game.play.report import Report
from game.play.stakes import side_bet_edges
from game.play.worker import Question
from game.store.seats import BetCount

Seen = tuple[Card, ...]


class CountKeeper:
    """A bet is priced by the worker, so its verdict comes a moment after the deal."""

    def __init__(self, profile: Profile, judged_by: str | None = None) -> None:
        """`judged_by` overrules the setting."""
        self._profile, self._judged_by = profile, judged_by
        self._playbook = Question(profile.worker, sums.playbook)
        self._edge = Question(profile.worker, sums.edge_gauge)
        self._bets_made = 0
        self.last_bet_verdict: BetVerdict | None = None
        self.report = Report()

    def judge(self) -> Judge:
        settings = self._profile.settings
        by = self._judged_by or settings.judged_by
        return Judge(by, SYSTEMS[settings.system], settings.indices)

    def grades_bets(self, rules: Rules) -> bool:
        return rules.stakes and self.judge().by == "count"

    @property
    def is_reporting(self) -> bool:
        """Pricing the bets is slow work at first, which other players are spared."""
        return self._profile.settings.rehearsal or self.judge().by == "count"

    def prepare(self, rules: Rules) -> None:
        """Ahead of need, so that the first verdict is prompt."""
        if self.grades_bets(rules):
            _, system, indices = self.judge()
            self._playbook.about(alone(rules), system, indices)
        else:
            self._playbook.forget()

    def counts(self, rules: Rules, seen: Seen) -> Counts:
        settings, counts = self._profile.settings, self._counts(rules, seen)
        is_wanted = rules.stakes and settings.count_details and not settings.rehearsal
        gauge = self._edge.about(alone(rules)) if is_wanted else None
        return counts._replace(edge_percent=gauge(seen)) if gauge else counts

    def ramp_bets(self, rules: Rules, seen: Seen, chips: Chips) -> RampBets:
        counts = self._counts(rules, seen)
        return ramp_bets(self._profile.settings, rules, chips, counts.running, counts.unseen)

    def answer_true_count(self, rules: Rules, seen: Seen, answer: int) -> bool:
        counts = self._counts(rules, seen)
        is_right = answer in fair_true_counts(counts.running, counts.unseen)
        self.report.add_count(is_right)
        return is_right

    def note_bet(
        self, rules: Rules, seen: Seen, chips: Chips, bet: Chips, side_bets: Mapping[str, Chips]
    ) -> BetCount | None:
        """`seen` and `chips` are as they were before the deal. Returns the count to be saved."""
        self._bets_made += 1
        self.last_bet_verdict = None
        if not rules.stakes:
            return None
        if self.is_reporting:
            ramp = self.ramp_bets(rules, seen, chips) if self.grades_bets(rules) else None
            edges = side_bet_edges(rules.decks, seen) if side_bets else {}
            toll = sum(float(stake) * edges[name] for name, stake in side_bets.items())

            def price(report: Report, number: int, gauge: sums.EdgeGauge) -> None:
                edge = gauge(seen)
                verdict = ramp.verdict(bet, rules.spots, edge) if ramp else None
                report.add_stakes((float(bet) * edge - toll) * rules.spots / 100, verdict)
                if number == self._bets_made:
                    self.last_bet_verdict = verdict

            hear = partial(price, self.report, self._bets_made)
            self._profile.worker.submit(sums.edge_gauge(rules), hear)
        counts = self._counts(rules, seen)
        return BetCount(float(counts.running), counts.true, self._profile.settings.system)

    def _counts(self, rules: Rules, seen: Seen) -> Counts:
        return Counts.of(seen, rules, self.judge().system)
