"""One Hold'em player's panel: win and tie bars, equity and outs."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.core import Card
from game.ui import figures
from game.ui.art import cards
from game.ui.art.cards import CARD_ASPECT
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box

# The suits in tints that show on a dark panel.
_TWO_COLOURS = (theme.CREAM, theme.PINK, theme.PINK, theme.CREAM)
_FOUR_COLOURS = (theme.CREAM, theme.PINK, theme.SKY, theme.MINT)


class SeatFacts(NamedTuple):
    hand: str
    win: float
    tie: float
    equity: float
    standing: str
    outs: Sequence[Card]
    detail: str
    """The hand in full, once there are no more cards to come."""
    leads: bool


def card_room(panel: Box) -> Box:
    height = min(panel.height - 26, 128)
    return Box(panel.left + 13, panel.centery - height / 2, height / CARD_ASPECT * 2.07, height)


def draw_seat(canvas: Canvas, panel: Box, name: str, facts: SeatFacts | None, grown: float) -> None:
    canvas.panel(panel, edge=theme.GOLD if facts and facts.leads else theme.EDGE)
    left, right, y = card_room(panel).right + 16, panel.right - 16, panel.centery
    title = canvas.text(name, (left, y - 39), theme.HEADING, "left")
    bar = Box(left, y - 20, right - left, 14)
    canvas.fill(bar, theme.NAVY)
    if not facts:
        return
    canvas.text(facts.hand, (title.right + 12, title.centery), theme.BODY, "left")
    equity = canvas.text(figures.percent(facts.equity, 1), (right, y - 39), theme.TITLE, "right")
    canvas.text("Equity", (equity.left - 8, equity.centery), theme.FINE, "right")
    for share, colour in ((facts.win + facts.tie, theme.SKY), (facts.win, theme.GOLD)):
        if share:
            canvas.fill(Box(bar.topleft, (bar.width * share * grown, bar.height)), colour)
    style = theme.TERM
    win = canvas.text(
        f"Win {figures.percent(facts.win, 1)}", (left, y + 12), style.tinted(theme.GOLD), "left"
    )
    canvas.text(
        f"Tie {figures.percent(facts.tie, 1)}",
        (win.right + 16, y + 12),
        style.tinted(theme.SKY),
        "left",
    )
    canvas.text(facts.standing, (right, y + 12), style, "right")
    canvas.text(facts.detail, (left, y + 39), theme.NOTE, "left", bar.width)
    outs = sorted(facts.outs, key=lambda card: (-card.rank, card.suit))
    groups = [list(group) for _, group in groupby(outs, lambda card: card.rank)]
    lines = [groups[:6], groups[6:]] if len(outs) > 12 and panel.height > 150 else [groups]
    for number, line in enumerate(lines):
        _draw_outs(canvas, Box(left, y + 28 + 22 * number, bar.width, 22), line)


def _draw_outs(canvas: Canvas, box: Box, groups: Sequence[Sequence[Card]]) -> None:
    """Each rank once, followed by its suits."""
    size = min(18.0, box.width / (1.05 * len(groups) + 0.78 * sum(map(len, groups)) + 0.6))
    colours, x = _FOUR_COLOURS if canvas.extra_colours else _TWO_COLOURS, box.left
    for group in groups:
        x = canvas.text(
            cards.rank_label(group[0]), (x, box.centery), theme.STRONG.sized(size), "left"
        ).right
        for card in group:
            pip = cards.pip(card.suit, canvas.pixels(size * 0.72), colours[card.suit])
            canvas.image(pip, (x + size * 0.44, box.centery))
            x += size * 0.78
        x += size * 0.45
