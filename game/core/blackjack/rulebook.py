"""The rules of blackjack: what a hand may do, when the dealer draws, and what is paid.

The engine, the odds and the tooltips all ask here. Cards are given by their points, with an ace
as 1, and money is in hundredths of a chip.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.core.blackjack.hand import ACE, TEN, Action, Outcome, Points, total_of
from game.core.blackjack.options import DOUBLE_TOTALS, PAYOUTS
from game.core.blackjack.rules import Rules

PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
INSURANCE_ANSWERS = (Action.INSURE, Action.DECLINE)
EARLY_SURRENDER_ANSWERS = (Action.SURRENDER, Action.DECLINE)
INSURANCE_PAYS = 2
NATURAL_PARTNER = {ACE: TEN, TEN: ACE}
"""The up cards under which the dealer peeks, and the hole card that makes a natural of each."""
BETS_WON = {Outcome.WIN: 1, Outcome.PUSH: 0, Outcome.LOSE: -1, Outcome.BUST: -1}
"""For the outcomes that every table pays alike."""
_NATURALS = frozenset(NATURAL_PARTNER.items())
_HALF_BETS_STAKED = {Action.DOUBLE: 2, Action.SPLIT: 2, Action.INSURE: 1}


# What a hand may do


class Turn(NamedTuple):
    """All that decides what a hand may do."""

    points: Points
    hands: int = 1
    """At its spot, itself included: more than one after a split."""
    covers_a_bet: bool = True
    """The bankroll could stake the first bet again."""
    up: int = 0
    """The dealer's card. It matters only to early surrender, and 0 is as a low card."""

    @property
    def is_split_ace(self) -> bool:
        return self.hands > 1 and self.points[0] == ACE


class Refusal(Enum):
    NOT_AT_THIS_TABLE = auto()
    STANDS_ITSELF = auto()
    SPLIT_ACE = auto()
    NOT_TWO_CARDS = auto()
    NO_DOUBLE_AFTER_SPLIT = auto()
    NOT_A_TOTAL_TO_DOUBLE = auto()
    NO_RESPLIT_OF_ACES = auto()
    NOT_A_PAIR = auto()
    TOO_MANY_HANDS = auto()
    NOT_FIRST_DECISION = auto()
    NO_LATE_SURRENDER = auto()
    TOO_FEW_CHIPS = auto()


def actions_of(rules: Rules) -> list[Action]:
    """The ways to play a hand that a table has at all."""
    return [action for action in PLAYS if _table_has(rules, action)]


def refusal(rules: Rules, action: Action, turn: Turn) -> Refusal | None:
    """Why a hand may not be played that way; None if it may.

    >>> refusal(Rules(), Action.SPLIT, Turn((10, 9))).name
    'NOT_A_PAIR'
    """
    points, was_split = turn.points, turn.hands > 1
    if not _table_has(rules, action):
        return Refusal.NOT_AT_THIS_TABLE
    if action is Action.STAND:
        return None
    if total_of(points).value > highest_total_to_hit(rules):
        return Refusal.STANDS_ITSELF
    resplits = action is Action.SPLIT and rules.resplit_aces
    if turn.is_split_ace and not (rules.hit_split_aces or resplits):
        return Refusal.SPLIT_ACE
    match action:
        case Action.DOUBLE if len(points) != 2:
            return Refusal.NOT_TWO_CARDS
        case Action.DOUBLE if was_split and not rules.double_after_split:
            return Refusal.NO_DOUBLE_AFTER_SPLIT
        case Action.DOUBLE if not _is_total_to_double(rules, points):
            return Refusal.NOT_A_TOTAL_TO_DOUBLE
        case Action.SPLIT if len(points) != 2 or points[0] != points[1]:
            return Refusal.NOT_A_PAIR
        case Action.SPLIT if turn.is_split_ace and not resplits:
            return Refusal.NO_RESPLIT_OF_ACES
        case Action.SPLIT if turn.hands >= rules.max_hands:
            return Refusal.TOO_MANY_HANDS
        case Action.SURRENDER if len(points) != 2 or was_split:
            return Refusal.NOT_FIRST_DECISION
        case Action.SURRENDER if not _surrenders_in_play(rules, turn.up):
            return Refusal.NO_LATE_SURRENDER
        case Action.DOUBLE | Action.SPLIT if not turn.covers_a_bet:
            return Refusal.TOO_FEW_CHIPS
    return None


