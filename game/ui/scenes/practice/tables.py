"""A choice of the table whose rules to practise by."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from game.core.blackjack import Rules, rule_words
from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph, Stack
from game.ui.kit.button import Button, ButtonState, draw_body
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, WIDE, at_most, grid

_TILE = 170


class TablesScene(Screen):
    decor = decors.PRACTICE
    upright_width = NARROW_DESIGN

    def __init__(
        self,
        ctx: Context,
        tables: Mapping[str, Rules],
        chosen: Rules,
        choose: Callable[[str], None],
    ) -> None:
        super().__init__(ctx)
        self._tables, self._chosen, self._choose = tables, chosen, choose
        self.controls.focus = next((key for key in tables if tables[key] == chosen), None)

    def buttons(self) -> list[Button]:
        columns = 2 if self.ctx.canvas.is_tall else 3
        rows = ceil(len(self._tables) / columns)
        room = at_most(chrome.body(self.ctx.canvas, False, 1200), 1240, rows * _TILE)
        boxes = grid(room, columns, rows, GAP)
        tiles = [
            Button(
                key,
                rules.name,
                partial(self._take, key),
                box=box,
                look=_draw_table,
                primary=rules == self._chosen,
                detail=_about(rules),
                weighty=True,
            )
            for (key, rules), box in zip(self._tables.items(), boxes, strict=False)
        ]
        return tiles + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Choose the rules")

    def _take(self, key: str) -> None:
        self.back()
        self._choose(key)


def _about(rules: Rules) -> str:
    """With what a counter asks first, and no sign on a table says."""
    facts = rule_words.highlights(rules)
    if rules.stakes and not rules.continuous:
        facts.append(f"Deals {rules.penetration}% of the cards")
    return ". ".join(facts) + "."


def _draw_table(canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, ink, faint = draw_body(canvas, button, state, 16)
    name = Line(button.label, theme.TITLE.tinted(ink))
    Stack([name, Paragraph(button.detail, theme.NOTE.tinted(faint))], TIGHT).draw(
        canvas, box.inflate(-2 * WIDE, -2 * GAP)
    )
