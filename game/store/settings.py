"""What a player has chosen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 7680)
COACH_MODES = ("off", "review", "full")
PRACTICE_TABLES = ("classic", "casino", "custom")
SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 1.8, "Instant": 0.0}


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


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "volume": range(101).__contains__,
    "speed": list(SPEEDS.values()).__contains__,
    "coach": COACH_MODES.__contains__,
    "practice_table": PRACTICE_TABLES.__contains__,
    "window": is_window_size,
}


@dataclass
class Settings:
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

    def next_coach(self) -> None:
        self.coach = COACH_MODES[(COACH_MODES.index(self.coach) + 1) % len(COACH_MODES)]

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        """A setting that makes no sense keeps its default: it is not worth a save."""
        settings = cls()
        for field in fields(cls):
            value = state.get(f"setting.{field.name}")
            check = _CHECKS.get(field.name, lambda value: isinstance(value, bool))
            if check(value):
                kind: Any = type(field.default)
                setattr(settings, field.name, kind(value))
        return settings
