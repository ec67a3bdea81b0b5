"""How well the player decides, and the mistakes that cost most."""

from game.ui import chrome, figures
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, column, row
from game.ui.kit.plot import draw_chart
from game.ui.kit.scene import Scene
from game.ui.table.mistakes import draw_mistakes


class DecisionsScene(Scene):
    rules_page = "coach"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        progress = ctx.profile.progress
        self._right, self._count = progress.accuracy()
        self._over_time = [100 * share for share in progress.accuracy_over_time(points=40)]
        self._costliest = progress.costliest(20)

    def buttons(self) -> list[Button]:
        return chrome.top_buttons(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Your decisions")
        body = chrome.body(canvas, bottom_bar=False, tallest=1400 if canvas.is_tall else 800)
        box, mistakes = column(body, 2, 16) if canvas.is_tall else row(body, [720, 504], 16)
        draw_mistakes(canvas, mistakes, "Costliest mistakes", self._costliest, "None yet.")
        canvas.panel(box)
        canvas.text("Accuracy", (box.left + 20, box.top + 28), theme.HEADING, "left")
        note = (
            "Accuracy counts only moves made without advice: in drills, in the arcade run, or with"
            " the coach on review or off. The list of mistakes has coached hands too."
        )
        canvas.paragraph(note, Box(box.left + 20, box.bottom - 62, box.width - 40, 48), theme.NOTE)
        if self._count:
            figure = canvas.text(
                figures.percent(self._right / self._count),
                (box.left + 20, box.top + 82),
                theme.HEADLINE,
                "left",
            )
            canvas.text(
                f"{self._right:,} right of {self._count:,}",
                (figure.right + 16, figure.centery),
                theme.LEAD,
                "left",
            )
        if len(self._over_time) < 2:
            canvas.text("The line starts after twenty decisions.", box.center, theme.NOTE)
            return
        plot = Box(box.left, box.top + 130, box.width - 24, box.height - 204)
        draw_chart(
            canvas,
            plot,
            self._over_time,
            "{:.0f}%".format,
            ("Your first decisions", "Your latest"),
            top=100,
        )
