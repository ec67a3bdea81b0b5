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
from game.ui.table import bar, felt
from game.ui.table.betting import Rack
from game.ui.table.live import LiveTable
from game.ui.table.scene import TableScene
from game.ui.table.unaided import UnaidedPanel

Then = Callable[[StepOutcome, Report], None]


def open_final_shoe(ctx: Context, course: Course, then: Then) -> Screen:
    panel = partial(FinalPanel, course=course, then=then)
    return TableScene(ctx, FinalShoe(course), [panel], Help("course"), "Back")


class FinalPanel(UnaidedPanel[FinalShoe]):
    def __init__(self, live: LiveTable[FinalShoe], course: Course, then: Then) -> None:
        super().__init__(live)
        self._then = then
        self._rack = Rack(self.session.bet, self._lay_bet, self.session.why_not_bet)
        self._facts = [
            f"Count by {course.system.name}: we will ask.",
            f"Bet by your ramp, from {self.session.bet}.",
            "The chips are not your own.",
        ]
        self._sits_out = not min(bet for _, bet in course.ramp.steps) and live.view.rules.others
        live.hides_numbers = True
        self._lay_bet(self.session.bet)

    def main_button(self) -> Button | None:
        shoe = self.session
        if self.live.in_round:
            return None
        if shoe.is_over:
            disabled_reason = "Marking your last hand" if shoe.coach.unjudged else ""
            return Button("report", "Your report", self._finish, disabled_reason=disabled_reason)
        return self.shuffle_or_deal()

    def links(self) -> list[Button]:
        watch = small_button("watch", "Watch", self.watch, "V", weighty=True)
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
        self.lay_bet(bet, self._rack.pile)

    def _finish(self) -> None:
        self._then(self.session.finish(), self.session.report)
