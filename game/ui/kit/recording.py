"""Drawing that seldom changes, and is slow to lay out."""

from collections.abc import Callable
from typing import Any, cast

from pygame import Surface

from game.ui.kit.canvas import Canvas


class Recording:
    """It keeps the blits and fills that were made, not a picture, so anything may lie beneath."""

    def __init__(self) -> None:
        self._shows: object = None
        self._strokes: list[tuple[Callable[..., object], tuple[Any, ...]]] = []

    def draw(self, canvas: Canvas, shows: object, draw: Callable[[], object]) -> None:
        """`draw` is called again only once `shows` has changed. It may only blit and fill."""
        if canvas.marks is not None:
            draw()
            return
        surface = canvas.surface
        shows = shows, surface.size, canvas.scale, canvas.extra_colours, canvas.decor
        if shows != self._shows:
            recorder = _Recorder(surface)
            canvas.surface = cast(Surface, recorder)
            try:
                draw()
            finally:
                canvas.surface = surface
            self._shows, self._strokes = shows, recorder.strokes
        for stroke, arguments in self._strokes:
            stroke(surface, *arguments)


class _Recorder:
    """Stands in for a surface."""

    def __init__(self, surface: Surface) -> None:
        self.get_rect, self.get_clip, self.size = surface.get_rect, surface.get_clip, surface.size
        self.strokes: list[tuple[Callable[..., object], tuple[Any, ...]]] = []

    def blit(self, *arguments: object) -> None:
        self.strokes.append((Surface.blit, arguments))

    def fill(self, *arguments: object) -> None:
        self.strokes.append((Surface.fill, arguments))
