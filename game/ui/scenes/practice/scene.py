"""The way in to the lesson, the drills, the chart and the exam."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.blackjack import Rules
from game.store.settings import PRACTICE_TABLES
from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit.blocks import Line
from game.ui.kit.button import Button, line_up, small, tile
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box, at_most, column
from game.ui.kit.scene import Help
from game.ui.places import Place
from game.ui.scenes.practice.chart import ChartScene
from game.ui.scenes.practice.counting import CountingDrillScene
from game.ui.scenes.practice.strategy import StrategyDrillScene


class _Entry(NamedTuple):
    id: str
    label: str
    detail: str
    place: Callable[[Context, Rules], object]


_ENTRIES = (
    _Entry(
        "lesson",
        "First game",
        "Never played? Eight guided hands teach you everything.",
        lambda *_: Place.LESSON,
    ),
    _Entry(
        "strategy",
        "Strategy drill",
        "Quick decisions. The ones that you get wrong come back.",
        StrategyDrillScene,
    ),
    _Entry(
        "counting",
        "Counting drill",
        "Keep the Hi-Lo count, at your own pace.",
        lambda ctx, _: CountingDrillScene(ctx),
    ),
    _Entry(
        "chart", "Chart", "The best play for every hand, with your mistakes marked.", ChartScene
    ),
    _Entry(
        "exam",
        "Exam",
        "Twenty hands with no advice, for a score and a grade.",
        lambda *_: Place.ARCADE,
    ),
)


class PracticeScene(Screen):
    help = Help("coach")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.controls.focus = "lesson" if ctx.profile.is_new else "strategy"

    def buttons(self) -> list[Button]:
        ctx, settings = self.ctx, self.ctx.settings
        *boxes, last_line = self._parts()
        tiles = [
            Button(
                entry.id,
                entry.label,
                partial(self._open, entry),
                str(number),
                box,
                tile,
                detail=entry.detail,
                badge="START HERE" if entry.id == "lesson" and ctx.profile.is_new else "",
                follows_pointer=True,
            )
            for number, (entry, box) in enumerate(zip(_ENTRIES, boxes, strict=True), 1)
        ]
        choose, chosen = partial(setattr, settings, "practice_table"), settings.practice_table
        tables = [
            Button(key, key.title(), partial(choose, key), look=small, gold=key == chosen)
            for key in PRACTICE_TABLES
        ]
        return (
            tiles + line_up(ctx.canvas, tables, last_line.midright, "right") + chrome.top_bar(self)
        )

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Practice")
        Line("Rules for the strategy drill and chart").draw(
            canvas, self._parts()[-1].move(TIGHT, 0)
        )

    def _parts(self) -> list[Box]:
        room = at_most(chrome.body(self.ctx.canvas, bottom_bar=False), 740, 590)
        return column(room, [*(3 for _ in _ENTRIES), 2], GAP)

    def _open(self, entry: _Entry) -> None:
        rules = self.ctx.profile.rules[self.ctx.settings.practice_table]
        self.ctx.scenes.go(entry.place(self.ctx, rules))
