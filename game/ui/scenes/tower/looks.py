"""The Tower's buttons and speech bubbles."""

from game.ui.kit import theme
from game.ui.kit.blocks import Paragraph, Sheet
from game.ui.kit.button import Button, State, draw_body
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box
from game.ui.kit.theme import Colour


def explained(canvas: Canvas, button: Button, state: State) -> None:
    """A label, a few words on what it would do, and its key on the corner."""
    box, ink, faint = draw_body(canvas, button, state, GAP)
    room, rise = box.width - GAP, 7 * bool(button.detail)
    canvas.text(button.label, (box.centerx, box.centery - rise), theme.LABEL.tinted(ink), fit=room)
    canvas.text(
        button.detail, (box.centerx, box.centery + 17), theme.CAPTION.tinted(faint), fit=room
    )
    style = theme.CAPTION.tinted(theme.FADED if button.off else theme.CREAM)
    canvas.pill(
        button.caption, (box.left + TIGHT, box.top), style, theme.INK, theme.EDGE, "left", 22
    )


def draw_bubble(canvas: Canvas, room: Box, text: str, colour: Colour = theme.CREAM) -> None:
    sheet = Sheet(
        [Paragraph(text, theme.SMALL.tinted(theme.INK))], colour, None, margin=(GAP, TIGHT)
    )
    sheet.draw(canvas, sheet.hung(canvas, room))
