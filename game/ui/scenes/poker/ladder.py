"""The nine hands, with the one on the table lit."""

from collections.abc import Sequence

from game.core.poker import Category
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, column


def draw_ladder(
    canvas: Canvas, box: Box, title: str, rungs: Sequence[tuple[str, str, str]], lit: int | None
) -> None:
    """Each rung is a number, a name and a figure, from the top."""
    canvas.panel(box)
    canvas.text(title, (box.left + 20, box.top + 28), theme.HEADING, "left")
    room = Box(box.left + 10, box.top + 52, box.width - 20, box.height - 62)
    for place, ((number, name, figure), rung) in enumerate(
        zip(rungs, column(room, len(rungs), 4), strict=True)
    ):
        ink, faint = (theme.INK, theme.INK) if place == lit else (theme.CREAM, theme.MUTED)
        if place == lit:
            canvas.panel(rung, theme.GOLD, None, 10)
        canvas.text(number, (rung.left + 22, rung.centery), theme.TAG.tinted(faint))
        left = rung.left + (46 if number else 12)
        canvas.text(name, (left, rung.centery), theme.STRONG.tinted(ink), "left")
        canvas.text(figure, (rung.right - 12, rung.centery), theme.NOTE.tinted(faint), "right")


def draw_hand_ranks(canvas: Canvas, box: Box, lit: Category | None, figures: Sequence[str]) -> None:
    rungs = [(str(int(rank)), rank.label, figures[rank]) for rank in reversed(Category)]
    draw_ladder(canvas, box, "Hand ranks", rungs, None if lit is None else 8 - lit)
