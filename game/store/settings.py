"""What a player has chosen."""

from dataclasses import dataclass

SMALLEST_WINDOW = (960, 540)
LARGEST_WINDOW = (7680, 7680)


@dataclass
class Settings:
    volume: int = 70
    muted: bool = False
    speed: float = 1.0
    """Of animations; 0 is instant."""
    reduced_motion: bool = False
    four_colours: bool = False
    fullscreen: bool = False
    use_api: bool = True
    window: tuple[int, int] = (1280, 720)
