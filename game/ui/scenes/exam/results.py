"""The end of a run: its grade, its mistakes and the best scores."""

from datetime import datetime
from functools import partial

from game.play.exam import Exam
from game.store.progress import Score
from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Across, Block, Drawn, Line, Sheet, draw_centred
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.inputs import Input, Intent
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, Box, column, row
from game.ui.kit.scene import Help
from game.ui.places import Place
from game.ui.sounds import Sound
from game.ui.table.mistakes import MistakeList

_PLACES = 10
_GRADE = theme.HERO.sized(2 * theme.HERO.size)
_PROUD = "SAB"


class ResultsScene(Screen):
    """Space led here, so it does nothing: no rhythm of it can dismiss the result."""

    upright_width = NARROW_DESIGN
    help = Help("arcade")

    def __init__(self, ctx: Context, exam: Exam) -> None:
        super().__init__(ctx)
        self._exam = exam
        mistakes = sorted(exam.mistakes, key=lambda mistake: mistake.cost, reverse=True)
        self._mistakes = MistakeList("Mistakes", mistakes, "None. A perfect run!")
        self._best = ctx.profile.progress.best_scores(_PLACES)
        self._is_record = self._best[:1] == [exam.score]
        self._effects = Effects()
        self._owes_applause = self._is_record

    def enter(self) -> None:
        if self._owes_applause:
            self._owes_applause = False
            self.ctx.audio.play(Sound.NATURAL)
            if not self.ctx.settings.reduced_motion:
                self._effects.burst(self._parts()[0].center)

    def animate(self, seconds: float) -> bool:
        return self._effects.update(seconds)

    def handle(self, what: Input) -> None:
        if not self._mistakes.handle(what):
            super().handle(what)

    def buttons(self) -> list[Button]:
        canvas, again = self.ctx.canvas, partial(self.ctx.scenes.swap, Place.ARCADE)
        play = Button("again", "Play again", again, "N", gold=True, weighty=True, pad=Intent.MAIN)
        paging = self._mistakes.buttons(canvas, self._parts()[1])
        return [*chrome.bottom_bar(canvas, [play]), *paging, *chrome.top_bar(self)]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, self._exam.name)
        chrome.draw_bottom_bar(canvas)
        (summary, mistakes, best), run = self._parts(), self._exam.run
        is_proud = run.grade in _PROUD
        right = f"{run.decisions - run.mistakes} of {run.decisions} decisions right"
        blocks: list[Block] = [
            Line("GRADE", theme.CAPTION, "center"),
            Line(run.grade, _GRADE if is_proud else _GRADE.tinted(theme.MUTED), "center", is_proud),
            Line(f"{run.score:,}", theme.HEADLINE.tinted(theme.CREAM), "center"),
            Line(right, theme.LEAD, "center"),
            Line(f"Best combo {run.best_combo}", theme.LEAD, "center"),
            SPACE,
            Line("Your best yet" * self._is_record, theme.TITLE.tinted(theme.MINT), "center"),
        ]
        draw_centred(canvas, summary, blocks)
        self._mistakes.draw(canvas, mistakes)
        rows = [self._row(place, score) for place, score in enumerate(self._best, 1)]
        sheet = Sheet([Line("Best scores", theme.HEADING), Drawn(2), *rows], theme.PANEL, gap=TIGHT)
        sheet.draw(canvas, best)
        self._effects.draw(canvas)

    def _row(self, place: int, score: Score) -> Block:
        is_this = score == self._exam.score
        ink, faint = (theme.INK, theme.INK) if is_this else (theme.CREAM, theme.MUTED)
        when = f"{datetime.fromisoformat(score.time).astimezone():%d %b}"
        cells = [
            Line(str(place), theme.TAG.tinted(faint)),
            Line(f"{score.score:,}", theme.LABEL.tinted(ink), "right"),
            Line(score.grade, theme.LABEL.tinted(ink), "center"),
            Line(when + "  ·  drunk" * score.drunk, theme.NOTE.tinted(faint), "right"),
        ]
        fill = theme.GOLD if is_this else theme.NAVY
        return Sheet([Across(cells, [1, 3, 1, 4])], fill, None, margin=(GAP, TIGHT + 1))

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        if canvas.is_tall:
            top, mistakes = column(chrome.body(canvas, tallest=1140), [540, 530], 16)
            summary, best = row(top, 2, 16)
            return [summary, mistakes, best]
        return row(chrome.body(canvas, tallest=620), [330, 500, 380], 16)
