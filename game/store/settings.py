"""What a player has chosen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core import InputError
from game.core.blackjack.options import HIGHEST_LIMIT, MAX_OTHERS, MAX_SPOTS
from game.core.blackjack.rules import ALL_TABLES, WORLD

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 7680)
COACH_MODES = ("off", "review", "full")
SYSTEM_KEYS = ("hi-lo", "zen", "halves")
"""Those that the format knows: another needs a new format."""
JUDGES = ("chart", "count", "cards")
INDEX_SETS = ("none", "top", "all")
PRACTICE_TABLES = ("classic", "casino", "custom")
SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 1.8, "Instant": 0.0}
SIDE_BET_SETTINGS = {"21+3": "side_21_3", "pairs": "side_pairs"}


def is_window_size(size: object) -> bool:
    match size:
        case [int(width), int(height)]:
            return all(
                least <= side <= most
                for least, side, most in zip(
                    SMALLEST_WINDOW, (width, height), LARGEST_WINDOW, strict=True
                )
            )
    return False


def _whole(least: int, most: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and least <= value <= most


def _is_ramp(text: object) -> bool:
    from game.core.counting.ramp import Ramp  # late, to keep the launch quick

    try:
        return isinstance(text, str) and Ramp.parse(text) is not None
    except InputError:
        return False


def _are_ramps(ramps: object) -> bool:
    return isinstance(ramps, dict) and all(map(_is_ramp, ramps.values()))


def _is_key(text: object) -> bool:
    """Whoever reads one must be ready for a key that the game no longer has."""
    return isinstance(text, str) and text.isprintable() and 0 < len(text) <= 40


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "volume": range(101).__contains__,
    "music_volume": range(101).__contains__,
    "speed": list(SPEEDS.values()).__contains__,
    "coach": COACH_MODES.__contains__,
    "practice_table": (*PRACTICE_TABLES, *WORLD).__contains__,
    "window": is_window_size,
    "spots": _whole(1, MAX_SPOTS),
    "others": _whole(0, MAX_OTHERS),
    "side_21_3": _whole(0, HIGHEST_LIMIT),
    "side_pairs": _whole(0, HIGHEST_LIMIT),
    "judged_by": JUDGES.__contains__,
    "system": SYSTEM_KEYS.__contains__,
    "indices": INDEX_SETS.__contains__,
    "ramps": _are_ramps,
    "smallest_bet": _whole(1, HIGHEST_LIMIT),
    "lab_table": (*ALL_TABLES, "custom").__contains__,
    "lab_depth": lambda depth: depth == 0 or _whole(50, 100)(depth),
    "lab_bankroll": _whole(1, 10**12),
    "lab_rounds_an_hour": _whole(1, 10_000),
    "lab_hours": _whole(1, 10_000),
    "lab_spread": _whole(2, 20),
    "lab_risk": _whole(1, 99),
    "lab_system": ("", *SYSTEM_KEYS).__contains__,
    "lab_indices": ("", *INDEX_SETS).__contains__,
    "lab_ramps": _are_ramps,
    "video_coach": COACH_MODES.__contains__,
    "holdem_ranges": lambda texts: isinstance(texts, list) and all(type(t) is str for t in texts),
    "lab_smallest_bet": _whole(0, HIGHEST_LIMIT),
    "poker_tab": _is_key,
    "tower_deck": _is_key,
    "tower_stake": _whole(1, 99),
}


def is_setting(name: str, value: object) -> bool:
    """Whether a setting can have this value. Those with no check of their own are switches."""
    return _CHECKS[name](value) if name in _CHECKS else isinstance(value, bool)


@dataclass(repr=False)
class Settings:
    """Each field is saved as `setting.NAME`."""

    volume: int = 60
    muted: bool = False
    speed: float = 1.0
    """Of animations; 0 is instant."""
    reduced_motion: bool = False
    four_colours: bool = False
    fullscreen: bool = False
    use_api: bool = True
    drunk: bool = False
    coach: str = "full"
    count_strip: bool = False
    rehearsal: bool = False
    practice_table: str = "casino"
    lesson_done: bool = False
    window: tuple[int, int] = (1280, 720)
    music_volume: int = 30
    tower_odds: bool = True
    spots: int = 1
    others: int = 0
    side_21_3: int = 0
    """A stake in whole chips; 0 is off."""
    side_pairs: int = 0
    judged_by: str = "chart"
    system: str = "hi-lo"
    indices: str = "top"
    ramps: Mapping[str, str] = field(default_factory=dict)
    """By system. One that has none bets by its usual ramp."""
    smallest_bet: int = 10
    """The ramp's unit, in whole chips."""
    count_details: bool = False
    chart_indices: bool = False
    lab_table: str = "casino"
    lab_depth: int = 0
    """Where the cut card goes, in percent of the shoe; 0 is where the table puts it."""
    lab_bankroll: int = 10_000
    lab_rounds_an_hour: int = 100
    lab_hours: int = 20
    lab_spread: int = 12
    lab_risk: int = 5
    """In percent."""
    lab_system: str = ""
    """This and the next three are a draft. While empty or 0, each follows the tables' own."""
    lab_indices: str = ""
    lab_ramps: Mapping[str, str] = field(default_factory=dict)
    lab_smallest_bet: int = 0
    poker_tab: str = "evaluate"
    tower_deck: str = "house"
    """This and the stake are those last chosen."""
    tower_stake: int = 1

    video_coach: str = "full"
    holdem_ranges: tuple[str, ...] = ()
    """One for each player; empty for one whose cards are dealt."""

    @property
    def judge(self) -> str:
        """Who rehearses the count is judged by it."""
        return "count" if self.rehearsal and self.judged_by == "chart" else self.judged_by

    @property
    def ramp(self) -> str:
        return self.ramp_for(self.system)

    @ramp.setter
    def ramp(self, ramp: str) -> None:
        self.ramps = {**self.ramps, self.system: ramp}

    def ramp_for(self, system: str) -> str:
        from game.core.counting.ramp import usual_ramp
        from game.core.counting.systems import SYSTEMS

        return self.ramps.get(system) or str(usual_ramp(SYSTEMS[system]))

    def next_coach(self) -> None:
        self.coach = _next_mode(self.coach)

    def next_video_coach(self) -> None:
        self.video_coach = _next_mode(self.video_coach)


def _next_mode(mode: str) -> str:
    return COACH_MODES[(COACH_MODES.index(mode) + 1) % len(COACH_MODES)]
