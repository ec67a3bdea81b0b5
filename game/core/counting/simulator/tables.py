"""The rulebook and a playbook, asked about every case ahead of time and kept as look-up tables.

Hands that play alike, such as 10 2 4 and 5 5 6, share a *state*: a small number that indexes them.
"""

from collections.abc import Hashable
from functools import lru_cache
from itertools import pairwise, product

import numpy as np

from game.core.blackjack import rulebook
from game.core.blackjack.chart import value_label
from game.core.blackjack.hand import TEN, Action, Outcome, Points, total_of
from game.core.blackjack.rulebook import Turn
from game.core.blackjack.rules import Rules
from game.core.cards import deck
from game.core.counting.outlook import BET
from game.core.counting.plays import Playbook
from game.core.counting.simulator.shoes import COUNTS
from game.core.counting.systems import VALUES
from game.core.odds.arrays import Bytes, Narrow
from game.core.steps import Steps

STAND, HIT, DOUBLE, SPLIT, SURRENDER, SAFE_SURRENDER, INSURE = range(7)
"""The moves. A safe surrender keeps half the bet even from a natural; to decline is `STAND`."""
BUST, NATURAL = 22, 23
"""The scores that are no total."""

_MOVES = {
    Action.STAND: STAND,
    Action.DECLINE: STAND,
    Action.HIT: HIT,
    Action.DOUBLE: DOUBLE,
    Action.SPLIT: SPLIT,
    Action.SURRENDER: SURRENDER,
    Action.INSURE: INSURE,
}
_CARD_OF = {card.points: card for card in deck()}
_BY_POINTS = TEN + 1  # the length of an axis that a card's points index


class States:
    """Every hand that a table can deal, and what the rules alone say of each."""

    def __init__(self, rules: Rules) -> None:
        self.turns: list[Turn] = []
        """A hand for each state."""
        self._numbers: dict[Hashable, int] = {}
        self.of_one_card: Narrow = np.zeros((rules.max_hands + 1, _BY_POINTS), np.int16)
        """By how many hands the spot holds, and the card."""
        for hands, card in product(range(1, rules.max_hands + 1), VALUES):
            self.of_one_card[hands, card] = self._number(Turn((card,), hands))
        # The list of turns grows as this walks it, until no card leads anywhere new.
        self.after: Narrow = np.array([self._following(turn) for turn in self.turns], np.int16)
        """By state, and the card that it draws."""
        self.scores: Bytes = np.array([_score(rules, turn) for turn in self.turns], np.int8)
        dealer = rulebook.dealer_of(rules)
        self.dealer_draws = np.array(
            [rulebook.dealer_draws(dealer, *total_of(turn.points)) for turn in self.turns]
        )

    def _following(self, turn: Turn) -> list[int]:
        return [0, *(self._number(Turn((*turn.points, card), turn.hands)) for card in VALUES)]

    def _number(self, turn: Turn) -> int:
        state = self._numbers.setdefault(_likeness(turn), len(self.turns))
        if state == len(self.turns):
            self.turns.append(turn)
        return state


def _likeness(turn: Turn) -> Hashable:
    """All of a hand that can bear on how it is played or paid."""
    points, total = turn.points, total_of(turn.points)
    if total.value > 21:
        return BUST
    if len(points) > 2:
        return total
    return total, len(points), points[0] == points[-1], turn.hands, turn.is_split_ace


def _score(rules: Rules, turn: Turn) -> int:
    if turn.hands == 1 and rulebook.is_natural(rules, turn.points):
        return NATURAL
    return min(total_of(turn.points).value, BUST)


