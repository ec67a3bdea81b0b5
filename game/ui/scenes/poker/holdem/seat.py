"""One Hold'em player's panel: win and tie bars, equity, and the cards that would help."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.core import Card, Suit
from game.core.poker.ranges import ANY, Range
from game.play.poker.holdem import Holding
from game.ui import figures
from game.ui.art import cards
from game.ui.art.cards import CARD_ASPECT
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Drawn, Line, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box, at_most
from game.ui.kit.theme import Colour
from game.ui.scenes.poker.holdem import range_grid

_NAME, _BAR, _ROW = 28, 16, 21
_LEAST_WORDS = 225
"""The width that a seat's words need."""
_SMALLEST = 14


_PIP, _SPACE = 0.78, 0.35
"""Widths, for type of size 1."""


class Word(NamedTuple):
    """A rank followed by its suits, or a label."""

    text: str
    colour: Colour
    suits: Sequence[Suit] = ()

    @property
    def width(self) -> float:
        return 0.55 * len(self.text) + _PIP * len(self.suits) + _SPACE


def by_rank(some: Sequence[Card], colour: Colour = theme.CREAM) -> list[Word]:
    in_order = sorted(some, key=lambda card: (-card.rank, card.suit))
    return [
        Word(rank, colour, [card.suit for card in group])
        for rank, group in groupby(in_order, cards.rank_label)
    ]


def size_of(words: Sequence[Word], width: float) -> float:
    return min(theme.TERM.size, width / (sum(word.width for word in words) or 1))


def draw_words(words: Sequence[Word], canvas: Canvas, box: Box) -> float:
    """Returns where they end."""
    size, x = size_of(words, box.width), box.left
    for word in words:
        style = theme.TERM.sized(size).tinted(word.colour)
        x = canvas.text(word.text, (x, box.centery), style, "left").right
        for suit in word.suits:
            canvas.image(cards.pip_on_dark(canvas, suit, size), (x + size * 0.44, box.centery))
            x += size * _PIP
        x += size * _SPACE
    return x


class Shares(NamedTuple):
    win: float
    tie: float
    equity: float
    margin: float | None
    """Of the equity, if it is sampled."""


class SeatFacts(NamedTuple):
    shares: Shares | None = None
    hand: str = ""
    standing: str = ""
    outs: Sequence[Card] = ()
    splits: Sequence[Card] = ()
    detail: str = ""
    """The hand in full, once there are no more cards to come."""
    leads: bool = False


def zoom_of(panel: Box) -> float:
    """Type grows with the room."""
    return max(1, round(min(panel.width / 520, panel.height / 140, 2), 1))


def card_room(panel: Box) -> Box:
    zoom = zoom_of(panel)
    width = min(panel.width * 0.43, panel.width - (_LEAST_WORDS + 3 * GAP) * zoom)
    height = min(panel.height - 14 * zoom, width / 1.45 * CARD_ASPECT)
    width = min(width, height / CARD_ASPECT * 2.05)
    return Box(panel.left + 10 * zoom, panel.centery - height / 2, width, height)


