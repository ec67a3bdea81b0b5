"""The choice of table."""

import math
from collections.abc import Iterator
from functools import partial

from game.core import parse_cards
from game.core.blackjack.words import highlights
from game.ui import figures
from game.ui import chrome
from game.play import sums
from game.ui.kit import theme
from game.ui.art.cards import card_picture, draw_card
from game.ui.kit.canvas import Canvas
from game.ui.context import Context
from game.ui.kit.layout import Box
from game.ui.art.cards import fan
from game.ui.kit.layout import grid
from game.ui.kit.scene import Scene
from game.ui.scenes import routes
from game.ui.scenes.custom import CustomRulesScene
from game.ui.table import felt
from game.ui.kit.button import Button, State, small
from game.play.worker import Question

_CARD_WIDTH = 100
_ABOUT = {
    "open-house": ("As 9h", "Every card is face up."),
    "classic": ("Kd Ac", "Kinder than any real casino."),
    "casino": ("Qs Jh", "The rules of a casino trip."),
    "custom": ("8c 8d", "Rules of your own."),
}


class ChooserScene(Scene):
    rules_page = "classic"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.controls.focus = ctx.profile.staked_table or "classic"
        self._edges = {key: Question(ctx.worker, sums.house_edge) for key in ctx.profile.rules}

    def leave(self) -> None:
        for edge in self._edges.values():
            edge.forget()

    def warm_up(self) -> Iterator[object]:
        canvas = self.ctx.canvas
        for cards, _ in _ABOUT.values():
            yield from (card_picture(canvas, card, _CARD_WIDTH) for card in parse_cards(cards))
        yield from felt.warm_up(canvas, self.ctx.profile.rules.values())

    def buttons(self) -> list[Button]:
        canvas, rules = self.ctx.canvas, self.ctx.profile.rules
        columns, rows = (2, math.ceil(len(rules) / 2)) if canvas.is_tall else (len(rules), 1)
        room = chrome.body(canvas, bottom_bar=False, tallest=590 * rows).inflate(-24, -50)
        tables = [
            Button(
                rules[key].name,
                box,
                partial(self._sit, key),
                str(number),
                self._draw_table,
                name=key,
                follows_pointer=True,
            )
            for number, (key, box) in enumerate(
                zip(rules, grid(room, columns, rows, 20), strict=False), 1
            )
        ]
        box = Box(canvas.box.right - 202, 7, 190, 32)
        edit = Button("Edit Custom rules", box, self._edit, "E", small)
        return [*tables, *chrome.top_buttons(self), edit]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Choose a table")

    def _edit(self) -> None:
        self.ctx.scenes.push(CustomRulesScene(self.ctx))

    def _sit(self, key: str) -> None:
        self.ctx.scenes.replace(routes.table(self.ctx, key))

    def _draw_table(self, canvas: Canvas, button: Button, state: State) -> None:
        key, profile, box = button.name, self.ctx.profile, button.box
        lit = state.focused
        edge, line = (theme.GOLD, 4) if lit else (theme.EDGE, 1.4)
        canvas.panel(box, theme.NAVY if lit else theme.PANEL, edge, 20, line)
        baize = Box(box.left + 14, box.top + 14, box.width - 28, 176)
        canvas.panel(baize, theme.FELT.centre, None, 12)
        cards, pitch = _ABOUT[key]
        for card, place in zip(parse_cards(cards), fan(2, baize, _CARD_WIDTH, 0.75), strict=True):
            draw_card(canvas, card, place)
        x, room = box.centerx, box.width - 36
        canvas.text(button.label, (x, baize.bottom + 34), theme.FIGURE, fit=room)
        canvas.text(pitch, (x, baize.bottom + 68), theme.SMALL, fit=room)
        for number, fact in enumerate(highlights(profile.rules[key])):
            canvas.text(fact, (x, baize.bottom + 110 + 27 * number), theme.NOTE, fit=room)
        edge_at = x, baize.bottom + 238
        percent = self._edges[key].about(profile.rules[key])
        words = figures.edge_words(percent)
        if percent is not None and not profile.rules[key].stakes:
            words = f"Best play wins {50 - percent / 2:.1f}%"
        canvas.text(words, edge_at, theme.STRONG.tinted(figures.edge_colour(percent)), fit=room)
        label = "Play"
        if profile.is_open(key):
            label = "Resume your round"
        elif profile.staked_table and profile.rules[key].stakes:
            label = "Finish your open round first"
        style = theme.TERM.tinted(theme.INK if lit else theme.CREAM)
        fill = theme.GOLD if lit else theme.NAVY
        canvas.pill(f"{button.key}   {label}", (x, box.bottom - 38), style, fill, height=38)
