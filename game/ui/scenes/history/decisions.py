"""How well the player decides, and the mistakes that cost most."""

from game.ui import chrome, decors, figures, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Frame, Line, Paragraph, Stack
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Input
from game.ui.kit.layout import GAP, NARROW_DESIGN, WIDE, Box, column, row
from game.ui.kit.plot import draw_chart
from game.ui.kit.scene import Help
from game.ui.table.mistakes import MistakeList

_WHAT_COUNTS = Paragraph(
    "Accuracy counts only moves and holds made without advice: in drills, in the exam, or with"
    " the coach on review or off. The list of mistakes has coached hands too.",
    theme.NOTE,
)


class DecisionsScene(Screen):
    decor = decors.HISTORY
    upright_width = NARROW_DESIGN
    help = Help("coach")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        progress = ctx.profile.progress
        self._right, self._count = progress.accuracy()
        self._over_time = [100 * share for share in progress.accuracy_over_time(points=40)]
        mistakes = progress.costliest()
        self._mistakes = MistakeList("Costliest mistakes", mistakes, "None yet.", self._replay)

    def handle(self, what: Input) -> None:
        if not self._mistakes.handle(what):
            super().handle(what)

    def buttons(self) -> list[Button]:
        canvas = self.ctx.canvas
        return self._mistakes.buttons(canvas, halves(canvas)[1]) + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Your decisions")
        accuracy, mistakes = halves(canvas)
        self._mistakes.draw(canvas, mistakes)
        frame = Frame(accuracy)
        frame.draw(canvas, "Accuracy")
        share, room = Drawn(theme.HEADLINE.size + GAP, self._draw_share), frame.room
        spare = room.height - Stack([share, _WHAT_COUNTS]).height(canvas, room.width) - 2 * GAP
        Stack([share, Drawn(spare, self._draw_line), _WHAT_COUNTS], GAP).draw(canvas, room)

    def _replay(self, number: int) -> None:
        if record := self.ctx.profile.history.round(number):
            self.ctx.scenes.go(places.replay_of(record))
        else:
            lost = f"The record of round {number:,} is damaged."
            self.ctx.scenes.go(DialogScene(self.ctx, "No replay", lost))

    def _draw_share(self, canvas: Canvas, box: Box) -> None:
        if self._count:
            share = Line(figures.percent(self._right / self._count), theme.HEADLINE)
            beside = box.move_to(left=share.draw(canvas, box).right + WIDE)
            Line(f"{self._right:,} right of {self._count:,}", theme.LEAD).draw(canvas, beside)

    def _draw_line(self, canvas: Canvas, box: Box) -> None:
        if len(self._over_time) < 2:
            Line("The line starts after twenty decisions.", theme.NOTE, "center").draw(canvas, box)
        else:
            ends = "Your first decisions", "Your latest"
            draw_chart(canvas, box, self._over_time, "{:.0f}%".format, ends, top=100)


def halves(canvas: Canvas) -> list[Box]:
    """Room for figures, and for a list: beside them, or in a tall window beneath."""
    body = chrome.body(canvas, bottom_bar=False, tallest=1800 if canvas.is_tall else 1000)
    return column(body, 2, GAP) if canvas.is_tall else row(body, [10, 7], GAP)
