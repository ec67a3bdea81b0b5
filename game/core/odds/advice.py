"""A coach's view of one decision: the odds, the chart, why, and what a mistake costs."""

from typing import NamedTuple

from game.core.blackjack import Action
from game.core.blackjack.chart import Chart
from game.core.blackjack.position import Position
from game.core.blackjack.words import DOING
from game.core.odds.decision import Odds, share_of_tens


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
        """One plain sentence, made from the figures, on why the best move beats the next best."""
        odds, position = self.odds, self.position
        if Action.INSURE in position.legal:
            return self._why_of_insurance()
        bust = (
            f"a hit busts you {_share(odds.bust)} of the time"
            if odds.bust > 1e-12
            else "a hit cannot bust you"
        )
        words = self._why_at_open_house(bust) if position.rules.open_dealer else self._why(bust)
        return words[0].upper() + words[1:] + "."

    def _why_of_insurance(self) -> str:
        tens = share_of_tens(self.position)
        needs = "Insurance needs over a third of the unseen cards to be tens"
        if tens == 1 / 3:
            return f"{needs}; exactly a third are, so it breaks even."
        only = "only " if tens < 1 / 3 else ""
        return f"{needs}; {only}{_share_apart_from(tens, 1 / 3)} are."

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
        if len(odds.ev) == 1:
            return f"standing wins {wins} of the time, and a hand at 21 has no other move"
        best, next_best, *_ = odds.ev
        doing, instead, hand = DOING[best], DOING[next_best], self.position.total
        gains = odds.ev[best] > 0
        match best, next_best:
            case Action.SURRENDER, _:
                loses = _share_apart_from(-odds.ev[next_best], 1 / 2)
                return f"{instead} loses {loses} of the bet on average; surrendering, only half"
            case Action.SPLIT, _:
                gain = "win more" if gains else "lose less"
                return f"two hands {gain} than {instead} on {hand}; the dealer {busts}"
            case Action.DOUBLE, _:
                return (
                    f"one more card leaves you the favourite, so doubling beats {instead};"
                    f" the dealer {busts}"
                )
            case _, Action.SPLIT:
                gain = "wins more" if gains else "loses less"
                return f"{doing} on {hand} {gain} than splitting it; the dealer {busts}"
            case Action.STAND, Action.HIT if mine < 17:
                return f"{bust}, so wait for the dealer, who {busts}"
            case Action.STAND, Action.HIT:
                return f"standing wins {wins} of the time, which pays better than hitting"
            case Action.STAND, Action.DOUBLE:
                return f"standing wins {wins} of the time, which pays better than doubling"
            case Action.STAND, _:
                return f"standing wins {wins} of the time, too often to surrender half the bet"
            case _, Action.DOUBLE if odds.ev[Action.DOUBLE] > 0:
                return "hitting leaves you free to draw again, which is worth more than doubling"
            case _, Action.DOUBLE:
                return "one more card does not make you the favourite, so hitting beats doubling"
            case _, Action.SURRENDER:
                return f"{bust}, and playing on does better than surrendering half the bet"
            case _ if odds.bust > 1e-12:
                risk = _share(odds.bust)
                return f"standing wins only {wins}, so a hit is worth the {risk} risk of busting"
            case _:
                return f"{bust}, and standing wins only {wins} of the time"


def _share_apart_from(share: float, mark: float) -> str:
    """With digits enough to show on which side of the mark it lies."""
    digits = next((n for n in range(4) if f"{share:.{n}%}" != f"{mark:.{n}%}"), 0)
    return f"{share:.{digits}%}"


def _share(chance: float) -> str:
    if 1e-12 < chance < 0.005 or 0.995 <= chance < 1 - 1e-12:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{abs(chance):.0%}"
