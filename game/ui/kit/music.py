"""The music: one loop at a time, streamed from its file."""

import pygame

from game.ui.kit.assets import asset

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
