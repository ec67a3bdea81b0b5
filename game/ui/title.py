"""The first frame, which stands in the window while the rest of the game loads."""

from game.store.settings import SMALLEST_WINDOW
from game.ui.kit import theme
from game.ui.kit.display import Display
from game.ui.kit.shapes import Size


def open_with_title(size: Size, fullscreen: bool, fit: bool) -> Display:
    """With `fit`, a size that is too large for the desktop is made smaller."""
    display = Display("Soft 17", size, SMALLEST_WINDOW, fullscreen, fit)
    canvas = display.canvas
    canvas.fill(canvas.box, theme.INK)
    canvas.text("SOFT\N{NO-BREAK SPACE}17", canvas.box.center, theme.HERO)
    display.show()
    return display
