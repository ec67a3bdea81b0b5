"""A choice that is stepped through, as in the lab and the plan of a trip."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.blackjack import Rules
from game.core.blackjack.options import MAX_SPOTS
from game.core.blackjack.rules import composition, most_others
from game.core.counting.systems import OWN
from game.store.settings import Settings

BETS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 300, 500, 1000)
_BANKROLLS = [
    tenths * 10**power for power in range(1, 5) for tenths in (10, 15, 20, 25, 30, 40, 50, 60, 75)
] + [1_000_000]
_PACES = (*range(40, 121, 10), 150, 200, 250)
_TRIPS = (2, 4, 8, 12, 20, 40, 100, 250, 1000)


class Dial(NamedTuple):
    """One choice, with the words for each value that it can take."""

    label: str
    value: Any
    options: Mapping[Any, str]
    disabled_reason: str = ""
    wraps: bool = False
    typed: range | None = None
    """What may be typed in its place, if anything."""

    def turned(self, way: int) -> Any:
        """The value next to this one, or None at the end."""
        values = list(self.options)
        place = values.index(self.value) + way
        return values[place % len(values)] if self.wraps or 0 <= place < len(values) else None


def numbers(
    label: str,
    value: int,
    usual: Sequence[int],
    words: Callable[[int], str] = "{:,}".format,
    typed: range | None = None,
) -> Dial:
    return Dial(label, value, {each: words(each) for each in sorted({value, *usual})}, typed=typed)


def bankroll_dial(chips: int) -> Dial:
    return numbers("Bankroll", chips, _BANKROLLS, typed=range(100, 10**7 + 1))


def pace_dial(rounds: int) -> Dial:
    return numbers("Rounds an hour", rounds, _PACES, typed=range(10, 501))


def hours_dial(hours: int) -> Dial:
    return numbers("Trip", hours, _TRIPS, "{:,} hours".format, range(2, 1001))


def depth_dial(rules: Rules, *also: int) -> Dial:
    if rules.continuous:
        return Dial("Depth", 0, {0: "One round"}, "A machine shuffles after every round")

    def words(depth: int) -> str:
        return f"{dealt_percent(replace(rules, penetration=depth))}% dealt"

    return numbers("Depth", rules.penetration, [*range(50, 91, 5), *also], words)


def spots_dial(rules: Rules) -> Dial:
    return numbers("Your spots", rules.spots, range(1, MAX_SPOTS + 1))


def others_dial(rules: Rules) -> Dial:
    return numbers("Other players", rules.others, range(most_others(rules) + 1))


def dealt_percent(rules: Rules) -> int:
    """As the table really deals: a small shoe or company brings the shuffle before the cut."""
    return round(100 - 100 * rules.shuffle_below / composition(rules).size)


def indices_dial(settings: Settings, chosen: str) -> Dial:
    sets = {"none": "None", "top": "Top plays", "all": "All"}
    own = {OWN: "Your own"} if settings.own_indices or chosen == OWN else {}
    return Dial("Indices", chosen, sets | own, wraps=True)
