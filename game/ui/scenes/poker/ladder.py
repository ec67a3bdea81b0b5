"""The nine hands, with the one on the table lit."""

from collections.abc import Sequence

from game.core.poker import Category
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Ends, Line
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, column

_TITLE = 40


def draw_hand_ranks(canvas: Canvas, box: Box, lit: Category | None, figures: Sequence[str]) -> None:
    canvas.panel(box)
    inside = box.inflate(-WIDE, -WIDE)
    top, room = column(inside, [_TITLE, inside.height - _TITLE], 0)
    Line("Hand ranks", theme.HEADING).draw(canvas, top.inflate(-WIDE, 0))
    for rank, rung in zip(reversed(Category), column(room, len(Category), 4), strict=True):
        ink, faint = (theme.INK, theme.INK) if rank == lit else (theme.CREAM, theme.MUTED)
        if rank == lit:
            canvas.panel(rung, theme.GOLD, None, 10)
        number = Line(str(int(rank)), theme.TAG.tinted(faint), "center")
        words = Ends(
            Line(rank.label, theme.STRONG.tinted(ink)),
            Line(figures[rank], theme.NOTE.tinted(faint)),
        )
        Across([number, words], [1, 11]).draw(canvas, rung.inflate(-2 * GAP, 0))
