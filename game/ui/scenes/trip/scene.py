"""The trip's own page: the plan, "Am I ready?", and the way to today's workout."""

from functools import partial

from game.play.course.course import StepOutcome
from game.play.trip import workout
from game.play.trip.plan import Planner, days_to_go, is_counted, page_to_take
from game.play.trip.readiness import Readiness, readiness
from game.play.trip.workout import Workout
from game.ui import chrome, decors, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Frame, Line, Stack
from game.ui.kit.button import SHORT, Button, line_up, small_button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, Box, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.printing import print_page
from game.ui.scenes.trip import panels
from game.ui.scenes.trip.plan import PlanScene
from game.ui.scenes.trip.table import open_table


def open_trip(ctx: Context) -> Screen:
    return TripScene(ctx) if ctx.profile.training.plan else PlanScene(ctx)


class TripScene(Screen):
    decor = decors.PRACTICE
    upright_width = NARROW_DESIGN
    help = Help("trip")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._planner = Planner(ctx.profile)

    def enter(self) -> None:
        self._workout = Workout(self.ctx.profile, self._planner.plan)
        self._known: tuple[object, Readiness, int] | None = None
        self._planner.start()

    def leave(self) -> None:
        self._planner.stop()
        self._workout.leave()

    def show_help(self) -> None:
        self._visit(self.help)

    def buttons(self) -> list[Button]:
        ctx, plan = self.ctx, self._planner.plan
        no_chart = "" if self._workout.playbook else "The chart is still being worked out"
        page = small_button("print", "Print", self._print, "P", weighty=True)
        page.disabled_reason = no_chart or (
            "" if self._planner.pricing else "It is still being priced"
        )
        ways = [small_button("plan", "Change", lambda: self._visit(PlanScene(ctx)), "E"), page]
        if is_counted(plan):
            ways += [
                small_button(
                    "count",
                    "Your count",
                    partial(self._visit, places.OwnCount(plan.rules, plan.rules.min_bet)),
                    "C",
                ),
                small_button("ramp", "Your ramp", self._open_the_lab, "L"),
            ]
        bar = [
            Button(
                "table",
                "Trip's table",
                lambda: self._visit(open_table(ctx, plan)),
                "T",
                pad=Intent.PAD_X,
                weighty=True,
            ),
            space_button("workout", "Today's workout", self._work_out, no_chart),
        ]
        foot = _split(self._frames()[0])[1]
        return [
            *line_up(ctx.canvas, ways, foot.midleft, "left"),
            *chrome.bottom_bar(ctx.canvas, bar),
            *chrome.top_bar(self, "Back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "Your trip")
        (plan, ready), pricing, days = (
            self._frames(),
            self._planner.pricing,
            days_to_go(self._planner.plan),
        )
        words = {None: "", 0: "Today", 1: "1 day to go"}
        when = words.get(days, f"{days} days to go")
        plan.draw(canvas, "The plan", Line(when, theme.TERM.tinted(theme.GOLD)))
        Stack(panels.plan_blocks(self._planner, pricing), TIGHT).draw(canvas, _split(plan)[0])
        ready.draw(canvas, "Am I ready?")
        so_far, due = self._so_far()
        Stack(panels.ready_blocks(so_far, pricing), 4).draw(canvas, ready.room)
        chrome.draw_figure(canvas, "left", "Weak or due", str(due), theme.CREAM)
        if self.ctx.profile.training.today.has_worked_out:
            chrome.draw_figure(canvas, "right", "Today", "Done", theme.MINT)

    def _so_far(self) -> tuple[Readiness, int]:
        """The save is read again only when something has changed."""
        planner, training = self._planner, self.ctx.profile.training
        state = planner.pricing, bool(self._workout.playbook), training.today
        if not self._known or self._known[0] != state:
            ready = readiness(training, planner.plan, planner.method, planner.pricing)
            self._known = state, ready, len(self._workout.due())
        return self._known[1:]

    def _work_out(self) -> None:
        if self.ctx.profile.training.today.has_answered:
            self._visit(open_table(self.ctx, self._planner.plan, workout.ROUNDS))
            return
        quiz = self._workout.quiz()
        assert quiz
        self._visit(places.Questions(quiz, self._sit_down))

    def _sit_down(self, _: StepOutcome) -> None:
        self.ctx.scenes.swap(open_table(self.ctx, self._planner.plan, workout.ROUNDS))

    def _print(self) -> None:
        planner, book = self._planner, self._workout.playbook
        assert book and planner.pricing
        print_page(
            self.ctx, "trip", page_to_take(planner.plan, planner.method, book, planner.pricing)
        )

    def _open_the_lab(self) -> None:
        self._planner.take_to_the_lab()
        self._visit(places.Place.LAB)

    def _visit(self, place: object) -> None:
        """The worker is left free for it."""
        self._planner.stop()
        self.ctx.scenes.go(place)

    def _frames(self) -> list[Frame]:
        canvas = self.ctx.canvas
        if canvas.is_tall:
            return [
                *map(Frame, column(at_most(chrome.body(canvas, tallest=1050), 760, 860), 2, GAP))
            ]
        return [*map(Frame, row(at_most(chrome.body(canvas), 1240, 450), (5, 6), GAP))]


def _split(frame: Frame) -> list[Box]:
    return column(frame.room, (frame.room.height - SHORT - GAP, SHORT), GAP)
