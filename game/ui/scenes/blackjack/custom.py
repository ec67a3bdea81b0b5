"""The editor for the Custom table's rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.core import InputError
from game.core.blackjack import Rules
from game.core.blackjack.options import EDITOR_PAGES
from game.core.blackjack.rules import alone
from game.play.profile import CUSTOM, LatestEdge
from game.play.trip.plan import Planner
from game.ui import chrome, decors, figures
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph, draw_centred
from game.ui.kit.button import SHORT, Button, as_tabs, line_up, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import Choice, Form
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import (
    BOTTOM_BAR,
    GAP,
    NARROW_DESIGN,
    WIDE,
    Box,
    at_most,
    centred,
    column,
    row,
)
from game.ui.kit.scene import Help
from game.ui.scenes.blackjack.shelf import KeepScene, ShelfScene


class CustomRulesScene(Screen):
    decor = decors.CHOOSER
    upright_width = NARROW_DESIGN
    help = Help(CUSTOM)

    def __init__(self, ctx: Context, planner: Planner | None = None) -> None:
        """With a `planner`, the rules are those of the trip."""
        super().__init__(ctx)
        self._planner = planner
        self._edge = LatestEdge(ctx.profile)
        self._page = next(iter(EDITOR_PAGES))
        self._refusal = ""
        self.controls.focus = f"decks={self._rules.decks}"

    @property
    def _rules(self) -> Rules:
        return alone(self._planner.plan.rules) if self._planner else self.ctx.profile.custom_rules

    def enter(self) -> None:
        self._refusal = ""

    def leave(self) -> None:
        self._edge.forget()

    def buttons(self) -> list[Button]:
        ctx, strip = self.ctx, self._parts()[0]
        pages = [
            small_button(page, page, partial(self._turn, page), str(number))
            for number, page in enumerate(EDITOR_PAGES, 1)
        ]
        for button in pages:
            button.primary = button.id == self._page
        shelf = [
            small_button("load", "Start from a table", partial(self._open, ShelfScene), "L"),
            small_button("keep", "Keep by name", partial(self._open, KeepScene), "S"),
        ]
        done = Button("done", "Done", self.back, Intent.MAIN, primary=True)
        return [
            *line_up(ctx.canvas, as_tabs(pages), strip.midleft, "left"),
            *line_up(ctx.canvas, [] if self._planner else shelf, strip.midright, "right"),
            *self._form().buttons(self._rules, self._choose),
            *chrome.bottom_bar(ctx.canvas, [done]),
            *chrome.top_bar(self, "Back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "The casino's rules" if self._planner else "Custom rules")
        self._form().draw(canvas)
        bar = centred(*chrome.bar_middle(canvas), canvas.box.width - 2 * WIDE, BOTTOM_BAR - WIDE)
        left, _, right = row(bar, [2, 1, 2])
        edge = self._edge.about(self._rules)
        figure = Line(figures.edge_words(edge), theme.TITLE.tinted(figures.edge_colour(edge)))
        draw_centred(canvas, left, [Line("WITH PERFECT PLAY", theme.CAPTION), figure])
        remark, colour = self._remark()
        draw_centred(canvas, right, [Paragraph(remark, theme.BODY.tinted(colour), "right")])

    def _remark(self) -> tuple[str, theme.Colour]:
        profile = self.ctx.profile
        if self._refusal:
            return f"Not changed: {self._refusal}", theme.ROSE
        if self._planner:
            return "", theme.CREAM
        if profile.is_open(CUSTOM):
            return "Changes wait for your open round to end", theme.GOLD
        for name, rules in profile.kept_tables.items():
            if replace(rules, name=profile.custom_rules.name) == profile.custom_rules:
                return f"Kept as {name}", theme.MINT
        return "", theme.CREAM

    def _turn(self, page: str) -> None:
        self._page = self.controls.focus = page

    def _open(self, scene: type[ShelfScene | KeepScene]) -> None:
        self.ctx.scenes.go(scene(self.ctx))

    def _choose(self, field: str, value: Any) -> None:
        try:
            rules = replace(self._rules, **{field: value})
        except InputError as error:
            self._refusal = str(error)
        else:
            self._refusal = ""
            (self._planner.set_rules if self._planner else self.ctx.profile.set_custom_rules)(rules)

    def _parts(self) -> list[Box]:
        room = at_most(chrome.body(self.ctx.canvas), 1180, 820 if self.ctx.canvas.is_tall else 700)
        return column(room, [SHORT, room.height - SHORT - GAP], GAP)

    def _form(self) -> Form:
        rules = self._rules
        rows = [
            Choice(r.label, r.about(rules), r.field, r.choices) for r in EDITOR_PAGES[self._page]
        ]
        return Form(self._parts()[1], rows)
