"""The lesson's words and prompts, beside the real table."""

from functools import partial

from game.play.lesson import NOT_YET, Lesson
from game.play.lesson_script import FINISH, STEPS
from game.ui import chrome, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, row
from game.ui.sounds import Sound
from game.ui.table import felt
from game.ui.table.betting import Rack
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel
from game.ui.table.scene import TableScene


def open_lesson(ctx: Context) -> Screen:
    return TableScene(ctx, Lesson(ctx.profile), [LessonPanel], back_label="Back")


class LessonPanel(Panel[Lesson]):
    def __init__(self, live: LiveTable[Lesson]) -> None:
        super().__init__(live)
        self._rack = Rack(self.sitting.bet, self._add_chip, lambda bet: "")
        live.playback.next_bet = self._rack.pile

    def main_button(self) -> Button | None:
        return self._way_to("classic") if self._is_over else None

    def between_rounds(self, room: Box) -> list[Button]:
        if not self._is_over:
            return self._rack.buttons(room)
        casino = self._way_to("casino")
        casino.key, casino.box = "3", row(room, [3, 1])[1]
        return [casino]

    def dress(self, buttons: list[Button]) -> None:
        if self._is_over or self.sitting.is_asking:
            return
        for button in buttons:
            if button.id == self.sitting.step.press and not self.live.busy:
                button.gold, button.badge = True, "NEXT"
            elif not button.leads_away:
                button.gold, button.off = False, NOT_YET

    def provenance(self) -> chrome.Provenance:
        return chrome.Provenance("Cards set for the lesson")

    def draw(self, canvas: Canvas) -> None:
        step = f"{self.sitting.steps_taken + 1} of {len(STEPS)}"
        chrome.draw_figure(canvas, "left", "Practice chips", str(self.live.playback.bankroll.shown))
        chrome.draw_figure(canvas, "right", "Step", step, theme.CREAM)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        # The next step's words would give away cards that are still in the air.
        said = ("Watch", "") if self.live.busy else (self.sitting.step.title, self.sitting.words)
        felt.draw_speech(canvas, side, *said, theme.LEAD)
        return True

    @property
    def _is_over(self) -> bool:
        return self.sitting.step.press == FINISH and not self.live.in_round

    def _way_to(self, key: str) -> Button:
        leave_practice_too = partial(self.ctx.scenes.swap, places.Table(key), scenes=2)
        return Button(key, f"Play {key}", leave_practice_too, weighty=True)

    def _add_chip(self, bet: object) -> None:
        self.sitting.add_chip()
        self.ctx.audio.play(Sound.CHIP)
        self.live.playback.next_bet = self._rack.pile
        self.live.playback.arrange()
