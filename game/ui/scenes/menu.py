"""The front door: the casino at night, and a tile for each way in."""

import math
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.state import FLOORS
from game.play.tower.record import TowerRecord
from game.store.records import VIDEO_POKER, RunResult
from game.ui import places
from game.ui.art import skyscraper
from game.ui.art.medallion import cameo
from game.ui.context import Context, Screen
from game.ui.kit import shapes, theme
from game.ui.kit.blocks import Line, Paragraph
from game.ui.kit.button import Button, ButtonState, draw_body, small_button
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.display import close_window
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, NARROW_DESIGN, WIDE, Box, centred, column, row
from game.ui.kit.scene import Help
from game.ui.places import Place


class _Entry(NamedTuple):
    label: str
    key: str
    picture: str
    """In `assets/art/tiles`, or else one of the Tower's dealers."""
    about: str


_TOWER = _Entry("The Tower", "3", "tower", "Cheat at cards, against dealers who cheat back.")
_LESSON = _Entry("First game", "L", "lesson", "New? Learn blackjack in five minutes.")
_ENTRIES = {
    Place.CHOOSER: _Entry("Blackjack", "1", "blackjack", "Play the dealer, with a coach to help."),
    Place.POKER: _Entry("Poker", "2", "poker", "Evaluate a hand, count the odds, or play."),
    Place.PRACTICE: _Entry("Practice", "4", "practice", "Learn, drill, or count cards."),
}
_STILL_NEW = 20
"""Rounds, after which the first game is only in Practice."""
_LIFT_TRIP = 16
"""Seconds, up and down."""


