"""The Tower's buttons, arrows and meters."""

from collections.abc import Sequence

from pygame import Vector2, draw

from game.core.tower.cards import Cards
from game.ui.art import skyscraper
from game.ui.art.cards import fan
from game.ui.art.tower import draw_run_card
from game.ui.kit import theme
from game.ui.kit.blocks import Line, draw_centred
from game.ui.kit.button import Button, ButtonState, draw_body
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, TOP_BAR, WIDE, Box, Point, at_most, centred, column, row
from game.ui.kit.theme import Colour

_LIP = (138, 92, 18)


def explained(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """A label, a few words on what it would do, and its key on the corner."""
    if not button.disabled_reason:
        canvas.panel(button.box.move(0, 5), _LIP, None, GAP)
    box, ink, _ = draw_body(canvas, button, state, GAP)
    if not (button.disabled_reason or button.primary):
        canvas.panel(box, None, theme.GOLD, GAP, line=2)
    lines = [Line(button.label, theme.LABEL.tinted(ink), "center")]
    lines += [Line(button.detail, theme.TERM.tinted(ink), "center")] if button.detail else []
    draw_centred(canvas, box.inflate(-GAP, -min(24, box.height / 3)), lines, -4)
    style = theme.CAPTION.tinted(theme.FADED if button.disabled_reason else theme.CREAM)
    canvas.pill(
        button.caption, (box.left + TIGHT, box.top), style, theme.INK, theme.EDGE, "left", 22
    )


def draw_arrow(
    canvas: Canvas, start: Point, end: Point, colour: Colour, clear_of: Sequence[Box]
) -> None:
    """Dotted, and bowed upward."""
    first, last = Vector2(start), Vector2(end)
    aside = (last - first).rotate(90) * 0.2
    bend = first.lerp(last, 0.5) + (aside if aside.y < 0 else -aside)
    dots = max(3, round(first.distance_to(last) / 18))
    points = [
        first.lerp(bend, n / dots).lerp(bend.lerp(last, n / dots), n / dots) for n in range(dots)
    ]
    for point in points:
        if centred(point.x, point.y, 13, 13).collidelist(clear_of) < 0:
            canvas.dot((point.x, point.y), 6.5, colour, theme.INK)
    ahead = (last - points[-1]).normalize()
    corners = [(last + ahead.rotate(turn) * 16) * canvas.scale for turn in (0, 125, -125)]
    draw.polygon(canvas.surface, canvas.shade(colour), corners)
    draw.aalines(canvas.surface, theme.INK, True, corners)


def draw_meter(
    canvas: Canvas, box: Box, left: int, at_stake: int, full: int, colour: Colour
) -> None:
    """The part that is at stake is pale."""
    canvas.panel(box, theme.INK, theme.CREAM, box.height / 2, 2)
    inside = box.inflate(-8, -8)
    for amount, fill in ((left, theme.CREAM), (left - at_stake, colour)):
        if amount > 0:
            part = inside.move_to(width=inside.width * min(1, amount / full))
            with canvas.clipped(canvas.rect(part)):
                canvas.panel(inside, fill, None, inside.height / 2)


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


def draw_hand_and_board(hand: Cards, board: Cards, canvas: Canvas, box: Box) -> None:
    shares = len(hand) + 1, len(board) + 1
    parts = row(at_most(box, 50 * sum(shares), 122), shares, WIDE)
    for name, cards, part in zip(("Hand", "Board"), (hand, board), parts, strict=True):
        room, caption = column(part, (98, 22), 2)
        for card, place in zip(cards, fan(len(cards), room, 68, 0.8), strict=True):
            draw_run_card(canvas, card, place)
        Line(name, theme.CAPTION, "center").draw(canvas, caption)
