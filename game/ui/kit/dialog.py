"""A message or a question, over whatever was on screen."""

from collections.abc import Callable

from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Drawn, Line, Paragraph, Sheet
from game.ui.kit.button import TALL, Button, line_up
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, WIDE, Box, at_most
from game.ui.kit.scene import Scene, Stage


class DialogScene(Scene[Stage]):
    is_overlay = True

    def __init__(
        self,
        ctx: Stage,
        title: str,
        text: str,
        confirm: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        super().__init__(ctx)
        self._confirm = confirm
        words = Line(title, theme.FIGURE, "center"), Paragraph(text, theme.LEAD, "center")
        self._sheet = Sheet(
            [*words, SPACE, Drawn(TALL)], theme.PANEL, theme.GOLD, 2, (2 * WIDE, 30), GAP
        )
        self.controls.focus = "cancel" if confirm else "ok"

    def buttons(self) -> list[Button]:
        buttons = [Button("ok", "OK", self.back, Intent.MAIN, gold=True, weighty=True)]
        if self._confirm:
            buttons = [
                Button("cancel", "Cancel", self.back, "N", gold=True),
                Button("confirm", self._confirm[0], self._agree, "Y", weighty=True),
            ]
        canvas = self.ctx.canvas
        return line_up(canvas, buttons, self._sheet.boxes(canvas, self._box())[-1].center)

    def draw(self, canvas: Canvas) -> None:
        self._sheet.draw(canvas, self._box())

    def _box(self) -> Box:
        return self._sheet.centred(self.ctx.canvas, at_most(self.ctx.canvas.box, 780, 640))

    def _agree(self) -> None:
        self.back()
        if self._confirm:
            self._confirm[1]()
