"""Shows the course's drills."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from game.play.course.course import Course, StepOutcome
from game.play.course.drills import Countdown, Quiz
from game.play.course.steps import CourseStep
from game.ui import chrome
from game.ui.art.cards import draw_hand
from game.ui.art.room import RAIL, cloth_of, draw_table
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.button import TALL, Button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, centred, column, row
from game.ui.kit.scene import Help
from game.ui.scenes.course.pictures import draw_big_tray, draw_facts
from game.ui.sounds import Sound
from game.ui.table.bar import KEYS, PAD
from game.ui.table.count_question import CountQuestionScene

Then = Callable[[StepOutcome], None]
_HOME_ROW = "ASDFGHJKL"
_PAD_ROW = (
    Intent.PAD_LT,
    Intent.PAGE_UP,
    Intent.PAD_X,
    Intent.PAD_Y,
    Intent.PAGE_DOWN,
    Intent.PAD_RT,
)
"""From the left hand to the right. Fewer choices take the middle of it."""
_WIDEST_CHOICE = 170


class _DrillScene(Screen):
    upright_width = 1040
    help = Help("course")
    drill: Quiz | Countdown

    def tick(self, seconds: float) -> bool:
        before = int(self.drill.seconds)
        self.drill.wait(seconds)
        return int(self.drill.seconds) != before

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_table(canvas, cloth_of("Custom"), chrome.between_bars(canvas))

    def _draw_bars(self, canvas: Canvas, caption: str, progress: str) -> None:
        step, seconds = self.drill.step, self.drill.seconds
        chrome.draw_bars(canvas, step.title)
        chrome.draw_figure(canvas, "left", caption, progress)
        if step.seconds:
            colour = theme.CREAM if seconds <= step.seconds else theme.ROSE
            chrome.draw_figure(
                canvas, "right", "Seconds", f"{seconds // 1:g} of {step.seconds:g}", colour
            )


class QuizScene(_DrillScene):
    drill: Quiz

    def __init__(self, ctx: Context, quiz: Quiz, then: Then) -> None:
        super().__init__(ctx)
        self.drill, self._then = quiz, then

    def buttons(self) -> list[Button]:
        canvas, choices = self.ctx.canvas, self.drill.problem.choices
        ways = chrome.top_bar(self, "Back")
        if self.drill.is_reading:
            go_on = space_button("go-on", "Go on", self._go_on)
            return chrome.bottom_bar(canvas, [go_on]) + ways
        width = min(canvas.box.width - 2 * chrome.FIGURE_ROOM, _WIDEST_CHOICE * len(choices))
        boxes = row(centred(*chrome.bar_middle(canvas), width, TALL), len(choices), TIGHT)
        pads = chain(_PAD_ROW[max(0, (len(_PAD_ROW) - len(choices)) // 2) :], repeat(None))
        return [
            Button(
                f"choice {key}",
                label,
                partial(self._answer, label),
                KEYS[move] if move else key,
                box,
                pad=PAD.get(move) if move else pad,
            )
            for (label, move), key, pad, box in zip(
                choices.items(), _HOME_ROW, pads, boxes, strict=False
            )
        ] + ways

    def draw(self, canvas: Canvas) -> None:
        quiz, problem = self.drill, self.drill.problem
        number = min(quiz.asked + (not quiz.is_reading), quiz.step.asked)
        self._draw_bars(canvas, "Question", f"{number} of {quiz.step.asked}")
        if not quiz.step.seconds:
            chrome.draw_figure(canvas, "right", "Right", str(quiz.right), theme.CREAM)
        felt = chrome.body(canvas).inflate(0, -RAIL).move(0, -RAIL / 2)
        prompt, stage, verdict = column(at_most(felt, 1000, 640), [1, 7, 1.8], GAP)
        Line(problem.prompt, theme.LOUD, "center").draw(canvas, prompt)
        if problem.facts:
            halves = 2 if problem.hand or problem.discards is not None else 1
            stage, *_, facts = row(at_most(stage, 720, stage.height), halves, WIDE) * 2
            draw_facts(canvas, facts, problem.facts)
        if problem.discards is not None:
            draw_big_tray(canvas, stage, problem.discards, problem.decks)
        elif problem.up_card:
            hands = {"Dealer": [problem.up_card], "You": [*problem.hand]}
            for (name, cards), line in zip(hands.items(), column(stage, 2, GAP), strict=True):
                label, place = row(line, [1, 3])
                Line(name, theme.STRONG).draw(canvas, label)
                draw_hand(cards, 120, canvas, place)
        elif problem.hand:
            draw_hand([*problem.hand], 200, canvas, stage)
        self._draw_verdict(canvas, verdict)

    def _draw_verdict(self, canvas: Canvas, box: Box) -> None:
        if last := self.drill.last:
            colour = theme.MINT if last.is_right else theme.ROSE
            title = f"Your {'last ' if last.is_right else ''}answer, {last.choice}, was "
            title += "right" if last.is_right else "wrong"
            lines = (
                Line(title, theme.HEADING.tinted(colour), "center"),
                Line(last.problem.why, theme.BODY, "center"),
            )
            sheet = Sheet(lines, edge=colour)
            sheet.draw(canvas, sheet.centred(canvas, box))

    def _answer(self, label: str) -> None:
        is_right = self.drill.answer(label)
        self.ctx.audio.play(Sound.CHIP if is_right else Sound.MISTAKE)
        if is_right:
            self._go_on()

    def _go_on(self) -> None:
        self.drill.go_on()
        if self.drill.outcome:
            self._then(self.drill.outcome)


class CountdownScene(_DrillScene):
    drill: Countdown

    def __init__(self, ctx: Context, course: Course, step: CourseStep, then: Then) -> None:
        super().__init__(ctx)
        self.drill, self._then = Countdown(course, step), then
        self._halves = course.system.has_halves

    def buttons(self) -> list[Button]:
        if self.drill.hands:
            main = Button("turn", "Next", self._turn, Intent.MAIN, primary=True)
        else:
            main = space_button("give", "Give the count", self._ask)
        return chrome.bottom_bar(self.ctx.canvas, [main]) + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        drill, body = self.drill, chrome.body(canvas, tallest=560)
        turns = len(drill.turns)
        self._draw_bars(canvas, "Turn", f"{min(drill.turned + 1, turns)} of {turns}")
        match drill.hands:
            case [hand]:
                draw_hand(hand, 230, canvas, body)
            case [*seats, dealer]:
                far, near = column(body, 2, GAP)
                draw_hand(dealer, 120, canvas, far, 0.6)
                for hand, place in zip(seats, row(near, len(seats), WIDE), strict=True):
                    draw_hand(hand, 120, canvas, place, 0.6)

    def _turn(self) -> None:
        self.ctx.audio.play(Sound.SLIDE)
        self.drill.turn()
        if not self.drill.hands:
            self._ask()

    def _ask(self) -> None:
        self.ctx.scenes.go(CountQuestionScene(self.ctx, self.drill.count, self._mark, self._halves))

    def _mark(self, right: bool) -> None:
        self.drill.mark(right)
        assert self.drill.outcome
        self._then(self.drill.outcome)
