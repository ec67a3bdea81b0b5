"""A part of the window that seldom changes, and is slow to draw."""

from collections.abc import Callable

from pygame import Surface

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box


class Still:
    """It keeps what lay beneath it too, so it goes straight on to the backdrop."""

    def __init__(self) -> None:
        self._shows: object = None
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas, box: Box, shows: object, draw: Callable[[], None]) -> None:
        """`draw` is clipped to `box`, and called again only once `shows` has changed."""
        rect = canvas.rect(box).clip(canvas.surface.get_rect())
        shows = shows, rect, canvas.surface.size
        if shows == self._shows and canvas.marks is None:
            canvas.surface.blit(self._picture, rect)
        else:
            with canvas.clipped(rect):  # or an edge that rounds outward would come and go
                draw()
            if canvas.is_seen:
                if self._picture.size != rect.size:  # fresh memory is slow to touch
                    self._picture = Surface(rect.size, 0, canvas.surface)
                self._picture.blit(canvas.surface, (0, 0), rect)
                self._shows = shows
