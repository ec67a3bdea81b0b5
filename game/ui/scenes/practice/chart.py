"""The computed strategy chart, with the player's own mistakes marked."""

import webbrowser
from collections.abc import Collection
from threading import Thread

from game.core import InputError
from game.core.blackjack import Rules, words
from game.core.blackjack.chart import ROWS, UP_CARDS, Cell, Chart, value_label
from game.core.blackjack.chart_words import HARD_AND_SOFT, TITLES, key_to, row_label
from game.play import sums
from game.play.chart_page import write_chart_page
from game.play.strategy_drill import missed_cells
from game.play.worker import Question
from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.frame import Frame
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, column, grid, row
from game.ui.kit.scene import Help

_COLOURS = {"H": (206, 212, 232), "S": theme.GOLD, "D": theme.MINT, "P": theme.SKY, "R": theme.ROSE}
_SHARES = (1.6, *(1 for _ in UP_CARDS))
_SEAM = 2
_SAMPLE = 32, 26
_PAGE = "chart.html"
_CIRCLES = "A dark circle marks a play that you have missed, at a table or in a drill."


class ChartScene(Screen):
    help = Help("coach")

    def __init__(self, ctx: Context, rules: Rules) -> None:
        super().__init__(ctx)
        self._rules = rules
        self._chart = Question(ctx.worker, sums.chart)
        self._missed_plays = ctx.profile.progress.missed_plays()

    def leave(self) -> None:
        self._chart.forget()

    def buttons(self) -> list[Button]:
        off = "" if self._chart.about(self._rules) else "The chart is still being worked out"
        page = Button("print", "Page to print", self._print, "P", look=small, off=off, weighty=True)
        return chrome.top_bar(self, "Back", right=[page])

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, f"{self._rules.name} chart")
        body = chrome.body(canvas, bottom_bar=False, tallest=900)
        chart = self._chart.about(self._rules)
        missed = missed_cells(chart, self._missed_plays) if chart else set()
        hard, soft, pairs = row(body, 3, GAP)
        line_height = Frame(hard).room.height / (1 + len(ROWS["hard"]))
        soft.height = pairs.height = hard.h - line_height * (len(ROWS["hard"]) - len(ROWS["pair"]))
        for kind, frame in zip(ROWS, map(Frame, (hard, soft, pairs)), strict=True):
            frame.draw(canvas, TITLES[kind], Line("Dealer's card", theme.NOTE))
            if chart:
                first_line = frame.room.inflate(GAP, 0).move_to(height=line_height - _SEAM)
                _draw_rows(canvas, first_line, chart, kind, missed)
            else:
                frame.say(canvas, "Working it out")
        top = soft.bottom + GAP
        key = Box(soft.left, top, body.right - soft.left, body.bottom - top)
        _draw_key(canvas, key, self._rules, key_to(chart) if chart else {})

    def _print(self) -> None:
        chart, file = self._chart.about(self._rules), self.ctx.profile.database.folder / _PAGE
        assert chart
        try:
            write_chart_page(file, self._rules, chart)
        except InputError as error:
            self.ctx.scenes.go(DialogScene(self.ctx, "No page was made", f"The game {error}"))
            return
        # Some browsers keep their caller waiting until they close.
        Thread(target=webbrowser.open, args=[file.absolute().as_uri()], daemon=True).start()
        where = f"Print it from your browser. If none opens, the page is at {file.absolute()}"
        self.ctx.scenes.go(DialogScene(self.ctx, "The page is ready", where))


def _draw_rows(
    canvas: Canvas, line: Box, chart: Chart, kind: str, missed: Collection[Cell]
) -> None:
    for up, box in zip(UP_CARDS, row(line, _SHARES, _SEAM)[1:], strict=True):
        canvas.text(value_label(up), box.center, theme.TERM)
    for total in ROWS[kind]:
        line = line.move(0, line.height + _SEAM)
        head, *boxes = row(line, _SHARES, _SEAM)
        canvas.text(row_label(kind, total), head.center, theme.TERM)
        for up, code, box in zip(UP_CARDS, chart.row(kind, total), boxes, strict=True):
            _draw_cell(canvas, box, code, Cell(kind, total, up) in missed)


def _draw_cell(canvas: Canvas, box: Box, code: str, missed: bool) -> None:
    """A mistake turns the cell inside out, which shows without colour too."""
    colour = _COLOURS[code[0]]
    canvas.fill(box, colour)
    if missed:
        canvas.dot(box.center, min(box.size) / 2 - 1, theme.INK)
    canvas.text(code, box.center, theme.TERM.tinted(colour if missed else theme.INK))


def _draw_key(canvas: Canvas, box: Box, rules: Rules, key: dict[str, str]) -> None:
    canvas.panel(box)
    facts, plays, choices, circles, hands = column(
        box.inflate(-2 * WIDE, -2 * GAP), [1.6, 1.1, 2.2, 1.1, 0.9], 0
    )
    Paragraph(". ".join(words.highlights(rules)) + ".", theme.FINE.tinted(theme.GOLD)).draw(
        canvas, facts
    )
    places = {1: iter(row(plays, len(_COLOURS))), 2: iter(grid(choices, 3, 2, 0))}
    for code, meaning in key.items():
        _explain(canvas, next(places[len(code)]), code, meaning)
    _explain(canvas, circles, "H", _CIRCLES, missed=True)
    Line(HARD_AND_SOFT, theme.FINE).draw(canvas, hands)


def _explain(canvas: Canvas, line: Box, code: str, text: str, missed: bool = False) -> None:
    width, height = _SAMPLE
    sample, meaning = row(line, [width, line.width - width - TIGHT], TIGHT)
    _draw_cell(canvas, sample.inflate(0, height - sample.height), code, missed)
    Line(text, theme.FINE.tinted(theme.CREAM)).draw(canvas, meaning.inflate(-TIGHT, 0))
