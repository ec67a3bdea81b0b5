"""What each action is worth in one blackjack decision."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.core.blackjack import CASINO, Action, Outcome, Rules, TableView, rulebook, total
from game.core.blackjack.hand import TEN, Points, points_of
from game.core.blackjack.position import Position, position_at, position_of
from game.core.blackjack.rules import check_rules
from game.core.blackjack.view import check_view
from game.core.composition import Counts
from game.core.errors import InputError
from game.core.notation import Cards
from game.core.odds.arrays import Ints
from game.core.odds.blackjack.dealer import FINALS, final_chances
from game.core.odds.blackjack.naturals import round_values, surrender_value
from game.core.odds.blackjack.solver import Solution, solve
from game.core.odds.blackjack.splits import split_value
from game.core.steps import Steps, finish


@dataclass(frozen=True, slots=True, kw_only=True)
class Odds:
    """Once the dealer has peeked, `ev`, `bust` and `dealer` are given that there is no natural.

    With no hole card, and when early surrender is asked before the peek, they count naturals in.
    """

    ev: Mapping[Action, float]
    """Each legal action's average result, best first, per unit of the first bet.

    After a split it is for the hand in play alone; for insurance, the side bet alone.
    """
    bust: float
    """The chance that one more card busts the hand."""
    dealer: Mapping[str, float]
    """The chance of each final total, "17" to "21" and "bust", if the player stands.

    Where naturals are counted in, "blackjack" is the chance of one.
    """
    insurance: float | None = None
    """What insuring is worth before the peek, where the table offers it on this up card."""
    win: float | None = None
    """At Open House, the chance to win with best play."""
    estimate: bool = False
    """The unseen cards could run out before the round ends, so the discards are counted in."""
    before_peek: Mapping[str, float] | None = None
    """The round's worth for "surrender" and "play_on", where that is a question of its own."""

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
    counts_naturals = rules.hole != "peek" or position.is_early_surrender
    if not counts_naturals and Action.INSURE not in legal and _is_sure_of_a_natural(position):
        raise InputError("with those cards seen, the dealer is sure to have a blackjack")
    insurance = _insurance_value(position) if rulebook.offers_insurance(rules, dealer[0]) else None
    estimate = could_run_out(position)
    unseen = np.array(with_discards(position) if estimate else position.unseen)

    solution = solve(rules, hand, dealer, unseen)
    no_natural = float(solution.no_natural[0])
    # Insurance can be asked about when a natural is certain. All that is joint with none is then 0.
    given = 1.0 if counts_naturals else no_natural or 1.0
    before_peek = None
    if Action.INSURE in legal:
        ev = {Action.DECLINE: 0.0, Action.INSURE: insurance or 0.0}
        estimate = estimate and rules.hole != "peek"
    else:
        joint = yield from _joint_values(position, solution, unseen)
        ev = _as_shown(position, joint, no_natural)
        if position.has_early_surrender_question:
            before_peek = _before_peek(position, joint, no_natural, insurance)
            if position.is_early_surrender:
                ev = {
                    Action.DECLINE: before_peek["play_on"],
                    Action.SURRENDER: before_peek["surrender"],
                }

    bust, finals = float(solution.bust[0] / given), {str(total(position.dealer).value): 1.0}
    if not rules.open_dealer:
        chances = final_chances(dealer[0], rulebook.dealer_of(rules), unseen) / given
        finals = dict(zip(FINALS, chances.tolist(), strict=True))
    if counts_naturals:
        finals["blackjack"] = 1 - no_natural
        bust = float(solution.next_card[0, 21 - sum(hand) :].sum())
    return Odds(
        ev=dict(sorted(ev.items(), key=lambda item: -round(item[1], 12))),
        bust=bust,
        dealer=finals,
        insurance=insurance,
        win=(1 + max(ev.values())) / 2 if rules.open_dealer and not rules.ties_push else None,
        estimate=estimate,
        before_peek=before_peek,
    )


