"""The Tower's buttons and speech bubbles."""

from game.ui.art import skyscraper
from game.ui.kit import theme
from game.ui.kit.blocks import Paragraph, Sheet
from game.ui.kit.button import Button, ButtonState, draw_body
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, TOP_BAR, WIDE, Box, centred
from game.ui.kit.theme import Colour


def explained(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """A label, a few words on what it would do, and its key on the corner."""
    box, ink, faint = draw_body(canvas, button, state, GAP)
    room, rise = box.width - GAP, 7 if button.detail else 0
    canvas.text(button.label, (box.centerx, box.centery - rise), theme.LABEL.tinted(ink), fit=room)
    canvas.text(
        button.detail, (box.centerx, box.centery + 17), theme.CAPTION.tinted(faint), fit=room
    )
    style = theme.CAPTION.tinted(theme.FADED if button.disabled_reason else theme.CREAM)
    canvas.pill(
        button.caption, (box.left + TIGHT, box.top), style, theme.INK, theme.EDGE, "left", 22
    )


def draw_bubble(canvas: Canvas, room: Box, text: str, colour: Colour = theme.CREAM) -> None:
    Sheet([Paragraph(text, theme.SMALL.tinted(theme.INK))], colour, None, margin=(GAP, TIGHT)).hang(
        canvas, room
    )


def tower_and_words(canvas: Canvas, width: float, height: float) -> tuple[Box, Box]:
    """Side by side, or in a tall window with the tower beneath."""
    x, y = canvas.box.center
    if canvas.is_tall:
        words = Box(x - width / 2, TOP_BAR + 2 * WIDE, width, height)
        return tower_beneath(canvas, words, canvas.box.bottom), words
    words = centred(x + 245, y + TOP_BAR / 2, width, height)
    return skyscraper.standing(canvas, x - 370, 500), words


def tower_beneath(canvas: Canvas, words: Box, ground: float) -> Box:
    whole = skyscraper.standing(canvas, words.centerx, 640, ground)
    share = min(1, (ground - words.bottom) / whole.height)
    return skyscraper.standing(canvas, words.centerx, whole.width * share, ground)
