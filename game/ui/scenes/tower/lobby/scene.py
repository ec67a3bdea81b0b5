"""The way in to the Tower: one main button, with the daily run and the best run in sight."""

from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from functools import partial

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import floor_name
from game.core.tower.content.decks import FIRST_DECK
from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.effects.tally import compact
from game.core.tower.state import FLOORS, Phase
from game.play.tower.record import TowerRecord
from game.play.tower.session import TowerSession
from game.play.tower.story import share_text, terms_in_words
from game.ui import chrome, places
from game.ui.art import skyscraper
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Stack
from game.ui.kit.button import SHORT, Button, ButtonState, line_up, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.field import put_on_clipboard
from game.ui.kit.inputs import Input, Intent, Press
from game.ui.kit.layout import GAP, WIDE, Box, column, row
from game.ui.kit.motion import Tween
from game.ui.kit.scene import Help
from game.ui.scenes.tower import words
from game.ui.scenes.tower.lobby.collection import CollectionScene, Shelf
from game.ui.scenes.tower.lobby.setup import SetupScene
from game.ui.scenes.tower.looks import tower_and_words

_SENTENCE = (
    Line("You cheat at cards. So does the dealer.", theme.LOUD.sized(28), "center"),
    Line("Blackjack decides who wins the hand,", theme.LEAD, "center"),
    Line("and poker decides how hard it hits.", theme.LEAD, "center"),
)
_WORDS = 620, 600


