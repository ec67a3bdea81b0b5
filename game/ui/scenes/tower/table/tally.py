"""Points times mult, beside the cards: as a preview, and as a win is counted out."""

import math
from functools import partial
from typing import NamedTuple

from game.core.tower.state import Cause, Scoring, Step
from game.ui.art.tower import MULT_COLOUR, POINTS_COLOUR
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, Paragraph, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, row
from game.ui.kit.theme import Colour
from game.ui.scenes.tower import numbers


class Showing(NamedTuple):
    caption: str
    colour: Colour
    poker: str = ""
    """Empty for a hand that scores nothing, which has only its `footer`."""
    points: int = 0
    mult: int = 0
    footer: str = ""
    steps: tuple[Step, ...] = ()
    """That have brought the points and mult this far."""
    note: str = ""


def previewed(caption: str, tally: Scoring, level: int) -> Showing:
    name = tally.poker.label + (f", level {level}" if level > 1 else "")
    footer = f"Scores {numbers.number(tally.score)}"
    if any(step.cause is Cause.BOSS for step in tally.steps):
        footer = f"The boss allows {numbers.number(tally.score)}"
    return Showing(caption, theme.MUTED, name, tally.points, tally.mult, footer, tally.steps)


def draw(canvas: Canvas, room: Box, showing: Showing, swells: tuple[float, float]) -> None:
    """`swells` are how far along the jumps of the points and of the mult are."""
    caption, colour, poker, _, mult, footer, _, note = showing
    is_preview = colour == theme.MUTED
    style = theme.CAPTION if is_preview else theme.LABEL.tinted(colour)
    worth = theme.ROSE if not mult else theme.MINT if is_preview else theme.GOLD
    sheet = Sheet([Line(caption, style, "center"), Paragraph(footer, theme.NOTE, "center")])
    if poker:
        sheet = Sheet(
            [
                Drawn(26, Line(caption.upper() if is_preview else caption, style, "center").draw),
                Line(poker, theme.LABEL, "center"),
                *([Drawn(16, Line(note, theme.FINE, "center").draw)] if note else []),
                Drawn(72, partial(_draw_product, showing, swells)),
                Line(footer, theme.LOUD.tinted(worth), "center"),
            ],
            gap=2,
        )
    sheet = sheet._replace(edge=theme.EDGE if is_preview else colour, margin=(GAP, TIGHT + 2))
    sheet.draw(canvas, sheet.centred(canvas, room))


def _draw_product(showing: Showing, swells: tuple[float, float], canvas: Canvas, box: Box) -> None:
    points, sign, mult = row(box.inflate(0, -TIGHT), [5, 1, 5], 2)
    canvas.text("×", sign.center, theme.LABEL)
    for cell, name, figure, colour, swell in (
        (points, "POINTS", numbers.number(showing.points, digits=5), POINTS_COLOUR, swells[0]),
        (mult, "MULT", numbers.mult(showing.mult), MULT_COLOUR, swells[1]),
    ):
        cell = cell.move(0, -round(TIGHT * math.sin(math.pi * swell)))
        canvas.panel(cell, theme.CREAM if swell < 0.4 else colour, None, GAP)
        ink = theme.FIGURE.tinted(theme.INK)
        canvas.text(figure, (cell.centerx, cell.top + WIDE + 5), ink, fit=cell.width - GAP)
        canvas.text(name, (cell.centerx, cell.bottom - GAP), theme.CAPTION.tinted(theme.INK))
