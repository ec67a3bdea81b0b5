"""What a player has chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core import InputError
from game.core.blackjack.options import HIGHEST_LIMIT, MAX_OTHERS, MAX_SPOTS
from game.core.blackjack.rules import ALL_TABLES, WORLD

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 7680)
COACH_MODES = ("off", "review", "full")
SYSTEM_KEYS = ("hi-lo", "zen", "halves")
"""Those that the format knows: another needs a new format."""
JUDGES = ("either", "chart", "count", "cards")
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
    "ramp": _is_ramp,
    "smallest_bet": _whole(1, HIGHEST_LIMIT),
    "lab_table": (*ALL_TABLES, "custom").__contains__,
    "lab_depth": _whole(50, 100),
    "lab_bankroll": _whole(1, 10**12),
    "lab_rounds_an_hour": _whole(1, 10_000),
    "lab_hours": _whole(1, 10_000),
    "lab_spread": _whole(2, 20),
    "lab_risk": _whole(1, 99),
    "lab_system": ("", *SYSTEM_KEYS).__contains__,
    "lab_indices": ("", *INDEX_SETS).__contains__,
    "lab_ramp": lambda text: text == "" or _is_ramp(text),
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
    judged_by: str = "either"
    """With "either", a play is right if the chart or the exact cards give it."""
    system: str = "hi-lo"
    indices: str = "top"
    ramp: str = "0=1,1=2,2=4,3=8,4=12"
    smallest_bet: int = 10
    """The ramp's unit, in whole chips."""
    count_details: bool = False
    chart_indices: bool = False
    lab_table: str = "casino"
    lab_depth: int = 75
    """In percent of the shoe."""
    lab_bankroll: int = 10_000
    lab_rounds_an_hour: int = 100
    lab_hours: int = 20
    lab_spread: int = 12
    lab_risk: int = 5
    """In percent."""
    lab_system: str = ""
    """This and the next three are a draft. While empty or 0, each follows the tables' own."""
    lab_indices: str = ""
    lab_ramp: str = ""
    lab_smallest_bet: int = 0
    poker_tab: str = "evaluate"
    tower_deck: str = "house"
    """This and the stake are those last chosen."""
    tower_stake: int = 1

    def next_coach(self) -> None:
        self.coach = COACH_MODES[(COACH_MODES.index(self.coach) + 1) % len(COACH_MODES)]
