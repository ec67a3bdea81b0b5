"""Shows the final shoe."""

from collections.abc import Callable
from functools import partial

from game.core import Chips
from game.play.counting.report import Report
from game.play.course.course import Course, StepOutcome
from game.play.course.final_shoe import FinalShoe
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.scene import Help
from game.ui.sounds import Sound
from game.ui.table import bar, felt
from game.ui.table.betting import Rack
from game.ui.table.count_question import after_any_questions
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel
from game.ui.table.scene import TableScene

Then = Callable[[StepOutcome, Report], None]


def open_final_shoe(ctx: Context, course: Course, then: Then) -> Screen:
    panel = partial(FinalPanel, course=course, then=then)
    return TableScene(ctx, FinalShoe(course), [panel], Help("course"), "Back")


class FinalPanel(Panel[FinalShoe]):
    def __init__(self, live: LiveTable[FinalShoe], course: Course, then: Then) -> None:
        super().__init__(live)
        self._then = then
        self._rack = Rack(self.session.bet, self._lay_bet, self.session.why_not_bet)
        self._facts = [
            f"Count by {course.system.name}: we will ask.",
            f"Bet by your ramp, from {course.first_bet:,}.",
            "The chips are not your own.",
        ]
        self._sits_out = not min(bet for _, bet in course.ramp.steps) and live.view.rules.others
        live.hides_numbers = True
        self._lay_bet(self.session.bet)

    def update(self, seconds: float) -> bool:
        if self.live.view.legal:
            self.session.advice()  # never shown, but the verdict then comes at once
        return False

    def main_button(self) -> Button | None:
        shoe = self.session
        if self.live.in_round:
            return None
        if shoe.is_over:
            disabled_reason = "Marking your last hand" if shoe.coach.unjudged else ""
            return Button("report", "Your report", self._finish, disabled_reason=disabled_reason)
        if shoe.must_shuffle:
            return Button("shuffle", "Shuffle", self._shuffle)
        deal = partial(after_any_questions, self.ctx, shoe, self.live.deal)
        return Button("deal", f"Deal {shoe.bet}", deal, disabled_reason=shoe.why_not_deal)

    def links(self) -> list[Button]:
        sit_out = partial(self.live.once_a_shoe_is_ready, self.session.watch)
        watch = small_button(
            "watch",
            "Watch",
            partial(after_any_questions, self.ctx, self.session, sit_out),
            "V",
            weighty=True,
        )
        watch.disabled_reason = "Not now" if self.live.in_round or self.session.must_shuffle else ""
        return [watch] if self._sits_out else []

    def between_rounds(self, room: Box) -> list[Button]:
        return [] if self.session.must_shuffle else self._rack.buttons(room)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        felt.draw_sign(canvas, side, f"{self.live.view.rules.name} rules", self._facts)
        return True

    def draw(self, canvas: Canvas) -> None:
        bar.draw_figure(canvas, "left", "Practice chips", str(self.live.playback.bankroll.shown))
        bar.draw_figure(canvas, "right", "Your bet", str(self.session.bet), theme.CREAM)

    def _lay_bet(self, bet: Chips) -> None:
        self.ctx.audio.play(Sound.CHIP)
        self.session.bet = bet
        self.session.clear()
        self.live.playback.next_bet = self._rack.pile
        self.live.playback.glide_to(self.session.table.view)

    def _shuffle(self) -> None:
        self.live.once_a_shoe_is_ready(self.session.shuffle)

    def _finish(self) -> None:
        self._then(self.session.finish(), self.session.report)
