"""The computed strategy chart, with the player's own mistakes marked, or a counter's indices."""

from game.core.blackjack import Rules
from game.core.blackjack.chart import ROWS, TITLES, Cell, key_to
from game.core.counting import System
from game.core.counting.plays import Playbook
from game.core.counting.words import NO_COUNT
from game.play import odds_jobs
from game.play.coach.chart_page import Counting, chart_page
from game.play.coach.strategy_drill import missed_cells
from game.play.worker import LatestResult
from game.store.settings import Settings
from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Frame, Line
from game.ui.kit.button import Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Hover, Input, Intent
from game.ui.kit.layout import GAP, Box, column, row
from game.ui.kit.scene import Help
from game.ui.printing import print_page
from game.ui.scenes.practice.chart_cells import cell_boxes, draw_cells, draw_index_key, draw_key


class ChartScene(Screen):
    decor = decors.PRACTICE
    upright_width = 1000
    help = Help("coach")

    def __init__(self, ctx: Context, rules: Rules, settings: Settings | None = None) -> None:
        """The lab gives `settings` of its own, for a system and ramp that are not yet in use."""
        super().__init__(ctx)
        self._settings = settings or ctx.settings
        self._rules = rules
        self._chart = LatestResult(ctx.worker, odds_jobs.chart)
        self._playbook = LatestResult(ctx.worker, odds_jobs.playbook)
        self._missed_plays = ctx.profile.progress.missed_plays()
        self._chosen: Cell | None = None
        """The cell whose indices are put into words."""

    def leave(self) -> None:
        self._chart.forget()
        self._playbook.forget()

    @property
    def _shows_indices(self) -> bool:
        return self._settings.chart_indices and not self._rules.continuous

    @property
    def _system(self) -> System:
        return self._settings.counting_system

    def _book(self) -> Playbook | None:
        if self._shows_indices:
            which = self._settings.method(self._rules.decks).indices
            return self._playbook.about(
                self._rules, self._system, "top" if which == "none" else which
            )
        chart = self._chart.about(self._rules)
        return Playbook(chart) if chart else None

    def buttons(self) -> list[Button]:
        disabled_reason = "" if self._book() else "The chart is still being worked out"
        page = small_button(
            "print",
            "Page to print",
            self._print,
            "P",
            disabled_reason=disabled_reason,
            weighty=True,
        )
        switch = small_button(
            "indices",
            "Indices",
            self._switch,
            "I",
            pad=Intent.PAD_Y,
            primary=self._shows_indices,
            disabled_reason=NO_COUNT if self._rules.continuous else "",
        )
        step = small_button(
            "next",
            "Next index",
            self._choose_next,
            "N",
            pad=Intent.PAD_X,
            disabled_reason=disabled_reason,
        )
        left = [step] if self._shows_indices else []
        return chrome.top_bar(self, "Back", left, right=[switch, page])

    def handle(self, what: Input) -> None:
        super().handle(what)
        if isinstance(what, Hover | Click) and (book := self._book()):
            for cell, box in cell_boxes(self._frames()[0]).items():
                if box.collidepoint(self.controls.pointer) and book.plays_in(cell):
                    self._chosen = cell

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, f"{self._rules.name} chart")
        (frames, key), book = self._frames(), self._book()
        for kind, frame in frames.items():
            frame.draw(canvas, TITLES[kind], Line("Dealer's card", theme.NOTE))
            if not book:
                frame.say(canvas, "Working it out")
        if not book:
            draw_key(canvas, key, self._rules, {})
        elif chosen := self._chosen_in(book):
            draw_cells(canvas, frames, book, chosen=chosen)
            draw_index_key(canvas, key, self._rules, self._system, book, chosen)
        else:
            draw_cells(canvas, frames, book, missed_cells(book.chart, self._missed_plays))
            draw_key(canvas, key, self._rules, key_to(book.chart))

    def _frames(self) -> tuple[dict[str, Frame], Box]:
        """One for each kind of hand, and the room that is left for the key."""
        if self.ctx.canvas.is_tall:
            grids, key = column(chrome.body(self.ctx.canvas, False, 1300), [4, 1.2], GAP)
            hard, others = row(grids, 2, GAP)
            soft, pairs = column(others, 2, GAP)
            line_height = Frame(pairs).room.height / (1 + len(ROWS["pair"]))
            hard.height = pairs.h + line_height * (len(ROWS["hard"]) - len(ROWS["pair"]))
            return dict(zip(ROWS, map(Frame, (hard, soft, pairs)), strict=True)), key
        body = chrome.body(self.ctx.canvas, bottom_bar=False, tallest=900)
        hard, soft, pairs = row(body, 3, GAP)
        line_height = Frame(hard).room.height / (1 + len(ROWS["hard"]))
        soft.height = pairs.height = hard.h - line_height * (len(ROWS["hard"]) - len(ROWS["pair"]))
        top = soft.bottom + GAP
        key = Box(soft.left, top, body.right - soft.left, body.bottom - top)
        return dict(zip(ROWS, map(Frame, (hard, soft, pairs)), strict=True)), key

    def _switch(self) -> None:
        self._settings.chart_indices = not self._settings.chart_indices

    def _chosen_in(self, book: Playbook) -> Cell | None:
        cells = book.cells()
        return self._chosen if self._chosen in cells else next(iter(cells), None)

    def _choose_next(self) -> None:
        if (book := self._book()) and (chosen := self._chosen_in(book)):
            cells = book.cells()
            self._chosen = cells[(cells.index(chosen) + 1) % len(cells)]

    def _print(self) -> None:
        book, method = self._book(), self._settings.method(self._rules.decks)
        system, _, ramp, least = method.at(self._rules)
        assert book
        counting = Counting(system, book.plays, ramp, least) if book.plays else None
        print_page(self.ctx, "chart", chart_page(self._rules, book.chart, counting))
