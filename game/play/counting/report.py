"""How a stretch of play went: what was right, what errors cost, and the part of luck."""

from dataclasses import dataclass, field

from game.core import Chips
from game.core.blackjack import Action, words
from game.core.blackjack.view import NO_CHIPS
from game.core.counting.systems import System, signed
from game.play.coach.coach import Verdict
from game.play.counting.ramp_bets import BetVerdict


@dataclass
class Report:
    """It grows as the verdicts come in. Sums of money are in chips."""

    rounds: int = 0
    plays: int = 0
    plays_right: int = 0
    bets: int = 0
    bets_right: int = 0
    counts: int = 0
    counts_right: int = 0
    cost: float = 0.0
    """Of the wrong plays and bets, on average."""
    net: Chips = NO_CHIPS
    expected: float = 0.0
    """What the bets and plays that were made bring on average, errors and all."""
    errors: dict[str, list[float]] = field(default_factory=dict)
    """What each wrong play or bet cost, every time that it was made."""

    def costliest(self, most: int) -> list[tuple[str, list[float]]]:
        return sorted(self.errors.items(), key=lambda error: -sum(error[1]))[:most]

    @property
    def luck(self) -> float:
        return float(self.net) - self.expected

    def add_round(self, net: Chips) -> None:
        self.rounds += 1
        self.net += net

    def add_bet(self, is_right: bool) -> None:
        self.bets += 1
        self.bets_right += is_right

    def add_stakes(self, worth: float, verdict: BetVerdict | None, system: System) -> None:
        """`worth` is for a round played by the chart. `add_play` makes up any difference."""
        self.expected += worth
        if verdict and not verdict.is_right:
            true = signed(verdict.true_count).replace("-", "−")
            error = f"Bet {verdict.bet} at true {true}, where your ramp bets {verdict.wanted}"
            self._add_error(system.fitted(error), verdict.cost)

    def add_play(self, verdict: Verdict, system: System) -> None:
        self.plays += 1
        self.plays_right += not verdict.cost
        if verdict.cost:
            position = verdict.advice.position
            did, better = (words.doing(a, position.legal) for a in (verdict.action, verdict.best))
            hand = words.situation(position.hand, position.dealer)
            hand = "Against an ace" if Action.INSURE in position.legal else hand
            error = f"{hand}: {better} beats {did}"
            guidance = verdict.ruling.guidance
            if guidance.threshold is not None and guidance.true_count is not None:
                error += f" at true {signed(guidance.true_count).replace('-', '−')}"
            self._add_error(system.fitted(error), verdict.cost * float(verdict.bet))
        if by_the_chart := verdict.advice.by_the_chart:
            ev = verdict.advice.odds.ev
            self.expected += (ev[verdict.action] - ev[by_the_chart]) * float(verdict.bet)

    def add_count(self, is_right: bool) -> None:
        self.counts += 1
        self.counts_right += is_right

    def _add_error(self, error: str, cost: float) -> None:
        self.cost += cost
        self.errors.setdefault(error, []).append(cost)
