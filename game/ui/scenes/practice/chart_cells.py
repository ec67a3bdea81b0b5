"""How the chart's cells and its key are drawn."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from game.core.blackjack import Action, Rules, rule_words
from game.core.blackjack.chart import (
    HARD_AND_SOFT,
    LETTERS,
    ROWS,
    UP_CARDS,
    Cell,
    key_to,
    row_label,
    value_label,
)
from game.core.counting import IndexPlay, System
from game.core.counting.plays import Playbook
from game.core.counting.words import about_cell, insurance_advice, is_fallback
from game.ui.kit import theme
from game.ui.kit.blocks import Frame, Line, Paragraph
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, column, grid, row

_COLOURS = {"H": (206, 212, 232), "S": theme.GOLD, "D": theme.MINT, "P": theme.SKY, "R": theme.ROSE}
_SHARES = (1.6, *(1 for _ in UP_CARDS))
_SEAM = 2
_CORNER = 6
_SAMPLE = 32, 26
_CIRCLES = "A dark circle marks a play that you have missed, at a table or in a drill."
_SAMPLE_PLAY = IndexPlay("hard 12", "3", 2, Action.STAND, Action.HIT)
_TWO_COLOURS = "Left colour below this count, right from it up."
_CORNERS = "Corner: a further index"


def cell_boxes(frames: Mapping[str, Frame]) -> dict[Cell, Box]:
    return {
        Cell(kind, total, up): box
        for kind in frames
        for total, (_, *boxes) in zip(ROWS[kind], [*_lines(frames, kind)][1:], strict=True)
        for up, box in zip(UP_CARDS, boxes, strict=True)
    }


def draw_cells(
    canvas: Canvas,
    frames: Mapping[str, Frame],
    book: Playbook,
    missed: Collection[Cell] = (),
    chosen: Cell | None = None,
) -> None:
    indexed = set(book.cells())
    for kind in frames:
        (_, *heads), *lines = _lines(frames, kind)
        for up, box in zip(UP_CARDS, heads, strict=True):
            canvas.text(value_label(up), box.center, theme.TERM)
        for total, (head, *boxes) in zip(ROWS[kind], lines, strict=True):
            canvas.text(row_label(kind, total), head.center, theme.TERM)
            for up, code, box in zip(UP_CARDS, book.chart.row(kind, total), boxes, strict=True):
                cell = Cell(kind, total, up)
                plays = book.plays_in(cell) if cell in indexed else ()
                _draw_cell(canvas, box, code, cell in missed, plays)
    if chosen:
        ring = cell_boxes(frames)[chosen].inflate(2 * _SEAM, 2 * _SEAM)
        canvas.panel(ring, None, theme.INK, _SEAM, line=4)
        canvas.panel(ring.inflate(_SEAM, _SEAM), None, theme.CREAM, _SEAM, line=2)


def _lines(frames: Mapping[str, Frame], kind: str) -> Iterator[list[Box]]:
    """The headings' boxes, and then each row's."""
    height = frames["hard"].room.height / (1 + len(ROWS["hard"]))
    first = frames[kind].room.inflate(GAP, 0).move_to(height=height - _SEAM)
    for place in range(1 + len(ROWS[kind])):
        yield row(first.move(0, place * height), _SHARES, _SEAM)


def _draw_cell(
    canvas: Canvas, box: Box, code: str, missed: bool = False, plays: Sequence[IndexPlay] = ()
) -> None:
    """A mistake turns the cell inside out, which shows without colour too."""
    if plays and not is_fallback(plays[0], code):
        _draw_index(canvas, box, plays[0])
        plays = plays[1:]
    else:
        colour = _COLOURS[code[0]]
        canvas.fill(box, colour)
        if missed:
            canvas.dot(box.center, min(box.size) / 2 - 1, theme.INK)
        canvas.text(code, box.center, theme.TERM.tinted(colour if missed else theme.INK))
    if plays:
        canvas.fill(Box(box.right - _CORNER, box.top, _CORNER, _CORNER), theme.INK)


def _draw_index(canvas: Canvas, box: Box, play: IndexPlay) -> None:
    # One colour goes over the other, as two halves could round to a seam between them.
    canvas.fill(box, _COLOURS[LETTERS[play.at_or_above]])
    canvas.fill(box.move_to(width=box.width / 2), _COLOURS[LETTERS[play.below]])
    canvas.text(str(play.index), box.center, theme.CAPTION.tinted(theme.INK))


def draw_key(canvas: Canvas, box: Box, rules: Rules, key: dict[str, str]) -> None:
    facts = ". ".join(rule_words.highlights(rules)) + "."
    circles, hands = _draw_codes(canvas, box, facts, key)
    _draw_cell(canvas, _explain(canvas, circles, _CIRCLES), "H", missed=True)
    Line(HARD_AND_SOFT, theme.FINE).draw(canvas, hands)


def draw_index_key(
    canvas: Canvas, box: Box, rules: Rules, system: System, book: Playbook, chosen: Cell
) -> None:
    code = book.chart.row(chosen.kind, chosen.row)[UP_CARDS.index(chosen.up)]
    in_words = about_cell(book.plays_in(chosen), code)
    marks, insurance = _draw_codes(canvas, box, in_words, key_to(book.chart))
    colours, corners = row(marks, [2.2, 1], 0)
    _draw_index(canvas, _explain(canvas, colours, _TWO_COLOURS), _SAMPLE_PLAY)
    _draw_cell(canvas, _explain(canvas, corners, _CORNERS), "Rh", plays=[_SAMPLE_PLAY])
    advice = f"{system.name} indices. {insurance_advice(rules, book.plays)}"
    Line(advice, theme.FINE.tinted(theme.GOLD)).draw(canvas, insurance)


def _draw_codes(canvas: Canvas, box: Box, lead: str, key: dict[str, str]) -> list[Box]:
    """Returns the two lines that are left beneath them."""
    canvas.panel(box)
    top, plays, choices, *left = column(
        box.inflate(-2 * WIDE, -2 * GAP), [1.6, 1.1, 2.2, 1.1, 0.9], 0
    )
    Paragraph(lead, theme.FINE.tinted(theme.GOLD)).draw(canvas, top)
    places = {1: iter(row(plays, len(_COLOURS))), 2: iter(grid(choices, 3, 2, 0))}
    for code, meaning in key.items():
        _draw_cell(canvas, _explain(canvas, next(places[len(code)]), meaning), code)
    return left


def _explain(canvas: Canvas, line: Box, text: str) -> Box:
    """Returns where the sample of what is explained goes."""
    width, height = _SAMPLE
    sample, meaning = row(line, [width, line.width - width - TIGHT], TIGHT)
    Line(text, theme.FINE.tinted(theme.CREAM)).draw(canvas, meaning.inflate(-TIGHT, 0))
    return sample.inflate(0, height - sample.height)
