"""The exam: the score beside its table, and the results at its end."""

import math
from datetime import datetime
from functools import partial

from game.core.blackjack.exam import DRUNK_BONUS_PERCENT, HANDS, HOTTEST, ExamRun
from game.play.blackjack.exam import Exam, ExamMark
from game.play.coach.coach import Verdict
from game.store.records import Score
from game.ui import chrome
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Across, Block, Drawn, Line, Sheet, Stack, draw_centred
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.inputs import Input, Intent, device
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, WIDE, Box, column, row
from game.ui.kit.motion import Tween
from game.ui.kit.scene import Help
from game.ui.places import Place
from game.ui.sounds import Sound
from game.ui.table import advice, bar
from game.ui.table.drunk import Drunk
from game.ui.table.felt import Banner
from game.ui.table.live import LiveTable
from game.ui.table.mistakes import MistakeList
from game.ui.table.panel import Panel
from game.ui.table.scene import TableScene

_WARM, _HOT = 3, 6
_HEAT = (
    (1, theme.CREAM, "Cold"),
    (_WARM, theme.MINT, "Warm"),
    (_HOT, theme.GOLD, "Hot"),
    (HOTTEST, theme.PINK, "On fire"),
)


def open_exam(ctx: Context) -> Screen:
    return TableScene(ctx, Exam(ctx.profile), [ScorePanel, Drunk], Help("exam"))


class ScorePanel(Panel[Exam]):
    def __init__(self, live: LiveTable[Exam]) -> None:
        super().__init__(live)
        self._shown = ExamRun()
        self._mistake: Verdict | None = None
        self._pulse = Tween()

    def update(self, seconds: float) -> bool:
        marks, changed = self.session.marks, self._pulse.update(seconds)
        # A hand's points would give its result away.
        while marks and (marks[0].verdict or not self.live.in_round):
            self._show(marks.popleft())
            changed = True
        return changed

    def main_button(self) -> Button | None:
        exam = self.session
        disabled_reason = "Adding up your score" if exam.is_adding_up or bool(exam.marks) else ""
        if exam.is_over and not self.live.in_round:
            return Button("result", "Your result", self._finish, disabled_reason=disabled_reason)
        return Button(
            "deal", "Deal" if exam.dealt else "Start", self._deal, disabled_reason=disabled_reason
        )

    def banner(self) -> Banner | None:
        how = "Right decisions build a combo; a mistake breaks it"
        return None if self.session.dealt else Banner(f"{HANDS} hands. No advice.", theme.GOLD, how)

    def draw(self, canvas: Canvas) -> None:
        playback = self.live.playback
        bar.draw_figure(canvas, "left", "Exam stack", str(playback.bankroll.shown))
        bar.draw_figure(canvas, "right", "Hand", f"{self.session.dealt} of {HANDS}", theme.CREAM)
        if self._mistake:
            advice.draw_mistake(canvas, playback.layout.note, self._mistake)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        run = self._shown
        _, colour, heat = max(level for level in _HEAT if level[0] <= run.multiplier)
        swell = 4 * round(3 * math.sin(math.pi * self._pulse.progress))
        style = theme.HEADLINE.sized(theme.HEADLINE.size + swell).tinted(colour)
        times = Line(f"×{run.multiplier}", style, "center", neon=run.combo >= _HOT)
        combo = Stack([Line(heat, theme.HEADING.tinted(colour)), Line(f"Combo {run.combo}")])
        bonus = "Drunk: clicks score" if self.session.drunk else "Play drunk (K) by mouse for"
        bonus = f"{device.fit(bonus)} +{DRUNK_BONUS_PERCENT}%"
        is_news = self.session.drunk or self.ctx.settings.details or not self.session.dealt
        Sheet(
            [
                Line("SCORE", theme.CAPTION, "center"),
                Line(f"{run.score:,}", theme.HEADLINE, "center"),
                Across([Drawn(3 * WIDE, times.draw), combo]),
                Drawn(WIDE - 4, partial(_draw_meter, run.combo, colour)),
                Drawn(TIGHT),
                *([Line(bonus, theme.NOTE, "center")] if is_news else []),
            ],
            edge=colour if run.combo >= _WARM else theme.EDGE,
            line=1.4 + run.multiplier / 4,
        ).hang(canvas, side)
        return True

    def _show(self, mark: ExamMark) -> None:
        self._shown, playback = mark.run, self.live.playback
        if mark.verdict and mark.verdict.cost:
            self._mistake = mark.verdict
            self.ctx.audio.play(Sound.MISTAKE)
            self._say("Combo broken", theme.ROSE)
        elif mark.points:
            self._say(f"+{mark.points:,}", theme.GOLD)
        if mark.verdict and mark.points:
            self.ctx.audio.play_step(Sound.COUNT, mark.run.combo - 1)
        if mark.verdict and mark.points and not self.ctx.settings.reduced_motion:
            self._pulse.start(0.3)
            if mark.run.combo >= _HOT:
                playback.effects.burst(playback.layout.side.center, sparks=12)

    def _say(self, text: str, colour: theme.Colour) -> None:
        playback = self.live.playback
        playback.effects.pop(text, playback.layout.side.midbottom, theme.LABEL.tinted(colour))

    def _deal(self) -> None:
        self._mistake = None
        self.live.deal()

    def _finish(self) -> None:
        self.ctx.scenes.swap(ExamResultsScene(self.ctx, self.session))


def _draw_meter(combo: int, colour: theme.Colour, canvas: Canvas, box: Box) -> None:
    for place, cell in enumerate(row(box, HOTTEST, 4)):
        canvas.fill(cell, colour if place < combo else theme.NAVY)


_PLACES = 10
_GRADE = theme.HERO.sized(2 * theme.HERO.size)
_PROUD = "SAB"


class ExamResultsScene(Screen):
    """Space led here, so it does nothing: no rhythm of it can dismiss the result."""

    upright_width = NARROW_DESIGN
    help = Help("exam")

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
        canvas, again = self.ctx.canvas, partial(self.ctx.scenes.swap, Place.EXAM)
        play = Button(
            "again", "Play again", again, "N", primary=True, weighty=True, pad=Intent.MAIN
        )
        paging = self._mistakes.buttons(canvas, self._parts()[1])
        return [*chrome.bottom_bar(canvas, [play]), *paging, *chrome.top_bar(self)]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, self._exam.name)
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
            Line(
                "Your best yet" if self._is_record else "", theme.TITLE.tinted(theme.MINT), "center"
            ),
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
            Line(when + ("  ·  drunk" if score.drunk else ""), theme.NOTE.tinted(faint), "right"),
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
