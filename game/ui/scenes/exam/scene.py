"""The score beside the exam's table."""

import math
from functools import partial

from game.core.blackjack.arcade import DRUNK_BONUS_PERCENT, HANDS, HOTTEST, Run
from game.play.coach import Verdict
from game.play.exam import Exam, Mark
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Drawn, Line, Sheet, Stack
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import device
from game.ui.kit.layout import TIGHT, WIDE, Box, row
from game.ui.kit.motion import Tween
from game.ui.kit.scene import Help
from game.ui.scenes.exam.results import ResultsScene
from game.ui.sounds import Sound
from game.ui.table import advice, bar
from game.ui.table.banner import Banner
from game.ui.table.drunk import Drunk
from game.ui.table.live import LiveTable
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
    return TableScene(ctx, Exam(ctx.profile), [ScorePanel, Drunk], Help("arcade"))


class ScorePanel(Panel[Exam]):
    def __init__(self, live: LiveTable[Exam]) -> None:
        super().__init__(live)
        self._shown = Run()
        self._mistake: Verdict | None = None
        self._pulse = Tween()

    def update(self, seconds: float) -> bool:
        marks, changed = self.sitting.marks, self._pulse.update(seconds)
        # A hand's points would give its result away.
        while marks and (marks[0].verdict or not self.live.in_round):
            self._show(marks.popleft())
            changed = True
        return changed

    def main_button(self) -> Button | None:
        exam = self.sitting
        off = "Adding up your score" * (exam.is_adding_up or bool(exam.marks))
        if exam.is_over and not self.live.in_round:
            return Button("result", "Your result", self._finish, off=off)
        return Button("deal", "Deal" if exam.dealt else "Start", self._deal, off=off)

    def banner(self) -> Banner | None:
        how = "Right decisions build a combo; a mistake breaks it"
        return None if self.sitting.dealt else Banner(f"{HANDS} hands. No advice.", theme.GOLD, how)

    def draw(self, canvas: Canvas) -> None:
        playback = self.live.playback
        bar.draw_figure(canvas, "left", "Exam stack", str(playback.bankroll.shown))
        bar.draw_figure(canvas, "right", "Hand", f"{self.sitting.dealt} of {HANDS}", theme.CREAM)
        if self._mistake:
            advice.draw_mistake(canvas, playback.layout.note, self._mistake)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        run = self._shown
        _, colour, heat = max(level for level in _HEAT if level[0] <= run.multiplier)
        swell = 4 * round(3 * math.sin(math.pi * self._pulse.progress))
        style = theme.HEADLINE.sized(theme.HEADLINE.size + swell).tinted(colour)
        times = Line(f"×{run.multiplier}", style, "center", neon=run.combo >= _HOT)
        combo = Stack([Line(heat, theme.HEADING.tinted(colour)), Line(f"Combo {run.combo}")])
        bonus = "Drunk: clicks score" if self.sitting.drunk else "Play drunk (K) by mouse for"
        bonus = device.fit(bonus)
        sheet = Sheet(
            [
                Line("SCORE", theme.CAPTION, "center"),
                Line(f"{run.score:,}", theme.HEADLINE, "center"),
                Across([Drawn(3 * WIDE, times.draw), combo]),
                Drawn(WIDE - 4, partial(_draw_meter, run.combo, colour)),
                Drawn(TIGHT),
                Line(f"{bonus} +{DRUNK_BONUS_PERCENT}%", theme.NOTE, "center"),
            ],
            edge=colour if run.combo >= _WARM else theme.EDGE,
            line=1.4 + run.multiplier / 4,
        )
        sheet.draw(canvas, sheet.hung(canvas, side))
        return True

    def _show(self, mark: Mark) -> None:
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
        self.ctx.scenes.swap(ResultsScene(self.ctx, self.sitting))


def _draw_meter(combo: int, colour: theme.Colour, canvas: Canvas, box: Box) -> None:
    for place, cell in enumerate(row(box, HOTTEST, 4)):
        canvas.fill(cell, colour if place < combo else theme.NAVY)
