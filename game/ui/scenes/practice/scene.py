"""The way in to a trip, the lesson, the drill, the course, the chart, the exam and the coach."""

from collections.abc import Callable
from functools import partial

from game.core.blackjack import Rules
from game.core.blackjack.rules import WORLD, alone
from game.play.course.course import Course
from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit.blocks import Line
from game.ui.kit.button import Button, line_up, small_button, tile_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, Box, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.places import Place
from game.ui.scenes.practice.ask import AskScene
from game.ui.scenes.practice.chart import ChartScene
from game.ui.scenes.practice.strategy import StrategyDrillScene
from game.ui.scenes.practice.tables import TablesScene

_ENTRIES = {
    "lesson": ("First game", "Never played? Eight guided hands get you started."),
    "strategy": ("Strategy drill", "Quick decisions. The ones that you get wrong come back."),
    "course": ("Counting course", "From “what is a count?” to a whole shoe, step by step."),
    "chart": ("Chart", "The best play for every hand, with your mistakes marked."),
    "exam": ("Exam", "Twenty hands with no advice, for a score and a grade."),
    "ask": ("Ask the coach", "Name any hand, and see what each move is worth."),
}
_TAKE_RULES: dict[str, Callable[[Context, Rules], Screen]] = {
    "strategy": StrategyDrillScene,
    "chart": ChartScene,
    "ask": AskScene,
}


def open_index_chart(ctx: Context) -> Screen:
    """For the practice table as it really is: behind a shuffler it has no indices to print."""
    ctx.settings.chart_indices = True
    table = ctx.profile.rules[ctx.settings.practice_table]
    return ChartScene(ctx, alone(table) if table.continuous else Course(ctx.profile).rules)


class PracticeScene(Screen):
    decor = decors.PRACTICE
    upright_width = NARROW_DESIGN
    help = Help("coach")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        first = "lesson" if ctx.profile.is_new else "strategy"
        self.controls.focus = "trip" if ctx.profile.training.plan else first
        if not ctx.profile.rules[ctx.settings.practice_table].stakes:
            self._choose("casino")  # Custom has since been started from Open House

    def enter(self) -> None:
        training = self.ctx.profile.training
        self._about_trip = "Going to a casino? Get a page to take, and a daily workout."
        if training.plan:
            state = "is done" if training.today.has_worked_out else "is waiting"
            self._about_trip = f"Today's workout {state}."

    def buttons(self) -> list[Button]:
        ctx, settings = self.ctx, self.ctx.settings
        head, *boxes, last_line = self._parts()
        tiles = [
            tile_button(id, *_ENTRIES[id], partial(self._open, id), str(number), box)
            for number, (id, box) in enumerate(zip(_ENTRIES, boxes, strict=True), 1)
        ]
        tiles[0].badge = "START HERE" if ctx.profile.is_new else ""
        tiles.insert(
            0,
            tile_button(
                "trip", "Your trip", self._about_trip, partial(self._open, "trip"), "T", head
            ),
        )
        chosen, rules = settings.practice_table, ctx.profile.rules
        tables = [
            small_button(key, key.title(), partial(self._choose, key), primary=key == chosen)
            for key in rules
            if rules[key].stakes and key not in WORLD
        ]
        abroad = f"World: {WORLD[chosen].name}" if chosen in WORLD else "World"
        tables.append(small_button("world", abroad, self._travel, "W", primary=chosen in WORLD))
        return (
            tiles + line_up(ctx.canvas, tables, last_line.midright, "right") + chrome.top_bar(self)
        )

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Practice")
        Line("Practise by the rules of").draw(canvas, self._parts()[-1].move(TIGHT, 0))

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        columns, width, height = (1, 760, 980) if canvas.is_tall else (2, 1200, 520)
        room = at_most(chrome.body(canvas, False, height), width, height)
        rows = 1 + len(_ENTRIES) // columns
        head, tiles, last_line = column(
            room, [(height - 65) / rows, (height - 65) * (1 - 1 / rows), 65], GAP
        )
        lists = (column(part, len(_ENTRIES) // columns, GAP) for part in row(tiles, columns, GAP))
        return [
            head,
            *(box for part in lists for box in part),
            at_most(last_line, 740, room.height),
        ]

    def _choose(self, key: str) -> None:
        settings = self.ctx.settings
        settings.practice_table = key
        if settings.lab_table != key:
            settings.lab_table, settings.lab_depth = key, 0
            settings.lab_spots = settings.lab_others = None

    def _travel(self) -> None:
        rules = self.ctx.profile.rules
        world, chosen = {key: rules[key] for key in WORLD}, rules[self.ctx.settings.practice_table]
        self.ctx.scenes.go(TablesScene(self.ctx, world, chosen, self._choose))

    def _open(self, id: str) -> None:
        ctx = self.ctx
        if id in _TAKE_RULES:
            rules = alone(ctx.profile.rules[ctx.settings.practice_table])
            ctx.scenes.go(_TAKE_RULES[id](ctx, rules))
        else:
            ctx.scenes.go(Place(id))