class LobbyScene(Screen):
    help = Help("tower")
    music = "lounge"
    upright_width = 820

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._record = TowerRecord(ctx.profile)
        self._ride = Tween()

    def enter(self) -> None:
        record = self._record
        self._run, self._daily, self._best = record.current, record.daily, record.best(1)
        self._daily_is_tried, self._copied = record.daily_is_tried, ""
        self._today, self._streak = record.today, record.daily_streak
        midnight = datetime.combine(self._today + timedelta(days=1), time(), UTC).astimezone()
        self._turnover = f"The next daily run begins at {midnight:%H:%M}, your time."
        self._met = len(record.met_charms) + len(record.met_opponents)
        if not self.ctx.settings.reduced_motion:
            self._ride.start(0.8)

    def animate(self, seconds: float) -> bool:
        return self._ride.update(seconds)

    def handle(self, what: Input) -> None:
        is_main = what == Press(Intent.CHOOSE) and not self.controls.focused(self.buttons())
        super().handle(Press(Intent.MAIN) if is_main else what)

    def buttons(self) -> list[Button]:
        ctx, (*_, main, pair, quiet, _) = self.ctx, self._parts()
        daily, best = row(pair, 2, GAP)
        shelf = partial(self._open_collection, Shelf.CHARMS)
        found = f"Collection: {self._met} of {len(CHARMS) + len(OPPONENTS)}"
        setup = "New run" if self._run else "Decks and challenges"
        ways = [
            small_button("setup", setup, self._open_setup, "N"),
            small_button("collection", found, shelf, "C"),
        ]
        if self._daily:
            label = self._copied or "Copy daily"
            copy = partial(self._copy, share_text(self._daily))
            ways.append(small_button("copy", label, copy, "R", widest_label="Copy daily"))
        return [
            self._main_button(main),
            self._daily_button(daily),
            self._best_button(best),
            *line_up(ctx.canvas, ways, quiet.center),
            *chrome.top_bar(self),
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        skyscraper.draw_night(canvas, self._tower(), FLOORS + 1)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "")
        if self._run:
            gone = self._ride.progress
            level = min(self._run.floor, FLOORS + 1) * gone * gone * (3 - 2 * gone)
            skyscraper.draw_lift(canvas, self._tower(), level)
        title, sentence, *_, foot = self._parts()
        Line("THE\N{NO-BREAK SPACE}TOWER", theme.HERO, "center", neon=True).draw(canvas, title)
        Stack(_SENTENCE).draw(canvas, sentence)
        canvas.pill(self._turnover, foot.center, theme.FINE, theme.INK)

    def _main_button(self, box: Box) -> Button:
        label, press, terms = "Start", self._start, self._record.terms
        detail = "Six floors, in about half an hour"
        if run := self._run:
            label, press = "Continue", self._resume
            detail = f"Floor {run.floor}, {floor_name(run.floor)}{words.DOT}{run.nerve} nerve"
        elif terms != (FIRST_DECK, 1):
            detail = terms_in_words(*terms)
        return Button(
            "main", label, press, Intent.MAIN, box, _grand, True, detail=detail, weighty=True
        )

    def _daily_button(self, box: Box) -> Button:
        lines = "Not played yet", "One seed for all; the first try counts"
        if self._daily:
            lines = words.reach(self._daily), "Another try is only for practice"
        elif self._daily_is_tried:
            lines = "Begun", "Only the first try counts"
        if self._streak and not self._daily_is_tried:
            lines = lines[0], f"Play it, for {self._streak + 1} days in a row"
        elif self._streak > 1:
            lines = lines[0], f"{self._streak} days in a row; more tomorrow"
        look = partial(_notice, theme.MINT, *lines)
        label = f"Daily run, {self._today.day} {self._today:%b}"
        return Button("daily", label, self._play_daily, "D", box, look, weighty=True)

    def _best_button(self, box: Box) -> Button:
        lines = "None yet", "How high can you climb?"
        for best in self._best:
            lines = words.reach(best), f"Best hand {compact(best.best_score, 12)}"
        press = partial(self._open_collection, Shelf.RUNS)
        return Button("best", "Best run", press, "B", box, partial(_notice, theme.GOLD, *lines))

    def _copy(self, text: str) -> None:
        self._copied = "Copied" if put_on_clipboard(text) else "Not copied"

    def _open_setup(self) -> None:
        self.ctx.scenes.go(SetupScene(self.ctx, self._record, self._start_from_setup))

    def _open_collection(self, shelf: Shelf) -> None:
        self.ctx.scenes.go(CollectionScene(self.ctx, self._record, shelf))

    def _resume(self) -> None:
        self._sit(self._record.resume())

    def _start(self) -> None:
        self._sit(self._record.begin(*self._record.terms))

    def _start_from_setup(self, seed: int | None) -> None:
        def start() -> None:
            self.ctx.scenes.back()
            self._sit(self._record.begin(*self._record.terms, seed))

        self._ask_first(start)

    def _play_daily(self) -> None:
        if self._run and (session := self._record.resume()).daily == self._record.today:
            self._sit(session)
        else:
            self._ask_first(lambda: self._sit(self._record.begin_daily()))

    def _ask_first(self, start: Callable[[], None]) -> None:
        if not self._run:
            start()
            return
        text = f"Your run on floor {self._run.floor} will end, and a new one will take its place."
        if self._record.resume().counts:
            text += " It is the day's first try, which is the one that counts."
        self.ctx.scenes.go(DialogScene(self.ctx, "Give up your run?", text, ("Give up", start)))

    def _sit(self, session: TowerSession) -> None:
        place = places.TowerResults if session.view.phase is Phase.WON else places.TowerRun
        self.ctx.scenes.go(place(session))

    def _tower(self) -> Box:
        return tower_and_words(self.ctx.canvas, *_WORDS)[0]

    def _parts(self) -> list[Box]:
        _, room = tower_and_words(self.ctx.canvas, *_WORDS)
        return column(room, [104, 120, 104, 112, SHORT + GAP, 36], 16)


def _grand(canvas: Canvas, button: Button, state: ButtonState) -> None:
    box = button.box.move(0, 2 * state.pressed)
    canvas.panel(box, theme.GOLD_LIT if state.hovered else theme.GOLD, None, 16)
    canvas.text(button.label, (box.centerx, box.centery - 15), theme.HEADLINE.tinted(theme.INK))
    canvas.text(button.detail, (box.centerx, box.centery + 28), theme.STRONG.tinted(theme.INK))
    key = theme.CAPTION.tinted(theme.GOLD)
    canvas.pill(button.caption, (box.right - WIDE, box.centery - 15), key, theme.INK, align="right")


def _notice(
    colour: theme.Colour, news: str, note: str, canvas: Canvas, button: Button, state: ButtonState
) -> None:
    box = button.box.move(0, 2 * state.pressed)
    fill, edge = (theme.NAVY, theme.MUTED) if state.hovered else (theme.PANEL, theme.EDGE)
    canvas.panel(box, fill, edge, 16)
    inside = box.inflate(-2 * WIDE + 4, -2 * GAP - 4)
    heading = Line(button.label, theme.HEADING.tinted(colour))
    Stack([heading, Line(news, theme.LOUD), Line(note, theme.NOTE)], 2).draw(canvas, inside)
    canvas.text(button.caption, (inside.right, inside.top + GAP), theme.CAPTION, "right")
