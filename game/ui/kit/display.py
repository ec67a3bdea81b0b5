"""The operating system's window."""

import os
import sys
import webbrowser
from pathlib import Path
from threading import Thread

import pygame
from pygame import Surface

from game.ui.kit import cache, shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point
from game.ui.kit.shapes import Size

_INVISIBLE = ("offscreen", "dummy", "evdev")
"""SDL falls back on these in silence, and the game would run where nobody can see it."""


_AROUND = (16, 96)


class NoDisplayError(Exception):
    pass


def close_window() -> None:
    """Takes the same path as the window's own close button."""
    pygame.event.post(pygame.Event(pygame.QUIT))


def open_in_browser(file: Path) -> None:
    if getattr(sys, "frozen", False):  # PyInstaller's libraries would break the browser
        os.environ.pop("LD_LIBRARY_PATH", None)
        if own := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = own
    # Some browsers keep their caller waiting until they close.
    Thread(target=webbrowser.open, args=[file.absolute().as_uri()], daemon=True).start()


def fitted(size: Size, desktop: Size, smallest: Size) -> Size:
    """Shrunk, in its own proportions, until the title bar and the system's panels fit too."""
    scale = min(
        1, *((room - edge) / side for room, edge, side in zip(desktop, _AROUND, size, strict=True))
    )
    return max(smallest[0], round(size[0] * scale)), max(smallest[1], round(size[1] * scale))


def _is_headless_linux() -> bool:
    """Letting SDL find this out would have Wayland print an error of its own."""
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")))
    return sys.platform == "linux" and not named and not Path("/dev/dri").exists()


class Display:
    def __init__(self, title: str, size: Size, smallest: Size, fullscreen: bool, fit: bool) -> None:
        if _is_headless_linux():
            raise NoDisplayError("DISPLAY is not set")
        # Windows would otherwise stretch the window, and blur it. Sizes stay in scaled units.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        # pygame.init() would also start sound and joysticks, which is slow.
        try:
            pygame.display.init()
            if pygame.display.get_driver() in _INVISIBLE and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no screen was found")
            pygame.font.init()
            if fit and pygame.display.get_driver() not in _INVISIBLE:
                size = fitted(size, pygame.display.get_desktop_sizes()[0], smallest)
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self._window.minimum_size = smallest
            self._opaque = Surface((0, 0))
            self.canvas = Canvas(self._surface())
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self._window.set_icon(shapes.svg_file("icon", (128, 128)))
        self._pixels = self.canvas.surface.size
        self._fullscreen, self._typing = False, True
        self.set_typing(False)
        self.keep_awake(False)
        self.set_fullscreen(fullscreen)

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not wanted:
            self._window.set_windowed()
        self._fullscreen = wanted

    def set_typing(self, typing: bool) -> None:
        """Outside a text field an input method would swallow letters, and keys must not repeat."""
        if typing != self._typing:
            self._typing = typing
            if typing:
                pygame.key.start_text_input()
                pygame.key.set_repeat(400, 40)
            else:
                pygame.key.stop_text_input()
                pygame.key.set_repeat()

    def keep_awake(self, wanted: bool) -> None:
        pygame.display.set_allow_screensaver(not wanted)

    def refit(self) -> bool:
        """Follow the window's size. Returns whether it has changed."""
        surface = self._surface()
        self.canvas.attach(surface)
        if surface.size == self._pixels:
            return False
        self._pixels = surface.size
        cache.forget_all()
        return True

    def to_design(self, mouse: Point) -> Point:
        """On a high-DPI screen the mouse reports window units, not pixels."""
        units = self.canvas.box.width / self._window.size[0]
        return mouse[0] * units, mouse[1] * units

    def show(self) -> None:
        if self.canvas.surface is self._opaque:
            self._window.get_surface().blit(self._opaque)
        self._window.flip()

    def _surface(self) -> Surface:
        """What to draw on. A Mac's window has alpha, which every copy of it would inherit."""
        screen = self._window.get_surface()
        if not screen.get_masks()[3]:
            return screen
        if self._opaque.size != screen.size:
            self._opaque = Surface(screen.size, 0, 32)
        return self._opaque

    def close(self) -> None:
        cache.forget_all()
        self._window.destroy()
        pygame.quit()
