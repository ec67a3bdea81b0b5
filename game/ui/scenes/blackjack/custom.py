"""The editor for the Custom table's rules."""

from dataclasses import replace
from typing import Any

from game.core.blackjack.options import EDITOR_ROWS
from game.play import sums
from game.play.profile import CUSTOM
from game.play.worker import Question
from game.ui import chrome, figures
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, draw_centred
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import Choice, Form
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import BOTTOM_BAR, WIDE, at_most, centred, row
from game.ui.kit.scene import Help


class CustomRulesScene(Screen):
    help = Help(CUSTOM)

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._edge = Question(ctx.worker, sums.house_edge)
        self.controls.focus = f"decks={ctx.profile.custom_rules.decks}"

    def leave(self) -> None:
        self._edge.forget()

    def buttons(self) -> list[Button]:
        done = Button("done", "Done", self.back, Intent.MAIN, gold=True)
        return [
            *self._form().buttons(self.ctx.profile.custom_rules, self._choose),
            *chrome.bottom_bar(self.ctx.canvas, [done]),
            *chrome.top_bar(self, "Back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Custom rules")
        chrome.draw_bottom_bar(canvas)
        self._form().draw(canvas)
        bar = centred(*chrome.bar_middle(canvas), canvas.box.width - 2 * WIDE, BOTTOM_BAR)
        left, _, right = row(bar, 3)
        edge = self._edge.about(self.ctx.profile.custom_rules)
        figure = Line(figures.edge_words(edge), theme.TITLE.tinted(figures.edge_colour(edge)))
        draw_centred(canvas, left, [Line("WITH PERFECT PLAY", theme.CAPTION), figure])
        if self.ctx.profile.is_open(CUSTOM):
            waits = "Changes wait for your open round to end"
            Line(waits, theme.BODY.tinted(theme.GOLD), "right").draw(canvas, right)

    def _choose(self, field: str, value: Any) -> None:
        profile = self.ctx.profile
        profile.set_custom_rules(replace(profile.custom_rules, **{field: value}))

    def _form(self) -> Form:
        rules = self.ctx.profile.custom_rules
        rows = [Choice(r.label, r.about(rules), r.field, r.choices) for r in EDITOR_ROWS]
        return Form(at_most(chrome.body(self.ctx.canvas), 1080, 660), rows)
