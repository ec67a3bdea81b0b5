"""Sound. With no audio device the game plays on in silence."""

from contextlib import suppress
from enum import StrEnum, auto
from random import Random

import pygame

from game.store.settings import Settings
from game.ui.assets import asset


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


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[Sound, list[pygame.mixer.Sound]] = {}
        self._cued: set[Sound] = set()
        self._random = Random()

    def open(self) -> None:
        """Slow without a sound card, so it waits until the first frame is up."""
        with suppress(pygame.error, NotImplementedError, OSError):
            pygame.mixer.init(44100, buffer=512)
            for sound in Sound:
                files = sorted(asset("sounds").glob(f"{sound}-*.wav"))
                self._takes[sound] = [pygame.mixer.Sound(file) for file in files]

    def play(self, sound: Sound) -> None:
        self._cued.add(sound)

    def flush(self) -> None:
        """Start this frame's sounds, each once, so that a skipped deal is not a roar."""
        cued, self._cued = self._cued, set()
        for sound in () if self._settings.muted else cued:
            if takes := self._takes.get(sound):
                # Never the same take twice running: the last one heard waits at the end.
                takes.append(takes.pop(self._random.randrange(max(1, len(takes) - 1))))
                takes[-1].set_volume((self._settings.volume / 100) ** 1.5)
                takes[-1].play()
