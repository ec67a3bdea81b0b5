"""The floors, with their racks and losses, and the stakes."""

from game.core.tower.state import FLOORS
from game.core.tower.tower_rules import RuleChange

FLOOR_NAMES = ("Lobby", "Neon Floor", "Velvet Lounge", "Vault", "Sky Bar", "Penthouse")
RACKS = (
    (500, 680, 860),
    (1800, 2200, 2400),
    (3600, 4100, 4400),
    (5200, 6000, 6600),
    (8800, 9600, 10_400),
    (12_100, 12_600, 13_800),
)
ENDLESS_RISE = 2
"""Each floor above the last multiplies its racks by this."""
FIRST_LOSS = (4, 6, 6, 6, 6, 6)
"""Of a table's first hand, by floor."""
MOST_TICKS = 8
"""The loss stops rising after so many hands."""
STAKES = (
    (),
    (RuleChange("rack_percent", 15),),
    (RuleChange("boss_heals", -4),),
    (RuleChange("markup"),),
    (RuleChange("folds_at", -10), RuleChange("rack_percent", 10)),
    (RuleChange("nerve", -4),),
    (RuleChange("last_call"),),
    (RuleChange("most_interest", -3), RuleChange("rack_percent", 15)),
)
"""Each has the changes of those below it too. A win unlocks the next."""


GUARDED_FROM = 4
"""From this floor up, dealers guard their up cards."""


def house_rules(floor: int) -> tuple[RuleChange, ...]:
    return (RuleChange("steal_price"),) if floor >= GUARDED_FROM else ()


def floor_name(floor: int) -> str:
    return FLOOR_NAMES[floor - 1] if floor <= FLOORS else "Open Sky"


def stake_after(won_at: int) -> int:
    return min(won_at + 1, len(STAKES))