def draw_seat(
    canvas: Canvas, panel: Box, name: str, holding: Holding, facts: SeatFacts, grown: float
) -> None:
    canvas.panel(panel, edge=theme.GOLD if facts.leads else theme.EDGE)
    cards, zoom = card_room(panel), zoom_of(panel)
    if isinstance(holding, Range) and holding != ANY:
        range_grid.draw_picture(canvas, at_most(cards, cards.height, cards.width), holding)
    left = cards.right + GAP * zoom
    words = Box(left, panel.top, panel.right - GAP * zoom - left, panel.height)
    with canvas.zoomed(words, zoom) as room:
        rows = min(3, int((room.height - _NAME - _BAR - TIGHT) // _ROW) - 1)
        if isinstance(holding, Range):
            below = _about_range(canvas, holding, room.width)
        else:
            below = _about_hand(facts, room.width, rows)
        blocks = [
            Drawn(_NAME, partial(_draw_name, name, facts.shares)),
            Drawn(_BAR, partial(_draw_bar, facts.shares, grown)),
            Drawn(_ROW, partial(_draw_shares, facts.shares)),
            *below,
            *[Drawn(_ROW)] * (2 - len(below)),
        ]
        draw_centred(canvas, room, blocks, TIGHT / 2 if room.height > 150 else 0)


def _row(text: str, style: theme.Style) -> Block:
    return Drawn(_ROW, Line(text, style).draw)


def _about_range(canvas: Canvas, hands: Range, width: float) -> list[Block]:
    if hands == ANY:
        return [_row("Random: any two cards", theme.SMALL)]
    text = str(hands)
    parts = [part.strip() for part in text[:80].split(",")]
    while canvas.measure(text, theme.SMALL) > width * 1.1:
        parts.pop()
        text = ", ".join([*parts, "…"])
    return [_row(text, theme.SMALL), _row(range_grid.count_hands(hands), theme.NOTE)]


def _about_hand(facts: SeatFacts, width: float, rows: int) -> list[Block]:
    blocks: list[Block] = [Drawn(_ROW, partial(_draw_standing, facts))]
    if facts.detail:
        return [*blocks, _row(facts.detail, theme.NOTE)]
    return blocks + [
        Drawn(_ROW, partial(draw_words, line)) for line in _lines(facts, width, rows > 2)
    ]


def _draw_name(name: str, shares: Shares | None, canvas: Canvas, box: Box) -> None:
    title = Line(name, theme.HEADING).draw(canvas, box)
    if shares:
        rest = Box(title.right + TIGHT, box.top, box.right - title.right - TIGHT, box.height)
        equity = Line(_percent(shares.equity, shares), theme.TITLE, "right").draw(canvas, rest)
        if box.width > 250 and equity.left - title.right > 52:
            canvas.text("Equity", (equity.left - TIGHT, box.centery), theme.FINE, "right")


def _percent(share: float, shares: Shares) -> str:
    """A sample cannot tell more places, nor that anything is certain."""
    return figures.percent(share, 1) if shares.margin is None else f"{share:.1%}"


def _draw_bar(shares: Shares | None, grown: float, canvas: Canvas, box: Box) -> None:
    bar = box.inflate(0, -TIGHT)
    if shares and shares.margin is not None:
        Line(f"± {max(shares.margin, 0.0001):.2%}", theme.FINE, "right").draw(canvas, box)
        bar.width -= 62
    canvas.fill(bar, theme.NAVY)
    if shares:
        for share, colour in ((shares.win + shares.tie, theme.SKY), (shares.win, theme.GOLD)):
            if share:
                canvas.fill(Box(bar.topleft, (bar.width * share * grown, bar.height)), colour)


def _draw_shares(shares: Shares | None, canvas: Canvas, box: Box) -> None:
    if shares:
        at = box.midleft
        for label, share, colour in (
            ("Win", shares.win, theme.GOLD),
            ("Tie", shares.tie, theme.SKY),
        ):
            words = f"{label} {_percent(share, shares)}"
            at = canvas.text(words, at, theme.TERM.tinted(colour), "left").right + GAP, box.centery


def _draw_standing(facts: SeatFacts, canvas: Canvas, box: Box) -> None:
    standing = Line(facts.standing, theme.TERM, "right").draw(canvas, box)
    room = standing.left - TIGHT - box.left
    if canvas.measure(facts.hand, theme.SMALL) * _SMALLEST / theme.SMALL.size < room:
        canvas.text(facts.hand, box.midleft, theme.SMALL, "left", room)


def _lines(facts: SeatFacts, width: float, may_wrap: bool) -> list[list[Word]]:
    """The outs, and then the cards that split the pot, in the colour of a tie.

    What cannot be read is left out: its number is still given.
    """
    outs, splits = by_rank(facts.outs), by_rank(facts.splits, theme.SKY)
    words = [*outs, Word("Split:", theme.SKY), *splits] if splits else outs

    def size(lines: list[list[Word]]) -> float:
        return min(size_of(line, width) for line in lines)

    wrapped = [[words[:cut], words[cut:]] for cut in range(len(words) - 1, 0, -1) if may_wrap]
    lines = max([[words], *wrapped], key=size)
    if size(lines) >= _SMALLEST:
        return lines
    return _lines(facts._replace(splits=()), width, may_wrap) if splits else []
