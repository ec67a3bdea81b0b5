"""The nine hands, with the one on the table lit."""

from collections.abc import Sequence

from game.core.poker import Category
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Block, Ends, Line
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, column

_TITLE = 40


def draw_ladder(
    canvas: Canvas, box: Box, title: str, rungs: Sequence[tuple[str, str, str]], lit: int | None
) -> None:
    """Each rung is a number, a name and a figure, from the top."""
    canvas.panel(box)
    inside = box.inflate(-WIDE, -WIDE)
    top, room = column(inside, [_TITLE, inside.height - _TITLE], 0)
    Line(title, theme.HEADING).draw(canvas, top.inflate(-WIDE, 0))
    for place, ((number, name, figure), rung) in enumerate(
        zip(rungs, column(room, len(rungs), 4), strict=True)
    ):
        ink, faint = (theme.INK, theme.INK) if place == lit else (theme.CREAM, theme.MUTED)
        if place == lit:
            canvas.panel(rung, theme.GOLD, None, 10)
        words: Block = Ends(
            Line(name, theme.STRONG.tinted(ink)), Line(figure, theme.NOTE.tinted(faint))
        )
        if number:
            words = Across([Line(number, theme.TAG.tinted(faint), "center"), words], [1, 11])
        words.draw(canvas, rung.inflate(-2 * GAP, 0))


def draw_hand_ranks(canvas: Canvas, box: Box, lit: Category | None, figures: Sequence[str]) -> None:
    rungs = [(str(int(rank)), rank.label, figures[rank]) for rank in reversed(Category)]
    draw_ladder(canvas, box, "Hand ranks", rungs, None if lit is None else max(Category) - lit)
