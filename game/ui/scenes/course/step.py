"""One step: its page of teaching, the way to its drill, and how that went."""

from functools import partial

from game.play.counting.report import Report
from game.play.course.course import Course, StepOutcome
from game.play.course.drills import Quiz
from game.play.course.steps import BETS, FINAL, INDICES, SINGLES, CourseStep
from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Line, Paragraph, Stack, draw_centred
from game.ui.kit.button import Button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, WIDE, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.places import Place
from game.ui.scenes.course.drills import CountdownScene, QuizScene
from game.ui.scenes.course.final import open_final_shoe
from game.ui.scenes.course.pictures import draw_picture
from game.ui.sounds import Sound
from game.ui.table.report import draw_report

_MOST_WEAK_NAMED = 5
_SIDE_TRIPS = {
    SINGLES: ("Warm up", "W", Place.COUNTING_DRILL),
    INDICES: ("Chart to print", "C", Place.INDEX_CHART),
    BETS: ("The lab", "L", Place.LAB),
}


def score_words(step: CourseStep, right: int, asked: int, seconds: float) -> str:
    score = f"{right} of {asked}" if asked > 1 else "right" if right else "miscounted"
    return f"{score} in {seconds:.1f} s" if step.seconds else score


class StepScene(Screen):
    decor = decors.COURSE
    upright_width = NARROW_DESIGN
    help = Help("course")

    def __init__(self, ctx: Context, course: Course, step: CourseStep) -> None:
        super().__init__(ctx)
        self.course, self.step = course, step

    def buttons(self) -> list[Button]:
        is_waiting = self.step in (INDICES, FINAL) and not self.course.playbook
        disabled_reason = "The indices are still being worked out" if is_waiting else ""
        if self.step is INDICES and not (is_waiting or self.course.items(INDICES)):
            disabled_reason = "No play at this table changes with the count"
        label = "Sit down" if self.step is FINAL else "Start the drill"
        bar = [space_button("start", label, self.start, disabled_reason)]
        if self.step in _SIDE_TRIPS:
            label, key, place = _SIDE_TRIPS[self.step]
            bar.append(Button(place, label, partial(self.ctx.scenes.go, place), key))
        return chrome.bottom_bar(self.ctx.canvas, bar) + chrome.top_bar(self, "Course")

    def draw(self, canvas: Canvas) -> None:
        step, steps = self.step, self.course.steps
        chrome.draw_bars(canvas, f"Step {steps.index(step) + 1} of {len(steps)}")
        page, picture = row(at_most(chrome.body(canvas), 1280, 600), 2, GAP)
        if canvas.is_tall:
            page, picture = column(chrome.body(canvas, tallest=1120), [5, 6], GAP)
        canvas.panel(page)
        canvas.panel(picture)
        words, mark = column(page.inflate(-3 * WIDE, -2 * WIDE), [5, 1], TIGHT)
        paragraphs = (Paragraph(text, theme.LEAD) for text in self.course.teaching(step))
        Stack([Line(step.title, theme.FIGURE), *paragraphs], GAP).draw(canvas, words)
        to_pass = Line(f"To pass: {step.pass_mark.lower()}", theme.STRONG.tinted(theme.MINT))
        draw_centred(canvas, mark, [to_pass, *_weak_spots(self.course, step)], TIGHT)
        draw_picture(canvas, picture.inflate(-2 * WIDE, -2 * WIDE), self.course, step)

    def start(self) -> None:
        ctx, course, step = self.ctx, self.course, self.step
        drill: Screen
        if step is FINAL:
            drill = open_final_shoe(ctx, course, self._finish)
        elif items := course.items(step):
            drill = QuizScene(ctx, Quiz(course, step, items), self._finish)
        else:
            drill = CountdownScene(ctx, course, step, self._finish)
        ctx.scenes.go(drill)

    def _finish(self, outcome: StepOutcome, report: Report | None = None) -> None:
        self.ctx.audio.play(Sound.WIN if outcome.passed else Sound.LOSS)
        self.ctx.scenes.swap(OutcomeScene(self, outcome, report))


class OutcomeScene(Screen):
    """It stands on its step's page, where the drill was."""

    decor = decors.COURSE
    help = Help("course")

    def __init__(self, page: StepScene, outcome: StepOutcome, report: Report | None) -> None:
        super().__init__(page.ctx)
        self.outcome, self._page, self._report = outcome, page, report
        self._next = page.course.step_after(outcome.step)

    def buttons(self) -> list[Button]:
        again = Button("again", "Try again", self._again, "T")
        onward = Button("next", "Next step" if self._next else "To your trip", self._go_on, "N")
        main, other = (onward, again) if self.outcome.passed else (again, onward)
        main.key, main.primary = Intent.MAIN, True
        main.weighty = other.weighty = True
        return chrome.bottom_bar(self.ctx.canvas, [main, other]) + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, self.outcome.step.title)
        box = at_most(chrome.body(canvas), 760, 400)
        if self._report:
            box, report = row(at_most(chrome.body(canvas), 1240, 540), [2, 3], GAP)
            canvas.panel(report)
            draw_report(canvas, report.inflate(-3 * WIDE, 0), self._report)
        canvas.panel(box)
        draw_centred(canvas, box.inflate(-2 * WIDE, 0), self._blocks(), GAP)

    def _blocks(self) -> list[Block]:
        outcome, step = self.outcome, self.outcome.step
        title = "Passed" if outcome.passed else "Too slow" if outcome.is_accurate else "Not yet"
        score = score_words(step, outcome.right, outcome.asked, outcome.seconds).capitalize()
        if not outcome.passed:
            onward = "Try again, or come back to it later."
        elif self._next:
            onward = f"Next: {self._next.title}"
        else:
            onward = "That is the whole course. Now print your chart, and price your ramp."
        colour = theme.MINT if outcome.passed else theme.ROSE
        return [
            Line(title, theme.HEADLINE.tinted(colour), "center"),
            Line(score, theme.FIGURE, "center"),
            Paragraph(f"To pass: {step.pass_mark.lower()}", theme.NOTE, "center"),
            *(line._replace(align="center") for line in _weak_spots(self._page.course, step)),
            Paragraph(onward, theme.LEAD, "center"),
        ]

    def _again(self) -> None:
        self.back()
        self._page.start()

    def _go_on(self) -> None:
        if self._next:
            self.ctx.scenes.swap(StepScene(self.ctx, self._page.course, self._next), scenes=2)
        else:
            self.back()
            self._page.back()


def _weak_spots(course: Course, step: CourseStep) -> list[Paragraph]:
    weak = [item.replace(" v ", " against ") for item in course.weak(step)]  # saves keep the "v"
    more = f", and {len(weak) - _MOST_WEAK_NAMED} more" if len(weak) > _MOST_WEAK_NAMED else ""
    words = f"Weak spots, which will come back: {', '.join(weak[:_MOST_WEAK_NAMED])}{more}"
    return [Paragraph(words, theme.NOTE)] if weak else []
