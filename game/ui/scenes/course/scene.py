"""The course's page: every step with its best result, and the way on to a trip."""

from functools import partial

from game.play.course.course import Course
from game.play.course.steps import STEPS, CourseStep
from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.button import Button, small, space_button, tile_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.places import Place
from game.ui.scenes.course.step import StepScene, score_words

_TRIP = (
    (Place.INDEX_CHART, "Your chart", "With its indices, to print", "C"),
    (Place.LAB, "The lab", "What a ramp is worth an hour", "L"),
    (Place.COUNTING_DRILL, "Counting drill", "The running count, at your pace", "D"),
)


class CourseScene(Screen):
    decor = decors.COURSE
    upright_width = 1040
    help = Help("course")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.course = Course(ctx.profile)

    def enter(self) -> None:
        """The save is read here, and not at every frame."""
        self._next = self.course.next_step
        self._passed = [step for step in self.course.steps if self.course.has_passed(step)]
        self._details = {step: self._detail(step) for step in self.course.steps}
        self.controls.focus = self._next.key if self._next else Place.INDEX_CHART

    def leave(self) -> None:
        self.course.leave()

    def buttons(self) -> list[Button]:
        go = self.ctx.scenes.go
        steps, _, trip = self._parts()
        boxes = [box for half in row(steps, 2, GAP) for box in column(half, len(STEPS) // 2, TIGHT)]
        tiles = []
        for number, (step, box) in enumerate(zip(self.course.steps, boxes, strict=False), 1):
            press, key = partial(self._open, step), str(number % 10)
            tiles.append(tile_button(step.key, step.title, self._details[step], press, key, box))
            passed = "PASSED" if step in self._passed else ""
            tiles[-1].badge = "NEXT" if step is self._next else passed
        for (place, label, why, key), box in zip(_TRIP, row(trip, len(_TRIP), GAP), strict=True):
            tiles.append(tile_button(place, label, why, partial(go, place), key, box))
        main = space_button("next", "Print your chart", partial(go, Place.INDEX_CHART))
        if self._next:
            main.label, main.press = f"Next: {self._next.title}", partial(self._open, self._next)
        system = Button("system", f"System: {self.course.system.name}", self._switch, "S")
        system.look, system.widest_label = small, "System: Wong Halves"
        bar = chrome.bottom_bar(self.ctx.canvas, [main])
        return tiles + bar + chrome.top_bar(self, "Back", right=[system])

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "Counting course")
        chrome.draw_figure(
            canvas, "left", "Passed", f"{len(self._passed)} of {len(self.course.steps)}"
        )
        chrome.draw_figure(canvas, "right", "Table", self.course.rules.name, theme.CREAM)
        table = self.ctx.profile.rules[self.ctx.settings.practice_table]
        warning = f"{table.name} has a shuffler, which defeats any count. The course uses a shoe."
        note = Line(warning if table.continuous else "", theme.SMALL.tinted(theme.ROSE), "right")
        heading = self._parts()[1].inflate(-GAP, 0).move(0, 2)
        for line in (Line("And then", theme.HEADING), note):
            line.draw(canvas, heading)

    def _parts(self) -> list[Box]:
        return column(at_most(chrome.body(self.ctx.canvas), 1200, 660), [16, 1.2, 3], TIGHT)

    def _detail(self, step: CourseStep) -> str:
        best, weak = self.course.best(step), len(self.course.weak(step))
        words = f"Best: {score_words(step, best.right, best.asked, best.seconds)}" if best else ""
        to_mend = f". {weak} weak spot{'s' if weak > 1 else ''} to mend" if weak else ""
        return (words or "Begun") + to_mend if best or weak else step.about

    def _open(self, step: CourseStep) -> None:
        self.ctx.scenes.go(StepScene(self.ctx, self.course, step))

    def _switch(self) -> None:
        self.course.next_system()
        self.enter()
