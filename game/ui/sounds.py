"""The game's sounds, by the names of their files."""

from enum import StrEnum, auto


class Sound(StrEnum):
    SLIDE = auto()
    FLIP = auto()
    SHUFFLE = auto()
    CHIP = auto()
    WIN = auto()
    NATURAL = auto()
    LOSS = auto()
    TICK = auto()
    HICCUP = auto()
