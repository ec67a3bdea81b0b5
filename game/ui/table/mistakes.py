"""A list of mistakes, a page at a time, for the history and the end of an exam."""

from collections.abc import Sequence
from functools import partial

from game.core import parse_cards
from game.core.blackjack import Action
from game.core.blackjack.words import DOING, situation
from game.store.progress import Mistake
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Line, Stack
from game.ui.kit.button import SHORT, Button, line_up, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.frame import Frame
from game.ui.kit.inputs import Input, Intent, Press, Scroll
from game.ui.kit.layout import TIGHT, Box

_ROW = 54


class MistakeList:
    def __init__(self, title: str, mistakes: Sequence[Mistake], if_none: str) -> None:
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
        if foot is None:
            return []
        at_start = "" if self._first else "These are the first"
        at_end = "" if self._first + self._rows < len(self._mistakes) else "These are the last"
        turns = [
            Button("previous-mistakes", "Previous", partial(self._turn, -1), off=at_start),
            Button("more-mistakes", "More", partial(self._turn, 1), off=at_end),
        ]
        for button in turns:
            button.look = small
        return line_up(canvas, turns, foot.midright, "right")

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame, foot = Frame(box), self._fit(box)
        shown = self._mistakes[self._first : self._first + self._rows]
        costs = "Average cost in chips" if any(mistake.cost for mistake in shown) else ""
        frame.draw(canvas, self._title, Line(costs, theme.FINE))
        if not shown:
            frame.say(canvas, self._if_none)
        for place, mistake in enumerate(shown):
            line = frame.room.move_to(height=_ROW).move(0, place * _ROW)
            canvas.fill(line.move_to(height=1), theme.NAVY)
            self._entry(mistake).draw(canvas, line)
        if foot:
            span = f"{self._first + 1:,} to {self._first + len(shown):,} of {len(self._mistakes):,}"
            Line(span, theme.NOTE).draw(canvas, foot)

    def _entry(self, mistake: Mistake) -> Across:
        hand = situation(parse_cards(mistake.hand), parse_cards(mistake.dealer))
        if self._from_several_places or not mistake.cost:
            hand += f"  ·  {mistake.place}"
        better, did = DOING[Action(mistake.better)], DOING[Action(mistake.action)]
        advice = Line(f"{better.capitalize()} was better than {did}", theme.FINE)
        cost = f"{float(mistake.cost):,.2f}" if mistake.cost else ""
        price = Line(cost, theme.STRONG.tinted(theme.ROSE), "right")
        return Across([Stack([Line(hand, theme.STRONG), advice], -TIGHT / 2), price], (5, 1))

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
