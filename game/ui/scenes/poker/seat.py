"""One Hold'em player's panel: win and tie bars, equity, and the cards that would help."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.core import Card, Suit
from game.ui import figures
from game.ui.art import cards
from game.ui.art.cards import CARD_ASPECT
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Drawn, Line, Stack
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box
from game.ui.kit.theme import Colour

# The suits in tints that show on a dark panel.
_TWO_COLOURS = (theme.CREAM, theme.PINK, theme.PINK, theme.CREAM)
_FOUR_COLOURS = (theme.CREAM, theme.PINK, theme.SKY, theme.MINT)
_MARGIN, _NAME, _BAR, _SHARES, _CARDS = 16, 36, 14, 32, 22
_SMALLEST = 14
_PIP, _SPACE = 0.78, 0.45
"""Widths in a line of cards, for type of size 1."""


class SeatFacts(NamedTuple):
    hand: str
    win: float
    tie: float
    equity: float
    standing: str
    outs: Sequence[Card]
    splits: Sequence[Card]
    detail: str
    """The hand in full, once there are no more cards to come."""
    leads: bool


class _Word(NamedTuple):
    """A rank followed by its suits, or a label."""

    text: str
    colour: Colour
    suits: Sequence[Suit] = ()

    @property
    def width(self) -> float:
        return 0.6 * len(self.text) + _PIP * len(self.suits) + _SPACE


def card_room(panel: Box) -> Box:
    height = min(panel.height - 26, 128)
    return Box(panel.left + 13, panel.centery - height / 2, height / CARD_ASPECT * 2.07, height)


def draw_seat(canvas: Canvas, panel: Box, name: str, facts: SeatFacts | None, grown: float) -> None:
    canvas.panel(panel, edge=theme.GOLD if facts and facts.leads else theme.EDGE)
    left, top = card_room(panel).right + _MARGIN, panel.centery - 56
    room = Box(left, top, panel.right - _MARGIN - left, panel.bottom - top)
    blocks: list[Block] = [
        Drawn(_NAME, partial(_draw_name, name, facts)),
        Drawn(_BAR, partial(_draw_bar, facts, grown)),
    ]
    if facts:
        blocks.append(Drawn(_SHARES, partial(_draw_shares, facts)))
        if facts.detail:
            blocks.append(Line(facts.detail, theme.NOTE))
        has_two_lines = room.height >= _NAME + _BAR + _SHARES + 2 * _CARDS + TIGHT
        for line in _lines(facts, room.width, has_two_lines):
            blocks.append(Drawn(_CARDS, partial(_draw_words, line)))
    Stack(blocks).draw(canvas, room)


def _draw_name(name: str, facts: SeatFacts | None, canvas: Canvas, box: Box) -> None:
    title = Line(name, theme.HEADING).draw(canvas, box)
    if facts:
        canvas.text(facts.hand, (title.right + GAP, box.centery), theme.BODY, "left")
        equity = Line(figures.percent(facts.equity, 1), theme.TITLE, "right").draw(canvas, box)
        canvas.text("Equity", (equity.left - TIGHT, box.centery), theme.FINE, "right")


def _draw_bar(facts: SeatFacts | None, grown: float, canvas: Canvas, box: Box) -> None:
    canvas.fill(box, theme.NAVY)
    if facts:
        for share, colour in ((facts.win + facts.tie, theme.SKY), (facts.win, theme.GOLD)):
            if share:
                canvas.fill(Box(box.topleft, (box.width * share * grown, box.height)), colour)


def _draw_shares(facts: SeatFacts, canvas: Canvas, box: Box) -> None:
    rest = box
    for label, share, colour in (("Win", facts.win, theme.GOLD), ("Tie", facts.tie, theme.SKY)):
        line = Line(f"{label} {figures.percent(share, 1)}", theme.TERM.tinted(colour))
        left = line.draw(canvas, rest).right + _MARGIN
        rest = Box(left, box.top, box.right - left, box.height)
    Line(facts.standing, theme.TERM, "right").draw(canvas, rest)


def _by_rank(helping: Sequence[Card], colour: Colour) -> list[_Word]:
    in_order = sorted(helping, key=lambda card: (-card.rank, card.suit))
    return [
        _Word(rank, colour, [card.suit for card in group])
        for rank, group in groupby(in_order, cards.rank_label)
    ]


def _lines(facts: SeatFacts, width: float, may_wrap: bool) -> list[list[_Word]]:
    """The outs, and then the cards that split the pot, in the colour of a tie."""
    outs, splits = _by_rank(facts.outs, theme.CREAM), _by_rank(facts.splits, theme.SKY)
    words = [*outs, _Word("Split:", theme.SKY), *splits] if splits else outs
    half = (len(words) + 1) // 2
    wraps = may_wrap and _size(words, width) < theme.TERM.size
    lines = [words[:half], words[half:]] if wraps else [words]
    if splits and min(_size(line, width) for line in lines) < _SMALLEST:
        return _lines(facts._replace(splits=()), width, may_wrap)  # their number is still given
    return lines


def _size(words: Sequence[_Word], width: float) -> float:
    return min(theme.TERM.size, width / (sum(word.width for word in words) or 1))


def _draw_words(words: Sequence[_Word], canvas: Canvas, box: Box) -> None:
    size = _size(words, box.width)
    colours, x = _FOUR_COLOURS if canvas.extra_colours else _TWO_COLOURS, box.left
    for word in words:
        style = theme.TERM.sized(size).tinted(word.colour)
        x = canvas.text(word.text, (x, box.centery), style, "left").right
        for suit in word.suits:
            pip = cards.pip(suit, canvas.pixels(size * 0.72), colours[suit])
            canvas.image(pip, (x + size * 0.44, box.centery))
            x += size * _PIP
        x += size * _SPACE