class Tables:
    """All that the simulator knows of blackjack. `tables_steps` fills in the last three."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.shuffle_below = rules.shuffle_below
        self.is_pitch = False
        self.seated = [self]
        """Whose tables each spot is played by, in the order of play."""
        self.states = _states_of(rules)
        self.asks = np.array([any(_questions(rules, up)) for up in range(_BY_POINTS)])
        """By up card: whether insurance or early surrender is offered."""
        shape = len(self.states.turns), _BY_POINTS, len(COUNTS)
        self.answers: Bytes = np.full(shape, STAND, np.int8)
        """To those offers, by state, up card and count."""
        self.moves: Bytes = np.full(shape, STAND, np.int8)
        """By state, up card and count."""
        self.nets: Narrow = np.zeros((2, SAFE_SURRENDER + 1, NATURAL + 1, NATURAL + 1), np.int16)
        """By whether a hand holds the first bet, its last move, its score and the dealer's."""


_states_of = lru_cache(maxsize=4)(States)


def tables_steps(rules: Rules, playbook: Playbook) -> Steps[Tables]:
    tables = Tables(rules)
    for state, turn in enumerate(tables.states.turns):
        if len(turn.points) > 1:
            yield
            for up in VALUES:
                tables.moves[state, up] = _moves(rules, playbook, turn._replace(up=up))
                if tables.asks[up] and len(turn.points) == 2 and turn.hands == 1:
                    tables.answers[state, up] = _answers(rules, playbook, turn.points, up)
    for first_bet, move in product((0, 1), (STAND, DOUBLE, SURRENDER, SAFE_SURRENDER)):
        yield
        for mine, theirs in product(range(NATURAL + 1), repeat=2):
            net = _net(rules, first_bet * BET, move, mine, theirs)
            tables.nets[first_bet, move, mine, theirs] = net
    return tables


def _questions(rules: Rules, up: int) -> tuple[bool, bool]:
    return rulebook.asks_early_surrender(rules, up), rulebook.offers_insurance(rules, up)


def _answers(rules: Rules, playbook: Playbook, points: Points, up: int) -> Bytes:
    may_surrender, may_insure = _questions(rules, up)
    answers = np.full(len(COUNTS), STAND, np.int8)
    if may_insure:
        answers[:] = _by_count(playbook, points, up, rulebook.INSURANCE_ANSWERS)
    if may_surrender and not rulebook.is_natural(rules, points):
        early = _by_count(playbook, points, up, rulebook.EARLY_SURRENDER_ANSWERS)
        answers[early == SURRENDER] = SAFE_SURRENDER
    return answers


def _moves(rules: Rules, playbook: Playbook, turn: Turn) -> Bytes | int:
    legal = rulebook.legal_actions(rules, turn)
    if len(legal) == 1:
        return STAND
    moves = _by_count(playbook, turn.points, turn.up, legal)
    if rulebook.surrenders_early(rules, turn.up):
        moves = np.where(moves == SURRENDER, SAFE_SURRENDER, moves)
    return moves


@lru_cache(maxsize=2048)
def _by_count(playbook: Playbook, points: Points, up: int, legal: tuple[Action, ...]) -> Bytes:
    """A play can change only at an index, so the playbook is asked once from each to the next."""
    indices = {play.index for play in playbook.plays if play.dealer == value_label(up)}
    changes = sorted({COUNTS.start, COUNTS.stop} | indices.intersection(COUNTS))
    hand, moves = [_CARD_OF[card] for card in points], []
    for count, next_change in pairwise(changes):
        action = playbook.play(hand, [_CARD_OF[up]], legal, count)
        moves += [_MOVES[action]] * (next_change - count)
    return np.array(moves, np.int8)


def _net(rules: Rules, first_bet: int, move: int, mine: int, theirs: int) -> int:
    bet = 2 * BET if move == DOUBLE else BET
    if theirs == NATURAL and mine != NATURAL and move != SAFE_SURRENDER:
        return -rulebook.taken_by_natural(rules, bet, first_bet)
    if move in (SURRENDER, SAFE_SURRENDER):
        outcome = Outcome.SURRENDER
    elif mine == BUST:
        outcome = Outcome.BUST
    else:
        only_natural = mine == NATURAL and theirs != NATURAL
        mine, theirs = (21 if score == NATURAL else score for score in (mine, theirs))
        outcome = rulebook.showdown(rulebook.dealer_of(rules), mine, theirs, only_natural)
    return rulebook.net_of(rules, outcome, bet)
