"""A coach's view of one decision: the odds, the chart, why, and what a mistake costs."""

from typing import NamedTuple

from game.core.blackjack import Action, rulebook
from game.core.blackjack.chart import Chart
from game.core.blackjack.hand import points_of
from game.core.blackjack.position import Position
from game.core.blackjack.words import DOING
from game.core.odds.blackjack.decision import Odds, share_of_tens
from game.core.odds.blackjack.naturals import takes_extra_bets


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
        return self.by_the_chart is not None and self.short_by(self.by_the_chart) > 0

    def short_by(self, action: Action) -> float:
        """In bets, beside the best play for the cards left."""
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
        if position.rules.open_dealer:
            words = self._why_at_open_house(bust)
        elif position.is_early_surrender:
            words = self._why_before_the_peek()
        else:
            words = self._why_of_a_blackjack() or self._why(bust)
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

    @property
    def _blackjack(self) -> float:
        """The chance of a dealer's natural, where no peek has ruled it out."""
        return self.odds.dealer.get("blackjack", 0.0)

    def _why_before_the_peek(self) -> str:
        play_on = self.odds.ev[Action.DECLINE]
        counting = f"counting the dealer's {_share(self._blackjack)} chance of blackjack"
        if play_on >= 0:
            return f"{counting}, playing on loses nothing on average; surrendering loses half"
        loses = f"playing on loses {_share_apart_from(-play_on, 1 / 2)} of the bet on average"
        only = "only " if self.odds.best is Action.SURRENDER else ""
        return f"{counting}, {loses}; surrendering, {only}half"

    def _why_of_a_blackjack(self) -> str:
        """Empty unless the dealer's blackjack, with no hole card, changes what there is to say."""
        ev, chance, rules = self.odds.ev, self._blackjack, self.position.rules
        (best, *others), up = ev, self.position.dealer[0].points
        if chance < 1e-12 or not others:
            return ""
        blackjack = f"the dealer gets blackjack {_share(chance)} of the time"
        raises = (Action.DOUBLE, Action.SPLIT) if takes_extra_bets(rules, up) else ()
        # What each would be worth, at the least, if a natural took only the first bet.
        peeked = {action: ev[action] + (chance if action in raises else 0) for action in others}
        if best is Action.SURRENDER:
            instead, loses, gives = DOING[others[0]], -ev[others[0]], -ev[best]
            if not rulebook.surrenders_early(rules, up):
                return (
                    f"{instead} loses {_share_apart_from(loses, gives)} of the bet on average;"
                    f" surrendering, {_share_apart_from(gives, loses)}, as a blackjack takes it all"
                )
            if max(peeked.values()) > -(1 + chance) / 2:  # what a late surrender is worth
                return f"{blackjack}, and surrendering saves half the bet even from that"
        if best is Action.DOUBLE and not raises:
            return (
                "barring a dealer's blackjack, which takes only your first bet,"
                " one more card leaves you the favourite"
            )
        for action in others:
            if action in raises and best not in raises and peeked[action] > ev[best]:
                beats = f"{DOING[best]} beats {DOING[action]}"
                return f"{blackjack} and would take the extra bet too, so {beats}"
        return ""

    def _why(self, bust: str) -> str:
        odds, mine = self.odds, self.position.total.value
        dealer_busts = odds.dealer["bust"]
        beaten = dealer_busts + sum(odds.dealer[str(end)] for end in range(17, min(mine, 22)))
        if rulebook.is_natural(self.position.rules, points_of(self.position.hand)):
            beaten = 1 - self._blackjack
        wins, busts = _share(beaten), f"busts {_share(dealer_busts)} of the time"
        if len(odds.ev) == 1:
            return f"standing wins {wins} of the time, and a hand at 21 has no other move"
        best, next_best, *_ = odds.ev
        doing, instead, hand = DOING[best], DOING[next_best], self.position.total
        to_blackjack = self._blackjack * self.position.lost_to_natural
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
            case _, Action.DOUBLE if odds.ev[Action.DOUBLE] + to_blackjack > 0:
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
