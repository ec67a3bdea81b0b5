"""Questions about a whole round: the house edge, and the basic strategy chart."""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.core.blackjack import CASINO, Action, Rules, rulebook
from game.core.blackjack.chart import UP_CARDS, Cell, Chart
from game.core.blackjack.hand import Points, total_of
from game.core.blackjack.rules import check_rules, composition, shuffle_due
from game.core.errors import InputError
from game.core.notation import Cards, as_shoe_cards
from game.core.odds.arrays import Ints
from game.core.odds.blackjack.draws import POINTS
from game.core.odds.blackjack.naturals import early_surrender_value, round_values, surrender_value
from game.core.odds.blackjack.solver import solve
from game.core.odds.blackjack.splits import split_value
from game.core.steps import Steps, finish

TWO_CARDS = tuple(combinations_with_replacement(range(1, 11), 2))
# A resplit pays only where a split does. This margin covers what the extra cards gone can change.
RESPLIT_MARGIN = 0.05
_TOO_FEW_POINTS = 41
"""Cards worth no more than this in all might not last a round."""


class Opening(NamedTuple):
    """Two first cards. Values are joint, as `naturals.py` defines."""

    cards: Points
    chance: float
    no_natural: float
    values: dict[Action, float]
    before_peek: float | None
    """What surrendering is worth, where that is a question of its own."""


def house_edge_percent(rules: Rules = CASINO, seen: Cards = ()) -> float:
    """The percentage of a bet that the next round costs, under best play and without insurance.

    If a shuffle is due after `seen`, as it always is with a continuous shuffler, the shoe is full.

    >>> from game.core.blackjack import CLASSIC
    >>> round(house_edge_percent(CLASSIC), 2)
    -0.21
    """
    check_rules(rules)
    return finish(edge_steps(rules, seen))


def basic_strategy(rules: Rules = CASINO) -> Chart:
    """Each cell has the action that is best on average over the two-card hands of its total.

    >>> " ".join(basic_strategy().row("soft", 18))
    'Ds Ds Ds Ds Ds S S H H H'
    """
    check_rules(rules)
    return finish(chart_steps(rules))


def edge_steps(rules: Rules, seen: Cards = ()) -> Steps[float]:
    (gone,) = as_shoe_cards(seen, decks=rules.decks)
    unseen = np.array(
        composition(rules).values_without(() if shuffle_due(rules, len(gone)) else gone)
    )
    if unseen @ POINTS <= _TOO_FEW_POINTS:
        raise InputError(
            f"the {unseen.sum()} cards left could run out in mid-round: no edge is exact"
        )
    average = 0.0
    for dealer in TWO_CARDS if rules.open_dealer else [(up,) for up in UP_CARDS]:
        if chance := chance_of(dealer, unseen):
            for hand in (yield from _openings(rules, dealer, without(dealer, unseen))):
                average += chance * hand.chance * _value_of(rules, hand)
    return -100 * average


def chart_steps(rules: Rules, up_cards: tuple[int, ...] = UP_CARDS) -> Steps[Chart]:
    if rules.open_dealer:
        raise InputError(f"{rules.name} has no chart: its dealer shows both cards")
    shoe = np.array(composition(rules).values)
    sums: defaultdict[Cell, defaultdict[Action, float]] = defaultdict(lambda: defaultdict(float))
    before_peek: defaultdict[Cell, float] = defaultdict(float)
    for up in up_cards:
        for hand in (yield from _openings(rules, (up,), without((up,), shoe))):
            for cell in _cells_of(hand.cards, up):
                if hand.before_peek is not None:
                    before_peek[cell] += hand.chance * hand.before_peek
                for action, value in hand.values.items():
                    if action is not Action.SPLIT or cell.kind == "pair":
                        sums[cell][action] += hand.chance * value
        # No two cards make a hard 21, so its row is not among the openings.
        sums[Cell("hard", 21, up)][Action.STAND] = 0.0
    return Chart(
        {cell: sorted(of, key=of.__getitem__, reverse=True) for cell, of in sums.items()},
        frozenset(cell for cell, value in before_peek.items() if value > max(sums[cell].values())),
    )


def _cells_of(cards: Points, up: int) -> list[Cell]:
    """The cells of the chart that two first cards count toward."""
    value, soft = total_of(cards)
    by_total = Cell("soft" if soft else "hard", value, up)
    if cards[0] != cards[1]:
        return [by_total]
    as_pair = Cell("pair", cards[0], up)
    # A pair has a row of its own, but no other two cards make a hard 20.
    return [as_pair, by_total] if value == 20 else [as_pair]


def _value_of(rules: Rules, hand: Opening) -> float:
    """Played best, and counting the rounds that a dealer's natural ends."""
    joint = hand.values
    if hand.before_peek is not None:  # it is worth more than a late surrender
        joint = joint | {Action.SURRENDER: hand.before_peek}
    return max(round_values(rules, hand.cards, joint, hand.no_natural).values())


def _openings(rules: Rules, dealer: Points, unseen: Ints) -> Steps[list[Opening]]:
    solution = solve(rules, (), dealer, unseen)
    after, plays, openings = solution.draws.after, solution.plays(), []
    yield
    for cards in TWO_CARDS:
        if not (chance := chance_of(cards, unseen)):
            continue
        first, second = cards
        row = after[after[0, first - 1], second - 1]
        no_natural = float(solution.no_natural[row])
        legal = rulebook.legal_actions(rules, rulebook.Turn(cards, up=dealer[0]))
        values = {action: float(of[row]) for action, of in plays.items() if action in legal}
        if Action.SPLIT in legal:
            values[Action.SPLIT] = yield from split_value(
                rules,
                first,
                dealer[0],
                without(cards, unseen),
                rules.max_hands,
                resplit_above=max(values.values()) - RESPLIT_MARGIN,
            )
            yield
        if Action.SURRENDER in legal:
            values[Action.SURRENDER] = surrender_value(rules, dealer[0], no_natural)
        is_asked = rulebook.asks_early_surrender(rules, dealer[0]) and len(legal) > 1
        before_peek = early_surrender_value(rules, no_natural) if is_asked else None
        openings.append(Opening(cards, chance, no_natural, values, before_peek))
    return openings


def chance_of(cards: Points, unseen: Ints) -> float:
    """Of being dealt these one or two values, in either order."""
    orders = len(set(cards))  # two different values can come either way round
    left, chance = unseen.tolist(), float(orders)
    for points in cards:
        chance *= max(0, left[points - 1]) / sum(left)
        left[points - 1] -= 1
    return chance


def without(cards: Points, unseen: Ints) -> Ints:
    return unseen - np.bincount(cards, minlength=11)[1:]
