"""What is the running count? Asked by the counting drill, and in rehearsal."""

from collections.abc import Callable
from functools import partial

from game.ui import figures
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Key, Scroll, Typed
from game.ui.kit.layout import Box, centred, row
from game.ui.kit.scene import Scene
from game.ui.sounds import Sound

_MOST = 199


class CountQuestionScene(Scene):
    is_overlay = True
    rules_page = "counting"

    def __init__(self, ctx: Context, count: int, then: Callable[[bool], None]) -> None:
        """`then` is told whether the answer was right, unless the player backs out."""
        super().__init__(ctx)
        self._count, self._then = count, then
        self._size, self._sign = 0, 1
        self._is_blank = True
        """So that one Space too many is not taken for an answer of 0."""
        self._answered = False

    @property
    def _guess(self) -> int:
        return self._sign * self._size

    def back(self) -> None:
        super().back()
        if self._answered:
            self._then(self._guess == self._count)

    def handle(self, what: Input) -> None:
        match None if self._answered else what:
            case Typed(text) if text.isascii() and text.isdigit():
                self._is_blank = False
                self._size = (
                    int(f"{self._size}{text}") if self._size * 10 + 9 <= _MOST else int(text[-1])
                )
            case Typed("-" | "+" as sign):
                self._sign = -self._sign if sign == "-" else 1
            case Key("Backspace" | "Delete"):
                self._size, self._sign = self._size // 10, self._sign if self._size else 1
            case Key("Up" | "Down" as arrow):
                self._add(1 if arrow == "Up" else -1)
            case Scroll(lines):
                self._add(-lines)
            case _ if what == Key("Enter") and self.controls.focus is None:
                super().handle(Key("Space"))
            case _:
                super().handle(what)

    def buttons(self) -> list[Button]:
        box = self._box()
        main = centred(box.centerx, box.bottom - 54, 240, 56)
        if self._answered:
            return [Button("Go on", main, self.back, "Space", gold=True)]
        blank = "Give the count first" if self._is_blank else ""
        cells = row(centred(box.centerx, box.top + 142, 560, 56), [1, 1, 2, 1, 1])
        return [
            *(
                Button(figures.average(step, 0), cell, partial(self._add, step))
                for step, cell in zip((-5, -1, 0, 1, 5), cells, strict=True)
                if step or (self._is_blank and self._sign > 0)
            ),
            Button("Answer", main, self._answer, "Space", gold=True, off=blank),
        ]

    def draw(self, canvas: Canvas) -> None:
        box, right = self._box(), self._guess == self._count
        x, guess = (
            box.centerx,
            figures.average(self._guess, 0) if self._size or self._sign > 0 else "−",
        )
        canvas.panel(box, edge=theme.GOLD, radius=22, line=2)
        if self._answered:
            title, colour = ("Right", theme.MINT) if right else ("Not quite", theme.ROSE)
            figure, note = (
                figures.average(self._count, 0),
                "is the running count" + ("" if right else f"; you said {guess}"),
            )
        else:
            title, colour = "What is the running count?", theme.GOLD
            figure, note = guess, "Type it, or use the up and down arrows"
        canvas.text(title, (x, box.top + 56), theme.FIGURE.tinted(colour))
        if not self._is_blank or self._sign < 0:
            canvas.text(figure, (x, box.top + 142), theme.HEADLINE.tinted(theme.CREAM))
        canvas.text(note, (x, box.top + 204), theme.NOTE)

    def _box(self) -> Box:
        return centred(*self.ctx.canvas.box.center, 700, 334)

    def _add(self, step: int) -> None:
        self._is_blank = False
        guess = max(-_MOST, min(_MOST, self._guess + step))
        self._size, self._sign = abs(guess), -1 if guess < 0 else 1

    def _answer(self) -> None:
        self._answered = True
        self.ctx.audio.play(Sound.WIN if self._guess == self._count else Sound.LOSS)
