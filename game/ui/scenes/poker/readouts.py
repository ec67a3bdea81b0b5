"""The small lit things on a machine's screen: meters, hold plates and the mark of a wild card."""

from game.ui.art.cabinet import Livery
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import device
from game.ui.kit.layout import Box, Point, row

_METER = 124


def draw_head(canvas: Canvas, box: Box, livery: Livery, title: str, bet: int, won: int) -> None:
    """The title, between the meters of the bet and the win."""
    left, middle, right = row(box, [_METER, box.width - 2 * _METER - 20, _METER])
    _draw_meter(canvas, left, livery, "BET", bet, is_lit=False)
    style = theme.FIGURE if won else theme.FIGURE.tinted(theme.CREAM)
    canvas.text(title, middle.center, style, fit=middle.width, neon=bool(won))
    _draw_meter(canvas, right, livery, "WIN", won, is_lit=bool(won))


def _draw_meter(
    canvas: Canvas, box: Box, livery: Livery, label: str, value: int, is_lit: bool
) -> None:
    canvas.panel(box, theme.GOLD if is_lit else theme.INK, None if is_lit else livery.rule, 8)
    caption = theme.CAPTION.tinted(theme.INK if is_lit else livery.neon)
    left = canvas.text(label, (box.left + 9, box.centery), caption, "left").right
    style = theme.FIGURE.tinted(theme.INK if is_lit else theme.GOLD)
    canvas.text(f"{value:,}", (box.right - 9, box.centery), style, "right", box.right - left - 15)


def draw_plate(canvas: Canvas, box: Box, livery: Livery, key: int, held: bool, is_on: bool) -> None:
    """The button under a card."""
    if held:
        canvas.panel(box, theme.GOLD, theme.CREAM, 6)
        canvas.text("HELD", box.center, theme.TAG.tinted(theme.INK))
    else:
        canvas.panel(box, livery.deep, livery.neon if is_on else livery.rule, 6)
        canvas.text("Hold", box.center, theme.TERM.tinted(theme.CREAM if is_on else theme.FADED))
    if is_on and not device.is_pad:
        style = theme.CAPTION.tinted(theme.INK if held else livery.neon)
        canvas.text(str(key), (box.left + 13, box.centery), style)


def draw_wild(canvas: Canvas, at: Point, card_width: float) -> None:
    """Across the middle of a deuce, between its pips."""
    style = theme.TAG.sized(card_width / 5.5).tinted(theme.CREAM)
    canvas.pill("WILD", at, style, (150, 20, 110), theme.GOLD)
