"""An opaque part of the screen that is drawn again only when what it shows has changed."""

from collections.abc import Callable

from pygame import Surface

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box


class Patch:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas, box: Box, shows: object, paint: Callable[[], None]) -> None:
        """`shows` must be equal only when `paint` would give the same picture."""
        rect = canvas.rect(box).clip(canvas.surface.get_rect())
        if self._shows == (shows, rect) and canvas.marks is None:
            canvas.surface.blit(self._picture, rect)
        else:
            paint()
            if canvas.is_seen:
                self._shows, self._picture = (shows, rect), canvas.surface.subsurface(rect).copy()
