"""What is the count? Asked by the counting drill, in rehearsal and in the course."""

from collections.abc import Callable
from functools import partial

from game.core.counting.words import ROUNDED
from game.play.blackjack.bankroll_session import BankrollSession
from game.ui import figures
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Line
from game.ui.kit.button import TALL, Button, space_button
from game.ui.kit.dialog import Popup
from game.ui.kit.inputs import Input, Intent, Press, Scroll, Typed, device
from game.ui.kit.layout import GAP, WIDE, at_most, row
from game.ui.kit.scene import Help
from game.ui.sounds import Sound

_MOST = 199
_STEPS, _HALF_STEPS = (-5, -1, 1, 5), (-2, -0.5, 0.5, 2)
_PAD = Intent.PAD_LT, Intent.PAGE_UP, Intent.PAGE_DOWN, Intent.PAD_RT


class CountQuestionScene(Popup[Context]):
    gap = WIDE + GAP
    help = Help("counting")

    name = "running count"
    session: BankrollSession | None = None
    """If it is asked at a table, which times the answer."""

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

    def tick(self, seconds: float) -> bool:
        if self.session and not self._answered:
            self.session.thinking += seconds
        return False

    def mark(self, guess: float) -> bool:
        return guess == self._count

    def hint(self) -> str:
        return device.words("Type it, or use the up and down arrows", "Up and down change it")

    def explain(self, said: str, is_right: bool) -> str:
        """Follows the figure."""
        return f"is the {self.name}" + ("" if is_right else f"; you said {said}")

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
        if self._answered:
            return self.at_the_foot(space_button("go-on", "Go on", self._go_on))
        figure = self.boxes()[1]
        cells = row(at_most(figure, figure.width, TALL), [1, 1, 2, 1, 1])
        sizes = _HALF_STEPS if self._halves else _STEPS
        steps = [
            Button(f"add {step}", figures.count(step), partial(self._add, step), box=cell, pad=pad)
            for step, cell, pad in zip(sizes, cells[:2] + cells[3:], _PAD, strict=True)
        ]
        blank = "Give the count first" if self._size is None else ""
        if self._guess % (0.5 if self._halves else 1):
            blank = f"The {self.name} is a whole number" + (" or a half" if self._halves else "")
        zero = Button("zero", "It is 0", self._answer_zero, weighty=True, pad=Intent.PAD_Y)
        answer = Button("answer", "Answer", self._answer, Intent.MAIN, primary=True, home=True)
        answer.disabled_reason = blank
        return steps + self.at_the_foot(zero, answer)

    def blocks(self) -> list[Block]:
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
        return [
            Line(title, theme.FIGURE.tinted(colour), "center"),
            Line(figure, theme.HEADLINE.tinted(theme.CREAM), "center"),
            Line(note, theme.NOTE, "center"),
        ]

    def _type(self, letter: str) -> None:
        if letter in ".,½":
            self._size, self._tenths = self._size or 0, "5" if letter == "½" else ""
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


def after_any_questions(ctx: Context, session: BankrollSession, then: Callable[[], object]) -> None:
    """The running count, and then the true count, when they are due."""

    def ask_the_true_count() -> None:
        ctx.scenes.go(TrueCountScene(ctx, session, then))

    if (count := session.count_to_ask) is None:
        then()
    else:
        system = session.system
        go_on = then if system.imbalance else ask_the_true_count
        scene = CountQuestionScene(ctx, count, session.count_asked, system.has_halves, go_on)
        scene.session, session.thinking = session, 0
        ctx.scenes.go(scene)


class TrueCountScene(CountQuestionScene):
    name = "true count"

    def __init__(self, ctx: Context, session: BankrollSession, go_on: Callable[[], object]) -> None:
        self._session, self._counts = session, session.counts
        self.session = session
        super().__init__(ctx, self._counts.true, lambda _: None, go_on=go_on)

    def mark(self, guess: float) -> bool:
        return self._session.answer_true_count(int(guess))

    def hint(self) -> str:
        rounded = ROUNDED[self._session.system.rounding]
        return f"Divide {figures.count(self._counts.running)} by the decks left, {rounded}"

    def explain(self, said: str, is_right: bool) -> str:
        counts = self._counts
        working = f"{figures.count(counts.running)} with {counts.decks_left:.1f} decks left"
        if is_right and said != figures.count(counts.true):
            return f"is near enough: {working} is {figures.count(counts.true)}"
        return f"is the true count, from {working}" + ("" if is_right else f"; you said {said}")
