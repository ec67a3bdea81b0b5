"""Questions about a whole round: the house edge, and the basic strategy chart."""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.core.blackjack import CASINO, Action, Rules
from game.core.blackjack.chart import UP_CARDS, Cell, Chart
from game.core.blackjack.position import unseen_in
from game.core.blackjack.rules import PAYOUTS, actions_of
from game.core.errors import InputError
from game.core.notation import Cards, as_shoe_cards
from game.core.odds.arrays import Ints
from game.core.odds.draws import POINTS
from game.core.odds.solver import solve
from game.core.odds.splits import split_value
from game.core.steps import Steps, finish

_TWO_CARDS = tuple(combinations_with_replacement(range(1, 11), 2))
# A resplit pays only where a split does. This margin covers what the extra cards gone can change.
_RESPLIT_MARGIN = 0.05


class Opening(NamedTuple):
    """Two first cards. Values are joint with the dealer having no natural."""

    cards: tuple[int, ...]
    chance: float
    no_natural: float
    values: dict[Action, float]


def house_edge_percent(rules: Rules = CASINO, seen: Cards = ()) -> float:
    """The percentage of a bet that the next round costs, under best play and without insurance.

    If `seen` leaves so few cards that a shuffle is due, the next round has a full shoe.

    >>> from game.core.blackjack import CLASSIC
    >>> round(house_edge_percent(CLASSIC), 2)
    -0.21
    """
    return finish(edge_steps(rules, seen))


def basic_strategy(rules: Rules = CASINO) -> Chart:
    """Each cell has the action that is best on average over the two-card hands of its total.

    >>> " ".join(basic_strategy().row("soft", 18))
    'Ds Ds Ds Ds Ds S S H H H'
    """
    return finish(chart_steps(rules))


def edge_steps(rules: Rules, seen: Cards = ()) -> Steps[float]:
    (gone,) = as_shoe_cards(seen, decks=rules.decks)
    unseen = np.array(unseen_in(rules.decks, gone if not shuffle_due(rules, len(gone)) else ()))
    if unseen @ POINTS <= 41:
        raise InputError(
            f"the {unseen.sum()} cards left could run out in mid-round: no edge is exact"
        )
    average = 0.0
    for dealer in _TWO_CARDS if rules.open_dealer else [(up,) for up in UP_CARDS]:
        if chance := _chance_of(dealer, unseen):
            for hand in (yield from _openings(rules, dealer, _without(dealer, unseen))):
                if hand.cards == (1, 10) and not rules.open_dealer:
                    value = float(PAYOUTS[rules.pays]) * hand.no_natural
                    value -= (1 - hand.no_natural) * (not rules.ties_push)
                else:
                    value = max(hand.values.values()) - (1 - hand.no_natural)
                average += chance * hand.chance * value
    return -100 * average


def shuffle_due(rules: Rules, cards_seen: int) -> bool:
    return 52 * rules.decks - cards_seen < rules.shuffle_below


def chart_steps(rules: Rules, up_cards: tuple[int, ...] = UP_CARDS) -> Steps[Chart]:
    if rules.open_dealer:
        raise InputError(f"{rules.name} has no chart: its dealer shows both cards")
    shoe = np.array(unseen_in(rules.decks, ()))
    sums: defaultdict[Cell, defaultdict[Action, float]] = defaultdict(lambda: defaultdict(float))
    for up in up_cards:
        for hand in (yield from _openings(rules, (up,), _without((up,), shoe))):
            low, high = hand.cards
            cells = [Cell("soft", 11 + high, up) if low == 1 else Cell("hard", low + high, up)]
            if low == high:  # a pair has its own row, but two tens are the only hard 20
                cells = [Cell("pair", low, up), *cells[: low == 10]]
            for cell in cells:
                for action, value in hand.values.items():
                    if action is not Action.SPLIT or cell.kind == "pair":
                        sums[cell][action] += hand.chance * value
        sums[Cell("hard", 21, up)] = sums[Cell("soft", 21, up)] = defaultdict(
            float, {Action.STAND: 0}
        )
    return Chart({cell: sorted(of, key=of.__getitem__, reverse=True) for cell, of in sums.items()})


def _openings(rules: Rules, dealer: tuple[int, ...], unseen: Ints) -> Steps[list[Opening]]:
    solution, offered = solve(rules, [], dealer, unseen), actions_of(rules)
    after, openings = solution.draws.after, []
    yield
    for cards in _TWO_CARDS:
        if not (chance := _chance_of(cards, unseen)):
            continue
        row = after[after[0, cards[0] - 1], cards[1] - 1]
        no_natural = float(solution.no_natural[row])
        played = {
            Action.STAND: solution.stand,
            Action.HIT: solution.hit,
            Action.DOUBLE: solution.double,
        }
        values = {action: float(of[row]) for action, of in played.items() if action in offered}
        if cards[0] == cards[1] and Action.SPLIT in offered:
            values[Action.SPLIT] = yield from split_value(
                rules,
                cards[0],
                dealer[0],
                _without(cards, unseen),
                rules.max_hands,
                resplit_above=max(values.values()) - _RESPLIT_MARGIN,
            )
            yield
        if Action.SURRENDER in offered:
            values[Action.SURRENDER] = -0.5 * no_natural
        openings.append(Opening(cards, chance, no_natural, values))
    return openings


def _chance_of(cards: tuple[int, ...], unseen: Ints) -> float:
    """Of being dealt these one or two values, in either order."""
    left, chance = unseen.tolist(), float(len(set(cards)))
    for points in cards:
        chance *= max(0, left[points - 1]) / sum(left)
        left[points - 1] -= 1
    return chance


def _without(cards: tuple[int, ...], unseen: Ints) -> Ints:
    return unseen - np.bincount(cards, minlength=11)[1:]
