"""A panel over whatever was on screen: a message, a question, or a small form."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Block, Drawn, Line, Paragraph, Sheet
from game.ui.kit.button import TALL, Button, line_up, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, at_most
from game.ui.kit.scene import Scene, Stage

_S = TypeVar("_S", bound=Stage)


class Popup(Scene[_S]):
    """A stack of `blocks` in the middle of the window, with a row of buttons at its foot."""

    is_overlay = True
    width: float = 700
    gap: float = GAP

    def blocks(self) -> Sequence[Block]:
        raise NotImplementedError

    def boxes(self) -> list[Box]:
        """One for each block, and then the foot."""
        sheet, box = self._laid_out()
        return sheet.boxes(self.ctx.canvas, box)

    def at_the_foot(self, *buttons: Button) -> list[Button]:
        return line_up(self.ctx.canvas, buttons, self.boxes()[-1].center)

    def draw(self, canvas: Canvas) -> None:
        sheet, box = self._laid_out()
        sheet.draw(canvas, box)

    def _laid_out(self) -> tuple[Sheet, Box]:
        canvas, blocks = self.ctx.canvas, [*self.blocks(), Drawn(TALL)]
        sheet = Sheet(blocks, theme.PANEL, theme.GOLD, 2, (2 * WIDE, 30), self.gap)
        return sheet, sheet.centred(canvas, at_most(canvas.box, self.width, 700))


class DialogScene(Popup[Stage]):
    width = 780

    def __init__(
        self,
        ctx: Stage,
        title: str,
        text: str,
        confirm: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        super().__init__(ctx)
        self._title, self._text, self._confirm = title, text, confirm
        self.controls.focus = "cancel" if confirm else "ok"

    def blocks(self) -> Sequence[Block]:
        title = Line(self._title, theme.FIGURE, "center")
        return title, Paragraph(self._text, theme.LEAD, "center"), SPACE

    def buttons(self) -> list[Button]:
        if not self._confirm:
            return self.at_the_foot(space_button("ok", "OK", self.back))
        return self.at_the_foot(
            Button("cancel", "Cancel", self.back, "N", primary=True),
            Button("confirm", self._confirm[0], self._agree, "Y", weighty=True),
        )

    def _agree(self) -> None:
        self.back()
        if self._confirm:
            self._confirm[1]()
