"""The computed strategy chart, with the player's own mistakes marked."""

from collections.abc import Collection

from game.core.blackjack import Rules, words
from game.core.blackjack.chart import LETTERS, ROWS, UP_CARDS, Cell, Chart, value_label
from game.play import sums
from game.play.strategy_drill import missed_cells
from game.play.worker import Question
from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.button import SHORT, Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.frame import Frame
from game.ui.kit.layout import GAP, TOP_BAR, WIDE, Box, column, row
from game.ui.kit.scene import Help

_COLOURS = {"H": (206, 212, 232), "S": theme.GOLD, "D": theme.MINT, "P": theme.SKY, "R": theme.ROSE}
_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
_SHARES = (1.6, *(1 for _ in UP_CARDS))
_SEAM = 2
_SMALL_LETTERS = "The small letter is what to do when you may not: here double, or else hit."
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
        return chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, f"{self._rules.name} chart")
        summary = f"{words.deck_count(self._rules)}  ·  {words.dealer_rule(self._rules)}"
        canvas.text(summary, (canvas.box.right - WIDE, TOP_BAR / 2), theme.NOTE, "right")
        body = chrome.body(canvas, bottom_bar=False, tallest=900)
        chart = self._chart.about(self._rules)
        missed = missed_cells(chart, self._missed_plays) if chart else set()
        hard, soft, pairs = row(body, 3, GAP)
        line_height = Frame(hard).room.height / (1 + len(ROWS["hard"]))
        soft.height = pairs.height = hard.h - line_height * (len(ROWS["hard"]) - len(ROWS["pair"]))
        for kind, frame in zip(ROWS, map(Frame, (hard, soft, pairs)), strict=True):
            frame.draw(canvas, _TITLES[kind], Line("Dealer's card", theme.NOTE))
            if chart:
                first_line = frame.room.inflate(GAP, 0).move_to(height=line_height - _SEAM)
                _draw_rows(canvas, first_line, chart, kind, missed)
            else:
                frame.say(canvas, "Working it out")
        top = soft.bottom + GAP
        _draw_key(canvas, Box(soft.left, top, body.right - soft.left, body.bottom - top))


def _draw_rows(
    canvas: Canvas, line: Box, chart: Chart, kind: str, missed: Collection[Cell]
) -> None:
    for up, box in zip(UP_CARDS, row(line, _SHARES, _SEAM)[1:], strict=True):
        canvas.text(value_label(up), box.center, theme.TERM)
    for total in ROWS[kind]:
        line = line.move(0, line.height + _SEAM)
        head, *boxes = row(line, _SHARES, _SEAM)
        label = f"{value_label(total)}, {value_label(total)}" if kind == "pair" else str(total)
        canvas.text(label, head.center, theme.TERM)
        for up, code, box in zip(UP_CARDS, chart.row(kind, total), boxes, strict=True):
            _draw_cell(canvas, box, code, Cell(kind, total, up) in missed)


def _draw_cell(canvas: Canvas, box: Box, code: str, missed: bool) -> None:
    """A mistake turns the cell inside out, which shows without colour too."""
    colour = _COLOURS[code[0]]
    canvas.fill(box, colour)
    if missed:
        canvas.dot(box.center, min(box.size) / 2 - 1, theme.INK)
    canvas.text(code, box.center, theme.TERM.tinted(colour if missed else theme.INK))


def _draw_key(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    colours, small_letters, circles = column(box.inflate(-2 * WIDE, -2 * GAP), 3, 0)
    for (action, letter), place in zip(LETTERS.items(), row(colours, len(LETTERS)), strict=True):
        _explain(canvas, place, letter, action.title())
    _explain(canvas, small_letters, "Dh", _SMALL_LETTERS)
    _explain(canvas, circles, "H", _CIRCLES, missed=True)


def _explain(canvas: Canvas, line: Box, code: str, text: str, missed: bool = False) -> None:
    sample, meaning = row(line, [SHORT, line.width - SHORT - GAP], GAP)
    _draw_cell(canvas, sample.inflate(0, SHORT - sample.height), code, missed)
    Line(text).draw(canvas, meaning)
