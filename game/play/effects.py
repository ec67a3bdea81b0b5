"""Each table's effects of removal, at once.

A table's own take eleven house edges to work out, which would slow a seat's frames for seconds, so
they are kept here. scripts/removal_effects.py works them out again.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import log2

from game.core.blackjack import Rules
from game.core.blackjack.hand import ACE, TEN
from game.core.blackjack.rules import ALL_TABLES, PAYOUTS, make_up
from game.core.counting.systems import VALUES

KNOWN = {
    "classic": (-0.566, 0.423, 0.505, 0.677, 0.87, 0.509, 0.283, -0.004, -0.176, -0.501),
    "casino": (-0.083, 0.071, 0.088, 0.121, 0.147, 0.084, 0.037, -0.013, -0.046, -0.098),
    "strip": (-0.038, 0.057, 0.07, 0.097, 0.119, 0.069, 0.035, -0.014, -0.046, -0.085),
    "high-limit": (-0.101, 0.07, 0.084, 0.114, 0.146, 0.079, 0.041, -0.01, -0.041, -0.092),
    "double-deck": (-0.255, 0.198, 0.234, 0.315, 0.38, 0.234, 0.138, -0.004, -0.101, -0.264),
    "reno": (-0.516, 0.363, 0.437, 0.563, 0.683, 0.451, 0.278, 0.006, -0.159, -0.47),
    "atlantic-city": (-0.07, 0.052, 0.063, 0.085, 0.109, 0.059, 0.03, -0.008, -0.031, -0.069),
    "europe": (-0.097, 0.06, 0.07, 0.093, 0.118, 0.07, 0.041, -0.007, -0.032, -0.076),
}
"""`effects_of_removal` of each table, ace first."""
_WEIGHTS = {"surrender": 3, "hits_soft_17": 2, "hole": 1, "double_on": 1, "double_after_split": 1}
"""How much a rule bends the effects, against twice the decks."""


@lru_cache(8)
def effects_at(rules: Rules) -> Mapping[int, float]:
    """Other rules take those of the table most like them, fitted to their shoe and payout."""
    if rules.continuous:
        return dict.fromkeys(VALUES, 0.0)
    key = min(KNOWN, key=lambda key: _unlikeness(rules, ALL_TABLES[key]))
    like = ALL_TABLES[key]
    scale = (make_up(like).size - 1) / (make_up(rules).size - 1)
    bonus, full = 100 * (_payout(rules) - _payout(like)), _paid_natural(rules, None)
    return {
        value: KNOWN[key][value - 1] * scale + bonus * (_paid_natural(rules, value) - full)
        for value in VALUES
    }


def _unlikeness(a: Rules, b: Rules) -> float:
    rules = sum(
        weight * (getattr(a, rule) != getattr(b, rule)) for rule, weight in _WEIGHTS.items()
    )
    return rules + abs(log2(a.decks / b.decks))


def _payout(rules: Rules) -> float:
    won, bet = PAYOUTS[rules.pays]
    return won / bet


def _paid_natural(rules: Rules, gone: int | None) -> float:
    """The chance that the player has a blackjack and the dealer none, with one card gone."""
    shoe = make_up(rules)
    aces, tens = (shoe.values[value - 1] - (value == gone) for value in (ACE, TEN))
    cards = shoe.size - (gone is not None)
    dealers = 2 * (aces - 1) * (tens - 1) / ((cards - 2) * (cards - 3))
    return 2 * aces * tens / (cards * (cards - 1)) * (1 - dealers)