def _joint_values(
    position: Position, solution: Solution, unseen: Ints
) -> Steps[dict[Action, float]]:
    rules, plays, up = position.rules, position.plays, position.dealer[0].points
    joint = {action: float(values[0]) for action, values in solution.plays().items()}
    joint[Action.SURRENDER] = surrender_value(rules, up, float(solution.no_natural[0]))
    if Action.SPLIT in plays:
        yield
        affordable = replace(rules, double=rules.double and position.spare_bets > 1)
        joint[Action.SPLIT] = yield from split_value(
            affordable, position.hand[0].points, up, unseen, position.most_hands
        )
    return {action: value for action, value in joint.items() if action in plays}


def _as_shown(
    position: Position, joint: dict[Action, float], no_natural: float
) -> dict[Action, float]:
    """Given no natural where the dealer peeks, and otherwise with what a natural takes."""
    rules, hand = position.rules, points_of(position.hand)
    if rules.hole == "peek":
        if rulebook.is_natural(rules, hand):
            return {Action.STAND: rulebook.worth_of(rules, Outcome.BLACKJACK)}
        return {action: value / (no_natural or 1) for action, value in joint.items()}
    if not position.other_hands:
        return round_values(rules, hand, joint, no_natural)
    loss = position.lost_to_natural * (1 - no_natural)
    return {action: value - loss for action, value in joint.items()}


def _before_peek(
    position: Position, joint: dict[Action, float], no_natural: float, insurance: float | None
) -> dict[str, float]:
    rules = position.rules
    play_on = max(round_values(rules, points_of(position.hand), joint, no_natural).values())
    if insurance and position.spare_bets:  # only a hand that plays on is offered it
        play_on += max(0, insurance)
    return {"surrender": rulebook.worth_of(rules, Outcome.SURRENDER), "play_on": play_on}


def share_of_tens(position: Position) -> float:
    """Among the unseen cards: the chance that an ace has a natural."""
    # A hole card is dealt already, so it never waits on a shuffle.
    may_wait = position.rules.hole != "peek" and could_run_out(position)
    cards = with_discards(position) if may_wait else position.unseen
    return cards[TEN - 1] / max(1, sum(cards))


def _insurance_value(position: Position) -> float:
    """It stakes half a bet."""
    return ((1 + rulebook.INSURANCE_PAYS) * share_of_tens(position) - 1) / 2


def _is_sure_of_a_natural(position: Position) -> bool:
    partner = rulebook.NATURAL_PARTNER.get(position.dealer[0].points)
    if partner is None or position.rules.open_dealer:
        return False
    return 0 < position.unseen[partner - 1] == sum(position.unseen)


def could_run_out(position: Position) -> bool:
    """Whether the unseen cards' points might all be used while a card is still needed."""
    left = [(points, count) for points, count in enumerate(position.unseen, 1) if count]
    if not left:
        return True
    points, largest = sum(value * count for value, count in left), left[-1][0]
    hand, up = points_of(position.hand), position.dealer[0].points
    players_take = 21 - sum(hand)
    if position.rules.open_dealer:
        return points <= players_take
    worst_bust = 20 + largest
    if Action.SPLIT in position.plays:
        players_take = max(players_take, _split_takes(position, hand[0], largest))
    # A hand that waits its turn holds at least a two.
    players_take += position.other_hands * (worst_bust - 2)
    for waiting in position.waiting:
        players_take += _most_hands(position, waiting) * worst_bust - sum(waiting)
    last_drawn_to = rulebook.dealer_of(position.rules).stands_on - 1
    return points <= players_take + max(last_drawn_to - up, largest - 1)


def with_discards(position: Position) -> Counts:
    return tuple(map(sum, zip(position.unseen, position.discards, strict=True)))


def _split_takes(position: Position, pair: int, largest: int) -> int:
    rules = position.rules
    hands = min(position.most_hands, 2 + position.unseen[pair - 1])
    again = rulebook.legal_actions(rules, rulebook.Turn((pair, pair), hands=2))
    if Action.SPLIT not in again:
        hands = 2
    if Action.HIT not in again:
        return hands * largest + (hands - 2) * pair
    # One hand must stand for the dealer to draw; the others may bust.
    return 21 + (hands - 1) * (20 + largest) - 2 * pair


def _most_hands(position: Position, hand: Points) -> int:
    if hand[0] != hand[-1]:
        return 1
    return min(position.rules.max_hands, 2 + position.unseen[hand[0] - 1])