class MenuScene(Screen):
    upright_width = NARROW_DESIGN
    music = "lounge"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._clock = 0.0

    def enter(self) -> None:
        self._record = record = TowerRecord(self.ctx.profile)
        self._news, self._run = _tower_news(record), record.current
        profile = self.ctx.profile
        self._is_new = profile.is_new and not self._news
        is_green = sum(tally.rounds for tally in profile.tallies.values()) < _STILL_NEW
        self._offers_lesson = is_green and not (profile.settings.lesson_done or self._news)
        if self._is_new or self.controls.focus in (None, Place.LESSON, "continue"):
            first = Place.LESSON if self._is_new else Place.TOWER
            self.controls.focus = "continue" if self._way_back() else first

    def back(self) -> None:
        """Esc never quits by itself: it only points at the way out."""
        self.controls.focus = "quit"

    def idle(self, seconds: float) -> bool:
        self._clock += seconds
        return True

    def buttons(self) -> list[Button]:
        go, (_, top, middle, _, bottom) = self.ctx.scenes.go, self._rows()
        firsts = [self._tile(Place.TOWER, _TOWER._replace(about=self._news or _TOWER.about))]
        firsts += self._way_back() or [self._tile(Place.LESSON, _LESSON)] * self._offers_lesson
        others = [self._tile(place, entry) for place, entry in _ENTRIES.items()]
        last = [
            small_button("rules", "Rules", partial(go, Help()), Intent.HELP),
            small_button(Place.HISTORY, "History", partial(go, Place.HISTORY), "Y"),
            small_button(Place.SETTINGS, "Settings", partial(go, Place.SETTINGS), "O"),
            small_button("quit", "Quit", close_window, "Q", weighty=True),
        ]
        shares = [2.06, 1][: len(firsts)]
        boxes = *row(top, shares, GAP), *row(middle, len(others), GAP), *row(bottom, len(last), GAP)
        buttons = [*firsts, *others, *last]
        for button, box in zip(buttons, boxes, strict=True):
            button.box = box
        return buttons

    def _tile(self, place: object, entry: _Entry, id: str = "") -> Button:
        press, look = partial(self.ctx.scenes.go, place), partial(_draw_tile, entry.picture)
        id, label, detail = id or str(place), entry.label, entry.about
        return Button(id, label, press, entry.key, look=look, detail=detail, follows_pointer=True)

    def _way_back(self) -> list[Button]:
        """To chips that are at stake, or else to the run in hand."""
        profile, entry = self.ctx.profile, partial(_Entry, "Continue", "C")
        if key := next(filter(profile.is_open, (*profile.rules, VIDEO_POKER)), None):
            picture = "poker" if key == VIDEO_POKER else "blackjack"
            return [self._tile(places.TableAt(key), entry(picture, "A round is open."), "continue")]
        if not self._run:
            return []
        about = f"Your run is on floor {self._run.floor}."
        return [
            self._tile(
                places.TowerRun(self._record.resume()),
                entry(self._run.play.opponent, about),
                "continue",
            )
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        tower = self._halves()[0]
        skyscraper.draw_night(canvas, tower, FLOORS + 1, self._clock)
        height = (1 - math.cos(self._clock / _LIFT_TRIP * math.tau)) / 2
        skyscraper.draw_lift(canvas, tower, 1 + (FLOORS - 1) * height)

    def draw(self, canvas: Canvas) -> None:
        sign, _, _, about, _ = self._rows()
        canvas.text("SOFT\N{NO-BREAK SPACE}17", sign.center, theme.HERO.sized(108), neon=True)
        if asked := self.controls.focused(self.buttons()):
            Paragraph(asked.detail, theme.LEAD, "center").draw(canvas, about)
        top = Box(WIDE, GAP, canvas.box.width - 2 * WIDE, 34)
        Line(f"Chips {self.ctx.profile.bankroll}", theme.LABEL.tinted(theme.GOLD)).draw(canvas, top)
        Line("Play money only", theme.NOTE, "right").draw(canvas, top)

    def _rows(self) -> list[Box]:
        """The sign, two of tiles, a line about the one in focus, and the small buttons."""
        return column(self._halves()[1], (130, 190, 170, 40, 42), GAP + 2)

    def _halves(self) -> tuple[Box, Box]:
        """Where the tower stands, and where the rest goes."""
        canvas = self.ctx.canvas
        x, y = canvas.box.center
        if canvas.is_tall:
            words = Box(x - 380, 60, 760, 640)
            room = canvas.box.bottom - words.bottom
            return skyscraper.standing(canvas, x, room / 1.85), words
        return skyscraper.standing(canvas, x - 380, 480), centred(x + 240, y + 14, 680, 628)


def _draw_tile(picture: str, canvas: Canvas, button: Button, state: ButtonState) -> None:
    """A wide one has its name beside its picture."""
    box, _, faint = draw_body(canvas, button, state._replace(hovered=state.focused), WIDE)
    if state.focused:
        canvas.panel(box, None, theme.GOLD, WIDE, line=4)
    inside, is_wide = box.inflate(-2 * GAP, -2 * GAP), box.width > 2 * box.height
    place, name = row(inside, (1, 1.15)) if is_wide else column(inside, (3.4, 1), 0)
    height = min(place.height, 0.75 * place.width)
    canvas.image(_picture(picture, canvas.pixels(height)), place.move(0, -4 * state.focused).center)
    style = theme.HEADLINE if is_wide else theme.TITLE.tinted(theme.CREAM)
    Line(button.label, style, "center").draw(canvas, name)
    canvas.pill(button.caption, box.move(-26, 22).topright, theme.CAPTION.tinted(faint), theme.INK)


@cached(6)
def _picture(name: str, height: int) -> Surface:
    if name in OPPONENTS:
        return cameo(name, height, theme.NAVY_LIT, theme.GOLD)
    return shapes.svg_file(f"tiles/{name}", (height * 4 // 3, height))


def _tower_news(tower: TowerRecord) -> str:
    """Empty until there has been a run, so that a newcomer reads what the Tower is."""

    def reach(runs: list[RunResult], otherwise: str) -> str:
        return otherwise if not runs else "won" if runs[0].won else f"floor {runs[0].floor}"

    daily = reach([run for run in tower.results if run.daily == tower.today], "not played")
    best = reach(tower.best(1), "none")
    return f"Today's daily: {daily}  ·  Best run: {best}" if tower.results else ""
