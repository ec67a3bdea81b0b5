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
    MISTAKE = auto()
    """A wrong decision, whatever becomes of the hand."""
    SWAP = auto()
    PURCHASE = auto()
    SELL = auto()
    COIN = auto()
    CHARM = auto()
    """A charm jumping."""
    COUNT = auto()
    """A rising scale, for `Audio.play_step`."""
    POUR = auto()
    """The score running into the bar, for 0.6 s."""
    BIG_SCORE = auto()
    JACKPOT = auto()
    SYLLABLE = auto()
    """A voice: its takes are a scale too."""
    CLEARED = auto()
    """A table won."""
    NERVE_LOST = auto()
    BOSS = auto()
    LIFT = auto()
    """An elevator's chime."""
    DRUM_ROLL = auto()
    """For 1 s."""
