"""The end of a run: its grade, its mistakes and the best scores."""

from collections.abc import Callable, Sequence
from datetime import datetime

from game.core.blackjack.arcade import Run
from game.store.progress import Mistake, Score
from game.ui import chrome
from game.ui.kit import theme
from game.ui.sounds import Sound
from game.ui.kit.canvas import Canvas
from game.ui.context import Context
from game.ui.kit.effects import Effects
from game.ui.kit.layout import Box, row
from game.ui.kit.scene import Scene
from game.ui.table.mistakes import draw_mistakes
from game.ui.kit.button import Button

_PLACES = 10


class ResultsScene(Scene):
    rules_page = "arcade"

    def __init__(
        self,
        ctx: Context,
        run: Run,
        score: Score,
        mistakes: Sequence[Mistake],
        new_run: Callable[[Context], Scene],
    ) -> None:
        super().__init__(ctx)
        self._run, self._score, self._new_run = run, score, new_run
        self._mistakes = sorted(mistakes, key=lambda mistake: mistake.cost, reverse=True)
        self._best = ctx.profile.progress.best_scores(_PLACES)
        self._effects = Effects()
        if self._best[:1] == [score]:
            ctx.audio.play(Sound.NATURAL)
            if not ctx.settings.reduced_motion:
                self._effects.burst(self._parts()[0].center)

    def animate(self, seconds: float) -> bool:
        return self._effects.update(seconds)

    def buttons(self) -> list[Button]:
        again, menu = chrome.bar_slots(self.ctx.canvas, [260, 140])
        return [
            Button("Play again", again, self._again, "Space", gold=True),
            Button("Menu", menu, self.back, "Esc"),
            *chrome.top_buttons(self),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Arcade run")
        chrome.draw_bottom_bar(canvas)
        (summary, mistakes, best), run = self._parts(), self._run
        x, y = summary.center
        canvas.text("GRADE", (x, y - 215), theme.CAPTION)
        canvas.text(run.grade, (x, y - 100), theme.HEADLINE.sized(190), neon=True)
        canvas.text(
            f"{run.score:,}", (x, y + 36), theme.HEADLINE.tinted(theme.CREAM), fit=summary.width
        )
        lines = [
            f"{run.decisions - run.mistakes} of {run.decisions} decisions right",
            f"Best combo {run.best_combo}",
        ]
        for place, line in enumerate(lines):
            canvas.text(line, (x, y + 90 + 32 * place), theme.LEAD)
        if self._best[:1] == [self._score]:
            canvas.pill("Your best yet", (x, y + 184), theme.LABEL.tinted(theme.INK), theme.MINT)
        draw_mistakes(canvas, mistakes, "Mistakes", self._mistakes, "None. A perfect run!")
        self._draw_best(canvas, best)
        self._effects.draw(canvas)

    def _draw_best(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        canvas.text("Best scores", (box.left + 20, box.top + 28), theme.HEADING, "left")
        for place, score in enumerate(self._best):
            line = Box(box.left + 10, box.top + 54 + place * 48, box.width - 20, 44)
            is_this = score == self._score
            canvas.panel(line, theme.GOLD if is_this else theme.NAVY, None, 10)
            ink, faint = (theme.INK, theme.INK) if is_this else (theme.CREAM, theme.MUTED)
            when = f"{datetime.fromisoformat(score.time).astimezone():%d %b}" + (
                "  ·  drunk" if score.drunk else ""
            )
            canvas.text(str(place + 1), (line.left + 24, line.centery), theme.TAG.tinted(faint))
            canvas.text(
                f"{score.score:,}",
                (line.left + 156, line.centery),
                theme.LABEL.tinted(ink),
                "right",
                108,
            )
            canvas.text(score.grade, (line.left + 192, line.centery), theme.LABEL.tinted(ink))
            canvas.text(when, (line.right - 14, line.centery), theme.NOTE.tinted(faint), "right")

    def _parts(self) -> list[Box]:
        return row(chrome.body(self.ctx.canvas, tallest=620), [330, 500, 380], 16)

    def _again(self) -> None:
        self.ctx.scenes.replace(self._new_run(self.ctx))
