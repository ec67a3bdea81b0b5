"""What each action is worth in one blackjack decision."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.core.blackjack import CASINO, Action, Rules, TableView, total
from game.core.blackjack.position import Position, position_at, position_of
from game.core.blackjack.rules import PAYOUTS
from game.core.errors import InputError
from game.core.notation import Cards
from game.core.odds.arrays import Ints
from game.core.odds.dealer import FINALS, final_chances
from game.core.odds.draws import POINTS
from game.core.odds.solver import solve
from game.core.odds.splits import split_value
from game.core.steps import Steps, finish


@dataclass(frozen=True, slots=True, kw_only=True)
class Odds:
    """All but `insurance` is given that the dealer has no natural."""

    ev: Mapping[Action, float]
    """Each legal action's average result, best first, per unit of the first bet.

    After a split it is for the hand in play alone; for insurance, the side bet alone.
    """
    bust: float
    """The chance that one more card busts the hand."""
    dealer: Mapping[str, float]
    """The chance of each final total, "17" to "21" and "bust", if the player stands."""
    insurance: float | None = None
    """What insuring is worth before the peek, where the table offers it on this up card."""
    win: float | None = None
    """At Open House, the chance to win with best play."""
    estimate: bool = False
    """The unseen cards could run out before the round ends, so the discards are counted in."""

    @property
    def best(self) -> Action:
        return next(iter(self.ev))


def advise(view: TableView) -> Odds:
    """The odds for the decision at a table, from only what its player has seen."""
    return finish(odds_steps(position_at(view)))


def hand_odds(hand: Cards, dealer: Cards, rules: Rules = CASINO, seen: Cards = ()) -> Odds:
    """The odds for an unsplit hand. `seen` is the other cards gone; suits may be left out.

    >>> odds = hand_odds("10 6", dealer="10")
    >>> odds.best, round(odds.ev[Action.HIT], 3)
    (<Action.SURRENDER: 'surrender'>, -0.535)
    """
    return finish(odds_steps(position_of(hand, dealer, rules, seen)))


def odds_steps(position: Position) -> Steps[Odds]:
    rules, legal = position.rules, position.legal
    hand, dealer = ([card.points for card in cards] for cards in (position.hand, position.dealer))
    unseen = np.array(position.unseen)
    # The hole card is dealt already, so insurance never waits on a shuffle.
    tens = unseen[9] / max(1, unseen.sum())
    insurance = float(1.5 * tens - 0.5) if rules.insurance and dealer == [1] else None
    max_hands = min(rules.max_hands - position.other_hands, 1 + position.spare_bets)
    estimate = _could_run_out(position, unseen, max_hands)
    if estimate:
        unseen = unseen + position.discards

    solution = solve(rules, hand, dealer, unseen)
    no_natural = float(solution.no_natural[0])
    if Action.INSURE in legal:
        ev = {Action.DECLINE: 0.0, Action.INSURE: insurance or 0.0}
        estimate = False
    elif not no_natural:
        raise InputError("with those cards seen, the dealer is sure to have a blackjack")
    else:
        joint = {
            Action.STAND: solution.stand[0],
            Action.HIT: solution.hit[0],
            Action.DOUBLE: solution.double[0],
            Action.SURRENDER: -0.5 * no_natural,
        }
        if Action.SPLIT in legal:
            yield
            affordable = replace(rules, double=rules.double and position.spare_bets > 1)
            joint[Action.SPLIT] = yield from split_value(
                affordable, hand[0], dealer[0], unseen, max_hands
            )
        ev = {
            action: float(value / no_natural) for action, value in joint.items() if action in legal
        }
        if sorted(hand) == [1, 10] and not rules.open_dealer:
            ev[Action.STAND] = float(PAYOUTS[rules.pays])

    finals = {str(total(position.dealer).value): 1.0}
    if not rules.open_dealer:
        chances = final_chances(dealer[0], rules.hits_soft_17, unseen) / (no_natural or 1)
        finals = dict(zip(FINALS, chances.tolist(), strict=True))
    return Odds(
        ev=dict(sorted(ev.items(), key=lambda item: -round(item[1], 12))),
        bust=float(solution.bust[0] / (no_natural or 1)),
        dealer=finals,
        insurance=insurance,
        win=(1 + max(ev.values())) / 2 if rules.open_dealer and not rules.ties_push else None,
        estimate=estimate,
    )


def _could_run_out(position: Position, unseen: Ints, max_hands: int) -> bool:
    """Whether the unseen cards' points might all be used while a card is still needed."""
    if not unseen.any():
        return True
    points, largest = int(unseen @ POINTS), int(POINTS[unseen > 0].max())
    hard, up = sum(card.points for card in position.hand), position.dealer[0].points
    if position.rules.open_dealer:
        return points <= 21 - hard
    most = 21 - hard
    if Action.SPLIT in position.legal:
        pair = hard // 2
        copies = min(max_hands, 2 + int(unseen[pair - 1]))
        # One hand must stand for the dealer to draw; the others may bust.
        most = max(most, 2 * largest if pair == 1 else 21 + (copies - 1) * (20 + largest) - hard)
    # A hand that waits its turn holds at least a two.
    most += position.other_hands * (18 + largest)
    return points <= most + max(16 - up, largest - 1)
