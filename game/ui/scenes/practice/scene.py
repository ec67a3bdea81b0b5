"""The way in to the lesson, the drills and the chart."""

from collections.abc import Callable
from functools import partial

from game.store.settings import PRACTICE_TABLES
from game.ui import chrome
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button, small, tile
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, at_most, column, row
from game.ui.kit.scene import Scene
from game.ui.scenes.practice.chart import ChartScene
from game.ui.scenes.practice.counting import CountingDrillScene
from game.ui.scenes.practice.lesson import LessonScene
from game.ui.scenes.practice.strategy import StrategyDrillScene


class PracticeScene(Scene):
    rules_page = "coach"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.controls.focus = "First game" if ctx.profile.is_new else "Strategy drill"

    def buttons(self) -> list[Button]:
        ctx, settings = self.ctx, self.ctx.settings
        rules = ctx.profile.rules[settings.practice_table]
        entries: dict[str, tuple[str, Callable[[], Scene]]] = {
            "First game": (
                "Never played? Eight guided hands teach you everything.",
                partial(LessonScene, ctx),
            ),
            "Strategy drill": (
                "Quick decisions. The ones that you get wrong come back.",
                partial(StrategyDrillScene, ctx, rules),
            ),
            "Counting drill": (
                "Keep the Hi-Lo count, at your own pace.",
                partial(CountingDrillScene, ctx),
            ),
            "Chart": (
                "The best play for every hand, with your mistakes marked.",
                partial(ChartScene, ctx, rules),
            ),
        }
        *tiles, tables = self._parts()
        buttons = [
            Button(
                label,
                box,
                partial(self._open, make),
                str(number),
                tile,
                detail=detail,
                follows_pointer=True,
            )
            for number, ((label, (detail, make)), box) in enumerate(
                zip(entries.items(), tiles, strict=True), 1
            )
        ]
        buttons[0].badge = "START HERE" if ctx.profile.is_new else ""
        choices = row(
            Box(tables.right - 390, tables.centery - 18, 390, 36), len(PRACTICE_TABLES), 6
        )
        for key, box in zip(PRACTICE_TABLES, choices, strict=True):
            choose = partial(setattr, settings, "practice_table", key)
            buttons.append(
                Button(key.title(), box, choose, look=small, gold=key == settings.practice_table)
            )
        return buttons + chrome.top_buttons(self)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Practice")
        line = self._parts()[-1]
        canvas.text(
            "Rules for the strategy drill and chart",
            (line.left + 6, line.centery),
            theme.BODY,
            "left",
        )

    def _parts(self) -> list[Box]:
        return column(
            at_most(chrome.body(self.ctx.canvas, bottom_bar=False), 740, 500), [3, 3, 3, 3, 2], 14
        )

    def _open(self, make: Callable[[], Scene]) -> None:
        self.ctx.scenes.push(make())
