"""What is the running count? Asked by the counting drill, and in rehearsal."""

from collections.abc import Callable
from functools import partial

from game.ui import figures
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, Sheet
from game.ui.kit.button import TALL, Button, line_up
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press, Scroll, Typed
from game.ui.kit.layout import GAP, WIDE, Box, at_most, row
from game.ui.kit.scene import Help
from game.ui.sounds import Sound

_MOST = 199
_STEPS = (-5, -1, 1, 5)


class CountQuestionScene(Screen):
    is_overlay = True
    help = Help("counting")

    def __init__(self, ctx: Context, count: int, then: Callable[[bool], None]) -> None:
        """`then` is told whether the answer was right, unless the player backs out."""
        super().__init__(ctx)
        self._count, self._then = count, then
        self._sign = 1
        self._size: int | None = None
        """None until a number is given, so that one Space too many is no answer of 0."""
        self._answered = False

    @property
    def typing(self) -> bool:
        return not self._answered

    @property
    def _guess(self) -> int:
        return self._sign * (self._size or 0)

    def back(self) -> None:
        super().back()
        if self._answered:
            self._then(self._guess == self._count)

    def handle(self, what: Input) -> None:
        match None if self._answered else what:
            case Typed(text):
                for letter in text:
                    self._type(letter)
            case Press(Intent.UNDO | Intent.CLEAR) if self._size is None:
                self._sign = 1
            case Press(Intent.UNDO | Intent.CLEAR):
                self._size = abs(self._guess) // 10 or None
            case Press(Intent.UP):
                self._add(1)
            case Press(Intent.DOWN):
                self._add(-1)
            case Scroll(lines):
                self._add(-lines)
            case _ if what == Press(Intent.CHOOSE) and self.controls.focus is None:
                super().handle(Press(Intent.MAIN))
            case _:
                super().handle(what)

    def buttons(self) -> list[Button]:
        canvas = self.ctx.canvas
        _, figure, _, bar = self._sheet().boxes(canvas, self._box())
        if self._answered:
            go_on = Button("go-on", "Go on", self.back, Intent.MAIN, gold=True, weighty=True)
            return line_up(canvas, [go_on], bar.center)
        cells = row(at_most(figure, figure.width, TALL), [1, 1, 2, 1, 1])
        steps = [
            Button(f"add {step}", figures.average(step, 0), partial(self._add, step), box=cell)
            for step, cell in zip(_STEPS, cells[:2] + cells[3:], strict=True)
        ]
        blank = "Give the count first" if self._size is None else ""
        answers = [
            Button("zero", "It is 0", self._answer_zero, weighty=True),
            Button("answer", "Answer", self._answer, Intent.MAIN, gold=True, off=blank),
        ]
        return steps + line_up(canvas, answers, bar.center)

    def draw(self, canvas: Canvas) -> None:
        self._sheet().draw(canvas, self._box())

    def _sheet(self) -> Sheet:
        title, colour = "What is the running count?", theme.GOLD
        figure, note = figures.average(self._guess, 0), "Type it, or use the up and down arrows"
        if self._size is None:
            figure = "?" if self._sign > 0 else "−?"
        elif self._answered and self._guess == self._count:
            title, colour, note = "Right", theme.MINT, "is the running count"
        elif self._answered:
            title, colour = "Not quite", theme.ROSE
            note = f"is the running count; you said {figure}"
            figure = figures.average(self._count, 0)
        blocks = (
            Line(title, theme.FIGURE.tinted(colour), "center"),
            Line(figure, theme.HEADLINE.tinted(theme.CREAM), "center"),
            Line(note, theme.NOTE, "center"),
            Drawn(TALL),
        )
        return Sheet(blocks, theme.PANEL, theme.GOLD, 2, (3 * WIDE, WIDE + GAP), WIDE + GAP)

    def _box(self) -> Box:
        return self._sheet().centred(self.ctx.canvas, at_most(self.ctx.canvas.box, 700, 640))

    def _type(self, letter: str) -> None:
        if letter.isdecimal():
            longer = 10 * (self._size or 0) + int(letter)
            self._size = longer if longer <= _MOST else int(letter)
        elif letter in "-−–":
            self._sign = -self._sign
        elif letter == "+":
            self._sign = 1

    def _add(self, step: int) -> None:
        guess = max(-_MOST, min(_MOST, self._guess + step))
        self._size, self._sign = abs(guess), -1 if guess < 0 else 1

    def _answer_zero(self) -> None:
        self._size = 0
        self._answer()

    def _answer(self) -> None:
        self._answered = True
        self.ctx.audio.play(Sound.WIN if self._guess == self._count else Sound.MISTAKE)
