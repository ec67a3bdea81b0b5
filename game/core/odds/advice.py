"""A coach's view of one decision: the odds, the chart, why, and what a mistake costs."""

from typing import NamedTuple

from game.core.blackjack import Action
from game.core.blackjack.chart import Chart
from game.core.blackjack.position import Position
from game.core.odds.decision import Odds


class Advice(NamedTuple):
    position: Position
    odds: Odds
    by_the_chart: Action | None
    """None at a table that has no chart."""

    @classmethod
    def of(cls, position: Position, odds: Odds, chart: Chart | None) -> "Advice":
        return cls(
            position,
            odds,
            chart.play(position.hand, position.dealer[0], position.legal) if chart else None,
        )

    @property
    def departs_from_chart(self) -> bool:
        return self.by_the_chart is not None and self._short_by(self.by_the_chart) > 0

    def cost_of(self, action: Action) -> float:
        """In bets. A play that is right by the shoe or by the chart costs nothing."""
        return 0.0 if action is self.by_the_chart else self._short_by(action)

    def _short_by(self, action: Action) -> float:
        gap = self.odds.ev[self.odds.best] - self.odds.ev[action]
        return gap if gap > 1e-9 else 0.0

    def why(self) -> str:
        """One plain sentence, made from the figures."""
        odds, position = self.odds, self.position
        if Action.INSURE in position.legal:
            tens = _share(position.unseen[9] / max(1, sum(position.unseen)))
            only = "" if odds.best is Action.INSURE else "only "
            return f"Insurance needs over a third of the unseen cards to be tens; {only}{tens} are."
        bust = (
            f"a hit busts you {_share(odds.bust)} of the time"
            if odds.bust > 1e-12
            else "a hit cannot bust you"
        )
        words = self._why_at_open_house(bust) if position.rules.open_dealer else self._why(bust)
        return words[0].upper() + words[1:] + "."

    def _why_at_open_house(self, bust: str) -> str:
        mine, (theirs,) = self.position.total.value, map(int, self.odds.dealer)
        if self.odds.ev[self.odds.best] <= -1 + 1e-9:
            return f"no card left can beat the house's {theirs}"
        if mine > theirs:
            return f"your {mine} already beats the house's {theirs}"
        return f"{mine} does not beat the house's {theirs}, and {bust}"

    def _why(self, bust: str) -> str:
        odds, mine = self.odds, self.position.total.value
        dealer_busts = odds.dealer["bust"]
        beaten = dealer_busts + sum(odds.dealer[str(end)] for end in range(17, min(mine, 22)))
        wins, busts = _share(beaten), f"busts {_share(dealer_busts)} of the time"
        match odds.best:
            case Action.STAND if mine < 17:
                return f"{bust}, so wait for the dealer, who {busts}"
            case Action.STAND:
                return f"standing wins {wins} of the time, and no other move pays as well"
            case Action.HIT if odds.bust > 1e-12:
                risk = _share(odds.bust)
                return f"standing wins only {wins}, so a hit is worth the {risk} risk of busting"
            case Action.HIT:
                return f"{bust}, and standing wins only {wins} of the time"
            case Action.DOUBLE:
                return f"one more card leaves you the favourite, so bet more; the dealer {busts}"
            case Action.SPLIT:
                gain = "win more" if odds.ev[Action.SPLIT] > 0 else "lose less"
                together = self.position.total
                return f"two hands {gain} than one hand of {together}; the dealer {busts}"
            case _:
                return f"{bust} and standing wins only {wins}, so giving up half loses least"


def _share(chance: float) -> str:
    if 1e-12 < chance < 0.005 or 0.995 <= chance < 1 - 1e-12:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{abs(chance):.0%}"
