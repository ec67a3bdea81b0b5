"""What the coach says of a video poker hold, with the cards that it speaks of."""

from collections.abc import Sequence

from game.core import Card
from game.play.video import Review
from game.ui import figures
from game.ui.art.cards import CARD_ASPECT, card_picture
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import GAP, Box, at_most, column, row
from game.ui.kit.theme import Colour

_WORDS, _CARD = 126, 37


def draw_review(canvas: Canvas, box: Box, review: Review, is_open: bool) -> None:
    colour = theme.MINT if is_open or review.is_best else theme.ROSE
    canvas.panel(box, theme.INK, colour, 8)
    title, holds = column(box.inflate(-2 * GAP, -8), [28, 58], 0)
    canvas.text(_verdict(review, is_open), title.center, theme.TERM.tinted(colour), fit=title.width)
    own, best = row(at_most(holds, 760, holds.height), 2, GAP)
    yours = "Your hold" if is_open else "You held"
    _draw_hold(canvas, own, yours, theme.CREAM, review.own, review.own_return)
    equal = review.own if review.is_best and not is_open else review.best
    _draw_hold(canvas, best, "Best hold", theme.MINT, equal, review.best_return)


def _verdict(review: Review, is_open: bool) -> str:
    if review.is_best:
        return "Your hold is as good as any" if is_open else "That was the best hold"
    if is_open:
        return "What each hold returns on average, in chips"
    best, own = review.best_return, review.own_return
    cost = figures.about(round(best, 2) - round(own, 2) or best - own)
    return f"There was a better hold: yours cost {cost} chips on average"


def _draw_hold(
    canvas: Canvas, box: Box, label: str, colour: Colour, cards: Sequence[Card], chips: float
) -> None:
    right = box.left + _WORDS - 10
    canvas.text(label, (right, box.centery - 11), theme.TERM.tinted(colour), "right")
    returns = f"returns {chips:,.2f}"
    canvas.text(returns, (right, box.centery + 11), theme.SMALL, "right", _WORDS - 10)
    for place, card in enumerate(cards):
        left, height = box.left + _WORDS + place * (_CARD + 2), _CARD * CARD_ASPECT
        spot = Box(left, box.centery - height / 2, _CARD, height)
        canvas.image(card_picture(canvas, card, _CARD), spot.center)
        canvas.note(Mark("small card", spot, str(card)))
    if not cards:
        nothing = Box(box.left + _WORDS, box.centery - 22, 4 * _CARD, 44)
        canvas.panel(nothing, None, theme.EDGE, 6)
        canvas.text("Nothing: draw five", nothing.center, theme.FINE)
