"""What is the count? Asked by the counting drill, and in rehearsal."""

from collections.abc import Callable
from functools import partial

from game.ui import figures
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, Sheet
from game.ui.kit.button import TALL, Button, line_up
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press, Scroll, Typed, device
from game.ui.kit.layout import GAP, WIDE, Box, at_most, row
from game.ui.kit.scene import Help
from game.ui.sounds import Sound

_MOST = 199
_STEPS, _HALF_STEPS = (-5, -1, 1, 5), (-2, -0.5, 0.5, 2)
_PAD = Intent.PAD_LT, Intent.PAGE_UP, Intent.PAGE_DOWN, Intent.PAD_RT


class CountQuestionScene(Screen):
    is_overlay = True
    help = Help("counting")

    name = "running count"

    def __init__(
        self,
        ctx: Context,
        count: float,
        hear: Callable[[bool], object],
        halves: bool = False,
        go_on: Callable[[], object] | None = None,
    ) -> None:
        """`hear` is told whether an answer was right. Backing out never leads to `go_on`."""
        super().__init__(ctx)
        self._count, self._hear, self._halves, self._then = count, hear, halves, go_on
        self._sign = 1
        self._size: int | None = None
        """None until a number is given, so that one Space too many is no answer of 0."""
        self._tenths: str | None = None
        """The digit after a point: empty until it comes, and None while there is no point."""
        self._answered = self._is_right = False

    @property
    def typing(self) -> bool:
        return not self._answered

    @property
    def _guess(self) -> float:
        return self._sign * ((self._size or 0) + int(self._tenths or 0) / 10)

    def mark(self, guess: float) -> bool:
        return guess == self._count

    def hint(self) -> str:
        return device.words("Type it, or use the up and down arrows", "Up and down change it")

    def explain(self, said: str, is_right: bool) -> str:
        """Follows the figure."""
        return f"is the {self.name}" + f"; you said {said}" * (not is_right)

    def back(self) -> None:
        super().back()
        if self._answered:
            self._hear(self._is_right)

    def _go_on(self) -> None:
        self.back()
        if self._then:
            self._then()

    def handle(self, what: Input) -> None:
        match None if self._answered else what:
            case Typed(text):
                for letter in text:
                    self._type(letter)
            case Press(Intent.UNDO | Intent.CLEAR) if self._tenths is not None:
                self._tenths = None
            case Press(Intent.UNDO | Intent.CLEAR) if self._size is None:
                self._sign = 1
            case Press(Intent.UNDO | Intent.CLEAR):
                self._size = int(abs(self._guess)) // 10 or None
            case Press(Intent.UP):
                self._add(1)
            case Press(Intent.DOWN):
                self._add(-1)
            case Scroll(lines):
                self._add(-lines)
            case _ if what == Press(Intent.CHOOSE) and not self.controls.focused(self.buttons()):
                super().handle(Press(Intent.MAIN))
            case _:
                super().handle(what)

    def buttons(self) -> list[Button]:
        canvas = self.ctx.canvas
        _, figure, _, bar = self._sheet().boxes(canvas, self._box())
        if self._answered:
            go_on = Button("go-on", "Go on", self._go_on, Intent.MAIN, gold=True, weighty=True)
            return line_up(canvas, [go_on], bar.center)
        cells = row(at_most(figure, figure.width, TALL), [1, 1, 2, 1, 1])
        sizes = _HALF_STEPS if self._halves else _STEPS
        steps = [
            Button(f"add {step}", figures.count(step), partial(self._add, step), box=cell, pad=pad)
            for step, cell, pad in zip(sizes, cells[:2] + cells[3:], _PAD, strict=True)
        ]
        blank = "Give the count first" if self._size is None else ""
        if self._guess % (0.5 if self._halves else 1):
            blank = f"The {self.name} is a whole number" + " or a half" * self._halves
        answers = [
            Button("zero", "It is 0", self._answer_zero, weighty=True, pad=Intent.PAD_Y),
            Button("answer", "Answer", self._answer, Intent.MAIN, gold=True, off=blank, home=True),
        ]
        return steps + line_up(canvas, answers, bar.center)

    def draw(self, canvas: Canvas) -> None:
        self._sheet().draw(canvas, self._box())

    def _sheet(self) -> Sheet:
        title, colour = f"What is the {self.name}?", theme.GOLD
        figure, note = figures.count(self._guess), self.hint()
        if self._size is None:
            figure = "?" if self._sign > 0 else "−?"
        elif self._is_right:
            title, colour, note = "Right", theme.MINT, self.explain(figure, True)
        elif self._answered:
            title, colour = "Not quite", theme.ROSE
            note = self.explain(figure, False)
            figure = figures.count(self._count)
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
        if letter in ".,½":
            self._size, self._tenths = self._size or 0, "5" * (letter == "½")
        elif letter.isdecimal() and self._tenths is not None:
            self._tenths = self._tenths or letter
        elif letter.isdecimal():
            longer = 10 * (self._size or 0) + int(letter)
            self._size = longer if longer <= _MOST else int(letter)
        elif letter in "-−–":
            self._sign = -self._sign
        elif letter == "+":
            self._sign = 1

    def _add(self, step: float) -> None:
        guess = max(-_MOST, min(_MOST, self._guess + step))
        self._size, self._sign = int(abs(guess)), -1 if guess < 0 else 1
        self._tenths = f"{guess:.1f}"[-1] if guess % 1 else None

    def _answer_zero(self) -> None:
        self._size, self._tenths = 0, None
        self._answer()

    def _answer(self) -> None:
        self._answered, self._is_right = True, self.mark(self._guess)
        self.ctx.audio.play(Sound.WIN if self._is_right else Sound.MISTAKE)
