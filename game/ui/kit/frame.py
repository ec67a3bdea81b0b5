"""A panel with a heading, for whatever fills the room that it is given."""

from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Line
from game.ui.kit.button import SHORT
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box

_NOTHING = Line("")


class Frame(NamedTuple):
    box: Box

    @property
    def head(self) -> Box:
        """Tall enough for small buttons."""
        return self.box.inflate(-2 * WIDE, -2 * GAP).move_to(height=SHORT)

    @property
    def room(self) -> Box:
        head = self.head
        top = head.bottom + TIGHT
        return Box(head.left, top, head.width, self.box.bottom - GAP - top)

    def draw(self, canvas: Canvas, title: str, aside: Line = _NOTHING) -> None:
        canvas.panel(self.box)
        Ends(Line(title, theme.HEADING), aside).draw(canvas, self.head)

    def say(self, canvas: Canvas, text: str) -> None:
        """In place of what it would hold."""
        Line(text, theme.NOTE, "center").draw(canvas, self.room)
