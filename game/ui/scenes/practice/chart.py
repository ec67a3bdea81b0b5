"""The computed strategy chart, with the player's own mistakes marked."""

from game.core.blackjack import Rules, words
from game.core.blackjack.chart import LETTERS, ROWS, UP_CARDS, Cell, Chart, value_label
from game.play import sums
from game.play.worker import Question
from game.ui import chrome
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, column, row
from game.ui.kit.scene import Scene

_COLOURS = {"H": (206, 212, 232), "S": theme.GOLD, "D": theme.MINT, "P": theme.SKY, "R": theme.ROSE}
_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
_HEAD = 82


class ChartScene(Scene):
    rules_page = "coach"

    def __init__(self, ctx: Context, rules: Rules) -> None:
        super().__init__(ctx)
        self._rules = rules
        self._chart = Question(ctx.worker, sums.chart)
        self._mistakes = ctx.profile.progress.mistakes_by_cell()

    def leave(self) -> None:
        self._chart.forget()

    def buttons(self) -> list[Button]:
        return chrome.top_buttons(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, f"{self._rules.name} chart")
        summary = f"{words.deck_count(self._rules)}  ·  {words.dealer_rule(self._rules)}"
        canvas.text(summary, (canvas.box.right - 20, 23), theme.NOTE, "right")
        body, chart = (
            chrome.body(canvas, bottom_bar=False, tallest=900),
            self._chart.about(self._rules),
        )
        height = (body.height - _HEAD - 14) / len(ROWS["hard"])
        blocks = row(body, 3, 14)
        for kind, block in zip(ROWS, blocks, strict=True):
            block.height = body.height if kind == "hard" else _HEAD + 14 + 10 * height
            self._draw_block(canvas, block, kind, height, chart)
        top = blocks[1].bottom + 14
        _draw_key(canvas, Box(blocks[1].left, top, body.right - blocks[1].left, body.bottom - top))

    def _draw_block(
        self, canvas: Canvas, box: Box, kind: str, height: float, chart: Chart | None
    ) -> None:
        canvas.panel(box)
        canvas.text(_TITLES[kind], (box.left + 16, box.top + 26), theme.HEADING, "left")
        canvas.text("Dealer's card", (box.right - 16, box.top + 28), theme.NOTE, "right")
        if not chart:
            canvas.text("Working it out", box.center, theme.NOTE)
            return
        line, shares = (
            Box(box.left + 6, box.top + _HEAD - height, box.width - 20, height - 2),
            [1.6] + [1] * 10,
        )
        for up, cell in zip(UP_CARDS, row(line, shares, 2)[1:], strict=True):
            canvas.text(value_label(up), (cell.centerx, cell.bottom - 14), theme.TERM)
        for total in ROWS[kind]:
            line = line.move(0, height)
            head, *cells = row(line, shares, 2)
            label = f"{value_label(total)}, {value_label(total)}" if kind == "pair" else str(total)
            canvas.text(label, head.center, theme.TERM)
            for up, code, cell in zip(UP_CARDS, chart.row(kind, total), cells, strict=True):
                _draw_cell(canvas, cell, code, str(Cell(kind, total, up)) in self._mistakes)


def _draw_cell(canvas: Canvas, box: Box, code: str, mistaken: bool) -> None:
    """A mistake turns the cell inside out, which shows without colour too."""
    colour = _COLOURS[code[0]]
    canvas.fill(box, colour)
    if mistaken:
        canvas.dot(box.center, min(box.size) / 2 - 1, theme.INK)
    canvas.text(code, box.center, theme.TERM.tinted(colour if mistaken else theme.INK))


def _draw_key(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    colours, small_letters, marks = column(box.inflate(-40, -30), 3, 0)
    for (action, letter), cell in zip(LETTERS.items(), row(colours, len(LETTERS)), strict=True):
        _draw_cell(canvas, Box(cell.left, cell.centery - 15, 32, 30), letter, False)
        canvas.text(action.title(), (cell.left + 42, cell.centery), theme.BODY, "left")
    for line, code, text in (
        (
            small_letters,
            "Dh",
            "The small letter is what to do when you may not: here double, or else hit.",
        ),
        (
            marks,
            "H",
            "A dark circle marks a hand that you have got wrong, at a table or in a drill.",
        ),
    ):
        _draw_cell(canvas, Box(line.left, line.centery - 15, 32, 30), code, line is marks)
        canvas.text(text, (line.left + 42, line.centery), theme.BODY, "left", line.width - 42)
