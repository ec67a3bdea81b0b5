"""Sound. With no audio device the game plays on in silence."""

import math
import sys
from contextlib import suppress
from random import Random
from typing import Protocol

import pygame
from pygame._sdl2 import audio, sdl2

from game.ui.kit.assets import asset

CHANNELS = 16
"""Sounds at once. A score being counted out overlaps more than the usual eight."""


class Loudness(Protocol):
    volume: int
    music_volume: int
    muted: bool


class Audio:
    """A sound is the files `assets/sounds/NAME-*.wav`, which are its takes."""

    def __init__(self, loudness: Loudness) -> None:
        self._loudness = loudness
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._cued: dict[str, int | None] = {}
        self._random = Random()
        self.music = Music()

    def open(self) -> None:
        with suppress(RuntimeError, NotImplementedError, OSError):
            if sys.platform != "win32" or _has_device():
                pygame.mixer.init(44100, buffer=512)
                pygame.mixer.set_num_channels(CHANNELS)

    def play(self, sound: str) -> None:
        self._cued[sound] = None

    def play_step(self, sound: str, step: int) -> None:
        """For a sound whose takes are a scale. Steps count from 0, and stop rising at the top."""
        self._cued[sound] = max(0, step)

    def tick(self) -> None:
        """The sound of any button."""
        self.play("tick")

    def takes(self, sound: str) -> list[pygame.mixer.Sound]:
        if sound not in self._takes and pygame.mixer.get_init():
            files = sorted(asset("sounds").glob(f"{sound}-*.wav"))
            self._takes[sound] = [pygame.mixer.Sound(file) for file in files]
        return self._takes.get(sound, [])

    def flush(self) -> None:
        """Start this frame's sounds, each once, so that a skipped deal is not a roar."""
        cued, self._cued = self._cued, {}
        for sound, step in () if self._loudness.muted else cued.items():
            if takes := self.takes(sound):
                take = self._fresh(takes) if step is None else takes[min(step, len(takes) - 1)]
                take.set_volume(gain(self._loudness.volume))
                take.play()

    def play_music(self, loop: str | None, seconds: float) -> None:
        """Called every frame, with the loop that should be playing."""
        if pygame.mixer.get_init():
            volume = 0 if self._loudness.muted else self._loudness.music_volume
            self.music.update(loop, gain(volume), seconds)

    def _fresh(self, takes: list[pygame.mixer.Sound]) -> pygame.mixer.Sound:
        """Never the same take twice running: the last one heard waits at the end."""
        takes.append(takes.pop(self._random.randrange(max(1, len(takes) - 1))))
        return takes[-1]


def gain(percent: int) -> float:
    """Curved, so that the steps of a volume setting sound more even."""
    return math.pow(percent / 100, 1.5)


def _has_device() -> bool:
    """Asked to open a device that Windows lacks, SDL retries for 8 s, holding the interpreter."""

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    names = audio.get_audio_device_names()
    pygame.mixer.quit()  # or `init` would take the device for open already
    return bool(names)


FADE_OUT = 0.5
FADE_IN = 0.9


class Music:
    """It fades by the volume, frame by frame: after SDL's own fade, loading waits for its end."""

    def __init__(self) -> None:
        self.playing: str | None = None
        self._fade = 0.0

    def update(self, wanted: str | None, gain: float, seconds: float) -> None:
        """With no `gain` the stream stops at once, and costs nothing."""
        stream = pygame.mixer.music
        change = seconds / FADE_IN if wanted == self.playing else -seconds / FADE_OUT
        self._fade = min(1, max(0, self._fade + change)) if gain and self.playing else 0
        stream.set_volume(gain * self._fade)
        if not gain:
            wanted = None
        if wanted != self.playing and not self._fade:
            self.playing = wanted
            if wanted:
                stream.load(asset("music") / f"{wanted}.ogg")
                stream.play(loops=-1)
            else:
                stream.stop()
