"""A list of mistakes, a page at a time, for the history and the end of an exam."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core import Card, parse_cards
from game.core.blackjack import Action
from game.core.blackjack.words import better_than, situation
from game.store.records import Mistake
from game.ui import figures
from game.ui.art.cards import pip_on_dark, rank_label
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Frame, Line, Stack
from game.ui.kit.button import SHORT, Button, ButtonState, line_up, page_buttons
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press, Scroll
from game.ui.kit.layout import GAP, TIGHT, Box
from game.ui.kit.theme import Style

_ROW = 54


class MistakeList:
    def __init__(
        self,
        title: str,
        mistakes: Sequence[Mistake],
        if_none: str,
        replay: Callable[[int], None] | None = None,
    ) -> None:
        """With `replay`, a mistake that knows its round's number leads to it."""
        self._replay = replay
        self._title, self._mistakes, self._if_none = title, mistakes, if_none
        self._from_several_places = len({mistake.place for mistake in mistakes}) > 1
        self._first = 0
        self._rows = 1
        """How many fitted when it was last laid out."""

    def handle(self, what: Input) -> bool:
        """Returns whether the input was for turning the page."""
        match what:
            case Press(Intent.PAGE_DOWN):
                self._turn(1)
            case Press(Intent.PAGE_UP):
                self._turn(-1)
            case Scroll(lines):
                self._turn((lines > 0) - (lines < 0))
            case _:
                return False
        return True

    def buttons(self, canvas: Canvas, box: Box) -> list[Button]:
        foot = self._fit(box)
        rows = [
            Button(
                f"mistake {place}",
                f"Round {mistake.round:,}",
                partial(self._replay, mistake.round),
                box=_line(box, place).inflate(GAP, -TIGHT / 2),
                look=partial(self._draw_link, mistake),
                follows_pointer=True,
            )
            for place, mistake in enumerate(self._shown)
            if self._replay and mistake.round
        ]
        if foot is None:
            return rows
        at_start = "" if self._first else "These are the first"
        at_end = "" if self._first + self._rows < len(self._mistakes) else "These are the last"
        labels = {"previous-mistakes": "Previous", "more-mistakes": "More"}
        turns = page_buttons(labels, self._turn, (at_start, at_end))
        return rows + line_up(canvas, turns, foot.midright, "right")

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame, foot = Frame(box), self._fit(box)
        shown = self._shown
        costs = "Average cost in chips" if any(mistake.cost for mistake in shown) else ""
        frame.draw(canvas, self._title, Line(costs, theme.FINE))
        if not shown:
            frame.say(canvas, self._if_none)
        for place, mistake in enumerate(shown):
            if not (self._replay and mistake.round):
                canvas.fill(_line(box, place).move_to(height=1), theme.NAVY)
                self._entry(mistake).draw(canvas, _line(box, place))
        if foot:
            span = f"{self._first + 1:,} to {self._first + len(shown):,} of {len(self._mistakes):,}"
            Line(span, theme.NOTE).draw(canvas, foot)

    @property
    def _shown(self) -> Sequence[Mistake]:
        return self._mistakes[self._first : self._first + self._rows]

    def _draw_link(
        self, mistake: Mistake, canvas: Canvas, button: Button, state: ButtonState
    ) -> None:
        fill, edge = (theme.NAVY_LIT, theme.CREAM) if state.focused else (theme.NAVY, None)
        canvas.panel(button.box, fill, edge, radius=10, line=2)
        self._entry(mistake).draw(canvas, button.box.inflate(-GAP, 0))

    def _entry(self, mistake: Mistake) -> Across:
        what: list[str | Card]
        if mistake.is_hold:
            what = ["Held", *kept(mistake.action)]
            verdict = ["Better to hold", *kept(mistake.better)]
        else:
            what = [situation(parse_cards(mistake.hand), parse_cards(mistake.dealer))]
            verdict = [better_than(Action(mistake.better), Action(mistake.action))]
        if mistake.true_count is not None:
            _add_note(what, count_words(mistake.true_count, mistake.threshold))
        if self._from_several_places or mistake.is_hold or not mistake.cost:
            _add_note(what, mistake.place)
        if self._replay and mistake.round:
            _add_note(verdict, f"replay round {mistake.round:,}")
        lines = Phrase(what, theme.STRONG), Phrase(verdict, theme.FINE)
        cost = f"{float(mistake.cost):,.2f}" if mistake.cost else ""
        price = Line(cost, theme.STRONG.tinted(theme.ROSE), "right")
        return Across([Stack(lines, -TIGHT / 2), price], (5, 1))

    def _fit(self, box: Box) -> Box | None:
        """Fit the page to the box. Returns the room for turning it, if there are others."""
        room = Frame(box).room
        all_fit = len(self._mistakes) * _ROW <= room.height
        self._rows = max(1, int((room.height - (0 if all_fit else SHORT)) // _ROW))
        self._first -= self._first % self._rows
        return None if all_fit else Box(room.left, room.bottom - SHORT, room.width, SHORT)

    def _turn(self, pages: int) -> None:
        first = self._first + pages * self._rows
        if 0 <= first < len(self._mistakes):
            self._first = first


def count_words(true_count: int, index: int | None) -> str:
    words = f"true {figures.count(true_count)}"
    return words if index is None else f"{words}, index {figures.count(index)}"


def kept(cards: str) -> Sequence[str | Card]:
    """The cards of a hold, for a `Phrase`."""
    return parse_cards(cards) if cards else ["nothing"]


def _add_note(parts: list[str | Card], note: str) -> None:
    if isinstance(parts[-1], str):
        parts[-1] += f"  ·  {note}"
    else:
        parts.append(f" ·  {note}")


def _line(box: Box, place: int) -> Box:
    return Frame(box).room.move_to(height=_ROW).move(0, place * _ROW)


_PIP, _SPACE = 0.9, 0.28
"""Widths, as shares of the type's size."""


class Phrase(NamedTuple):
    """Made smaller if it must be."""

    parts: Sequence[str | Card]
    style: Style

    def height(self, canvas: Canvas, width: float) -> float:
        return Line("", self.style).height(canvas, width)

    def draw(self, canvas: Canvas, box: Box) -> None:
        style, x = self.style, box.left
        while self._width(canvas, style) > box.width and style.size > 1:
            style = style.sized(style.size - 0.5)
        for part in self.parts:
            ink = style.tinted(theme.CREAM) if isinstance(part, Card) else style
            x = canvas.text(_text(part), (x, box.centery), ink, "left").right
            if isinstance(part, Card):
                sign = pip_on_dark(canvas, part.suit, style.size)
                canvas.image(sign, (x + style.size * 0.41, box.centery))
                x += style.size * _PIP
            x += style.size * _SPACE

    def _width(self, canvas: Canvas, style: Style) -> float:
        pips = sum(isinstance(part, Card) for part in self.parts)
        between = style.size * (_PIP * pips + _SPACE * (len(self.parts) - 1))
        return between + sum(canvas.measure(_text(part), style) for part in self.parts)


def _text(part: str | Card) -> str:
    return rank_label(part) if isinstance(part, Card) else part
