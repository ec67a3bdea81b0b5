"""Moves the keys of the tables to where a player wants them."""

from functools import partial

from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Line, Paragraph
from game.ui.kit.button import Button, ButtonState, draw_body, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Input, Intent, PadPress, Press, key_name, with_key_moved
from game.ui.kit.layout import GAP, NARROW_DESIGN, WIDE, Box, at_most, column, grid
from game.ui.kit.scene import Help

_USES = {
    "Space": "Deal, go on",
    "H": "Hit",
    "S": "Stand",
    "D": "Double",
    "P": "Split",
    "R": "Surrender",
    "Y": "Insure",
    "N": "Decline",
    **{str(n): f"Card or chip {n}" for n in range(1, 6)},
    "T": "Steal; the count",
    "L": "Plant",
    "Q": "First trick",
    "E": "Second trick",
    "I": "Your deck",
    "C": "Coach",
    "W": "Why?; swaps",
    "Z": "More or less",
    "K": "Cocktail",
    "J": "Coffee",
    "M": "Mute",
}


class KeysScene(Screen):
    decor = decors.SETTINGS
    upright_width = NARROW_DESIGN
    help = Help("keys")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._chosen = ""
        """The usual key of the use that waits for a new one."""

    def handle(self, what: Input) -> None:
        if not (self._chosen and isinstance(what, Press | Click)):
            super().handle(what)
            return
        usual, self._chosen, settings = self._chosen, "", self.ctx.settings
        if isinstance(what, Click):
            super().handle(what)
        elif not isinstance(what, PadPress) and (
            isinstance(what.shortcut, str) or what.shortcut is Intent.MAIN
        ):
            settings.moved_keys = with_key_moved(
                settings.moved_keys, usual, key_name(what.shortcut)
            )

    @property
    def typing(self) -> bool:
        """So that the new key comes as it was pressed, and M does not mute."""
        return bool(self._chosen)

    def buttons(self) -> list[Button]:
        settings, columns = self.ctx.settings, 2 if self.ctx.canvas.is_tall else 4
        boxes = grid(self._parts()[1], columns, len(_USES) // columns, GAP)
        uses = [
            Button(
                f"key {usual}",
                use,
                partial(setattr, self, "_chosen", usual),
                box=box,
                look=partial(_draw_use, settings.moved_keys.get(usual, usual)),
                primary=usual == self._chosen,
            )
            for (usual, use), box in zip(_USES.items(), boxes, strict=True)
        ]
        reset = small_button("reset", "Usual keys", partial(setattr, settings, "moved_keys", {}))
        return uses + chrome.top_bar(self, "Back", right=[reset])

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Keys")
        text = "Choose a use, and press its new key. Two keys trade places, on every screen."
        if self._chosen:
            text = f"{_USES[self._chosen]}: press a letter, a digit or the space bar."
        Paragraph(text, theme.LEAD, "center").draw(canvas, self._parts()[0])

    def _parts(self) -> list[Box]:
        body = chrome.body(self.ctx.canvas, bottom_bar=False, tallest=1000)
        return column(at_most(body, 1180, body.height), [1, 8], GAP)


def _draw_use(key: str, canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, ink, _ = draw_body(canvas, button, state, GAP)
    both = Ends(Line(button.label, theme.BODY.tinted(ink)), Line(key, theme.LABEL.tinted(ink)))
    both.draw(canvas, box.inflate(-2 * WIDE, 0))
