"""The choice of table."""

import math
from collections.abc import Iterator
from functools import partial

from game.core import parse_cards
from game.core.blackjack.words import highlights
from game.play import sums
from game.play.worker import Question
from game.ui import chrome, figures, places
from game.ui.art.cards import card_picture, draw_card, fan
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Block, Drawn, Line, Sheet
from game.ui.kit.button import Button, State, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, grid
from game.ui.kit.scene import Help
from game.ui.scenes.blackjack.custom import CustomRulesScene
from game.ui.table import felt

_CARD_WIDTH = 100
_ABOUT = {
    "open-house": ("As 9h", "Every card is face up."),
    "classic": ("Kd Ac", "Kinder than any real casino."),
    "casino": ("Qs Jh", "The rules of a casino trip."),
    "custom": ("8c 8d", "Rules of your own."),
}


class ChooserScene(Screen):
    help = Help("classic")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.controls.focus = ctx.profile.wallet.staked_at or "classic"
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
        canvas, rules = self.ctx.canvas, {key: self.ctx.profile.rules[key] for key in _ABOUT}
        columns, rows = (2, math.ceil(len(rules) / 2)) if canvas.is_tall else (len(rules), 1)
        room = chrome.body(canvas, bottom_bar=False, tallest=590 * rows).inflate(-24, -50)
        boxes = grid(room, columns, rows, WIDE)
        tables = [
            Button(
                key,
                rules[key].name,
                partial(self.ctx.scenes.swap, places.Table(key)),
                str(number),
                box,
                self._draw_table,
                follows_pointer=True,
            )
            for number, (key, box) in enumerate(zip(rules, boxes, strict=False), 1)
        ]
        edit = Button("edit", "Edit Custom rules", self._edit, "E", look=small)
        return [*tables, *chrome.top_bar(self, right=[edit])]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Choose a table")

    def _edit(self) -> None:
        self.ctx.scenes.go(CustomRulesScene(self.ctx))

    def _draw_table(self, canvas: Canvas, button: Button, state: State) -> None:
        key, profile, lit = button.id, self.ctx.profile, state.focused
        rules, (cards, pitch) = profile.rules[key], _ABOUT[key]
        percent = self._edges[key].about(rules)
        edge = figures.edge_words(percent)
        if percent is not None and not rules.stakes:
            edge = f"Best play wins {50 - percent / 2:.1f}%"
        blocks: list[Block] = [
            Drawn(176, partial(_draw_baize, cards)),
            SPACE,
            Line(button.label, theme.FIGURE, "center"),
            Line(pitch, theme.SMALL, "center"),
            SPACE,
            *(Line(fact, theme.NOTE, "center") for fact in highlights(rules)),
            SPACE,
            Line(edge, theme.STRONG.tinted(figures.edge_colour(percent)), "center"),
        ]
        sheet = Sheet(blocks, theme.PANEL, margin=(GAP + 2, GAP + 2), gap=2)
        (sheet._replace(fill=theme.NAVY, edge=theme.GOLD, line=4) if lit else sheet).draw(
            canvas, button.box
        )
        label = "Play" if profile.way_to(key) == key else "Finish your open round first"
        label = "Resume your round" if profile.is_open(key) else label
        style = theme.TERM.tinted(theme.INK if lit else theme.CREAM)
        at, fill = (button.box.centerx, button.box.bottom - 38), theme.GOLD if lit else theme.NAVY
        canvas.pill(f"{button.caption}   {label}", at, style, fill, height=38)


def _draw_baize(cards: str, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.FELT.centre, None, GAP)
    for card, place in zip(parse_cards(cards), fan(2, box, _CARD_WIDTH, 0.75), strict=True):
        draw_card(canvas, card, place)
