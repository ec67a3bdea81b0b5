"""The effects of removal at the game's own tables.

They take eleven house edges to work out, so they are kept here; a Custom table's are worked out
when they are wanted. scripts/removal_effects.py prints these again.
"""

from collections.abc import Mapping
from functools import lru_cache

from game.core.blackjack import Rules
from game.core.blackjack.rules import ALL_TABLES, as_played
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
"""For each table, ace first."""
USUAL_EFFECTS = dict(zip(VALUES, KNOWN["double-deck"], strict=True))
"""For a betting correlation: with no surrender, as the published ones are."""


@lru_cache(8)
def shipped_effects(rules: Rules) -> Mapping[int, float] | None:
    """None if none of the game's tables plays as this one does."""
    if rules.continuous:
        return dict.fromkeys(VALUES, 0.0)
    for key, effects in KNOWN.items():
        if as_played(ALL_TABLES[key]) == as_played(rules):
            return dict(zip(VALUES, effects, strict=True))
    return None
