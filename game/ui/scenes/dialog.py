"""A message or a question, over whatever was on screen."""

from collections.abc import Callable

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.context import Context
from game.ui.layout import Box, centred, row
from game.ui.scene import Scene
from game.ui.widgets.button import Button


class DialogScene(Scene):
    is_overlay = True

    def __init__(
        self,
        ctx: Context,
        title: str,
        text: str,
        confirm: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        super().__init__(ctx)
        self._title, self._text, self._confirm = title, text, confirm
        self.controls.focus = "Cancel" if confirm else "OK"

    def buttons(self) -> list[Button]:
        box = self._box()
        if not self._confirm:
            return [
                Button(
                    "OK",
                    centred(box.centerx, box.bottom - 56, 200, 56),
                    self.back,
                    "Space",
                    gold=True,
                )
            ]
        no, yes = row(centred(box.centerx, box.bottom - 56, 480, 56), 2, 16)
        return [
            Button("Cancel", no, self.back, "N", gold=True),
            Button(self._confirm[0], yes, self._agree, "Y"),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        canvas.panel(box, edge=theme.GOLD, radius=22, line=2)
        canvas.text(self._title, (box.centerx, box.top + 52), theme.FIGURE)
        words = Box(box.left + 44, box.top + 92, box.width - 88, 130)
        canvas.paragraph(self._text, words, theme.BODY.sized(22), "center")

    def _box(self) -> Box:
        return centred(*self.ctx.canvas.box.center, 780, 324)

    def _agree(self) -> None:
        self.back()
        if self._confirm:
            self._confirm[1]()