@lru_cache(maxsize=4096)
def legal_actions(rules: Rules, turn: Turn) -> tuple[Action, ...]:
    """Standing is always among them. Where it is the only one, the hand stands by itself."""
    return tuple(action for action in PLAYS if refusal(rules, action, turn) is None)


def highest_total_to_hit(rules: Rules) -> int:
    return 21 if rules.open_dealer else 20


def offers_insurance(rules: Rules, up: int) -> bool:
    return rules.insurance and up == ACE


def surrenders_early(rules: Rules, up: int) -> bool:
    """Whether half the bet can be made safe, even from a natural, against this card."""
    return rules.early_surrender == "any" or (rules.early_surrender == "ten" and up != ACE)


def asks_early_surrender(rules: Rules, up: int) -> bool:
    """Whether that is a question of its own, as it must come before a peek."""
    return surrenders_early(rules, up) and peeks(rules, up)


def stake_for(action: Action, bet: int) -> int:
    """The chips that an action adds to a spot whose first bet was `bet`."""
    return bet * _HALF_BETS_STAKED.get(action, 0) // 2


def _table_has(rules: Rules, action: Action) -> bool:
    match action:
        case Action.DOUBLE:
            return rules.double
        case Action.SPLIT:
            return rules.max_hands > 1
        case Action.SURRENDER:
            return rules.surrender or rules.early_surrender != "none"
    return action in PLAYS


def _is_total_to_double(rules: Rules, points: Points) -> bool:
    # Two cards with an ace make 12 or more, so no soft total is among these.
    return rules.double_on == "any" or total_of(points).value in DOUBLE_TOTALS[rules.double_on]


def _surrenders_in_play(rules: Rules, up: int) -> bool:
    return rules.surrender or (surrenders_early(rules, up) and not peeks(rules, up))


# The dealer


class Dealer(NamedTuple):
    """How a dealer plays."""

    stands_on: int = 17
    hits_soft: bool = False
    """Draws to a soft total of exactly `stands_on`."""
    wins_ties: bool = False


@lru_cache
def dealer_of(rules: Rules) -> Dealer:
    stands_on = 0 if rules.open_dealer else 17
    return Dealer(stands_on, rules.hits_soft_17, wins_ties=not rules.ties_push)


def peeks(rules: Rules, up: int) -> bool:
    return up in NATURAL_PARTNER and rules.hole == "peek" and not rules.open_dealer


def natural_may_come(rules: Rules, up: int) -> bool:
    """Whether hands are played before anyone knows if the dealer has a natural."""
    return rules.hole != "peek" and up in NATURAL_PARTNER


def dealer_draws(dealer: Dealer, value: int, soft: bool) -> bool:
    """Whether the dealer takes another card on this total.

    >>> dealer_draws(Dealer(), 17, soft=False), dealer_draws(Dealer(stands_on=18), 17, soft=False)
    (False, True)
    """
    return value < dealer.stands_on or (value == dealer.stands_on and soft and dealer.hits_soft)


# How a hand ends


def is_natural(rules: Rules, points: Points) -> bool:
    """For a hand that has not been split."""
    return points in _NATURALS and not rules.open_dealer


def showdown(dealer: Dealer, mine: int, theirs: int, only_natural: bool = False) -> Outcome:
    """How a hand that stood ends. `only_natural` is that it is a natural and the dealer's not."""
    if only_natural:
        return Outcome.BLACKJACK
    if mine > theirs or theirs > 21:
        return Outcome.WIN
    return Outcome.PUSH if mine == theirs and not dealer.wins_ties else Outcome.LOSE


def net_of(rules: Rules, outcome: Outcome, bet: int) -> int:
    """What a hand wins, or below nought loses. It is exact for a bet of whole chips."""
    if outcome in BETS_WON:
        return BETS_WON[outcome] * bet
    if outcome is Outcome.SURRENDER:
        return -bet // 2
    wins, for_each = PAYOUTS[rules.pays]
    return bet * wins // for_each


def worth_of(rules: Rules, outcome: Outcome) -> float:
    """The same in bets, as the odds count."""
    return net_of(rules, outcome, 100) / 100


def taken_by_natural(rules: Rules, bet: int, first_bet: int) -> int:
    """What a dealer's natural takes of a hand's `bet`, of which `first_bet` opened the spot."""
    return first_bet if rules.hole == "obo" else bet


def net_of_insurance(stake: int, dealer_has_natural: bool) -> int:
    return INSURANCE_PAYS * stake if dealer_has_natural else -stake
