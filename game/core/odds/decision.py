"""What each action is worth in one blackjack decision."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.core.blackjack import CASINO, Action, Outcome, Rules, TableView, rulebook, total
from game.core.blackjack.hand import TEN, points_of
from game.core.blackjack.position import Position, position_at, position_of
from game.core.blackjack.rules import check_rules
from game.core.blackjack.view import check_view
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
    check_view(view)
    return finish(odds_steps(position_at(view)))


def hand_odds(hand: Cards, dealer: Cards, rules: Rules = CASINO, seen: Cards = ()) -> Odds:
    """The odds for an unsplit hand. `seen` is the other cards gone; suits may be left out.

    >>> odds = hand_odds("10 6", dealer="10")
    >>> odds.best, round(odds.ev[Action.HIT], 3)
    (<Action.SURRENDER: 'surrender'>, -0.535)
    """
    check_rules(rules)
    return finish(odds_steps(position_of(hand, dealer, rules, seen)))


def odds_steps(position: Position) -> Steps[Odds]:
    rules, legal = position.rules, position.legal
    hand, dealer = points_of(position.hand), points_of(position.dealer)
    if Action.INSURE not in legal and _is_sure_of_a_natural(position):
        raise InputError("with those cards seen, the dealer is sure to have a blackjack")
    unseen = np.array(position.unseen)
    # The hole card is dealt already, so insurance never waits on a shuffle.
    insurance = _insurance_value(position) if rulebook.offers_insurance(rules, dealer[0]) else None
    max_hands = min(rules.max_hands - position.other_hands, 1 + position.spare_bets)
    estimate = _could_run_out(position, unseen, max_hands)
    if estimate:
        unseen = unseen + position.discards

    solution = solve(rules, hand, dealer, unseen)
    # Insurance can be asked about when a natural is certain. All that is joint with none is then 0.
    no_natural = float(solution.no_natural[0]) or 1.0
    if Action.INSURE in legal:
        ev = {Action.DECLINE: 0.0, Action.INSURE: insurance or 0.0}
        estimate = False
    else:
        joint = {action: values[0] for action, values in solution.plays().items()}
        joint[Action.SURRENDER] = rulebook.worth_of(rules, Outcome.SURRENDER) * no_natural
        if Action.SPLIT in legal:
            yield
            affordable = replace(rules, double=rules.double and position.spare_bets > 1)
            joint[Action.SPLIT] = yield from split_value(
                affordable, hand[0], dealer[0], unseen, max_hands
            )
        ev = {
            action: float(value / no_natural) for action, value in joint.items() if action in legal
        }
        if rulebook.is_natural(rules, hand):
            ev[Action.STAND] = rulebook.worth_of(rules, Outcome.BLACKJACK)

    finals = {str(total(position.dealer).value): 1.0}
    if not rules.open_dealer:
        chances = final_chances(dealer[0], rulebook.dealer_of(rules), unseen) / no_natural
        finals = dict(zip(FINALS, chances.tolist(), strict=True))
    return Odds(
        ev=dict(sorted(ev.items(), key=lambda item: -round(item[1], 12))),
        bust=float(solution.bust[0] / no_natural),
        dealer=finals,
        insurance=insurance,
        win=(1 + max(ev.values())) / 2 if rules.open_dealer and not rules.ties_push else None,
        estimate=estimate,
    )


def share_of_tens(position: Position) -> float:
    """Among the unseen cards: the chance that an ace has a natural."""
    return position.unseen[TEN - 1] / max(1, sum(position.unseen))


def _insurance_value(position: Position) -> float:
    """It stakes half a bet."""
    return ((1 + rulebook.INSURANCE_PAYS) * share_of_tens(position) - 1) / 2


def _is_sure_of_a_natural(position: Position) -> bool:
    partner = rulebook.NATURAL_PARTNER.get(position.dealer[0].points)
    if partner is None or position.rules.open_dealer:
        return False
    return 0 < position.unseen[partner - 1] == sum(position.unseen)


def _could_run_out(position: Position, unseen: Ints, max_hands: int) -> bool:
    """Whether the unseen cards' points might all be used while a card is still needed."""
    if not unseen.any():
        return True
    points, largest = int(unseen @ POINTS), int(POINTS[unseen > 0].max())
    hard, up = sum(card.points for card in position.hand), position.dealer[0].points
    if position.rules.open_dealer:
        return points <= 21 - hard
    player_takes = 21 - hard
    worst_bust = 20 + largest
    if Action.SPLIT in position.legal:
        pair = hard // 2
        hands = min(max_hands, 2 + int(unseen[pair - 1]))
        if rulebook.Turn((pair,), hands=2).is_split_ace:
            after_split = 2 * largest
        else:  # one hand must stand for the dealer to draw; the others may bust
            after_split = 21 + (hands - 1) * worst_bust - hard
        player_takes = max(player_takes, after_split)
    # A hand that waits its turn holds at least a two.
    player_takes += position.other_hands * (worst_bust - 2)
    last_drawn_to = rulebook.dealer_of(position.rules).stands_on - 1
    return points <= player_takes + max(last_drawn_to - up, largest - 1)
