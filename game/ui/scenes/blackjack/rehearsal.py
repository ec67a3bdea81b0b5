"""Rehearsal: a table that tells nothing, asks for the counts, and ends with a report."""

from collections.abc import Callable

from game.play.own_seat import OwnSeat
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, Sheet
from game.ui.kit.button import TALL, Button, line_up
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, WIDE, Box, at_most
from game.ui.kit.scene import Help
from game.ui.table import felt, report
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel

_REHEARSAL = ["As in a casino: no totals,", "no advice, no cards-left figure."]
_KEEP_THE_COUNT, _NO_COUNT_TO_KEEP = "Keep the count: we will ask.", "A shuffler leaves no count."


class Rehearsal(Panel[OwnSeat]):
    def __init__(self, live: LiveTable[OwnSeat]) -> None:
        super().__init__(live)
        live.hides_numbers = self.ctx.settings.rehearsal

    def update(self, seconds: float) -> bool:
        is_on = self.ctx.settings.rehearsal
        if is_on == self.live.hides_numbers:
            return False
        self.live.hides_numbers = is_on
        if is_on:
            self.sitting.start_report()
        elif self.sitting.report.rounds:
            self.ctx.scenes.go(ReportScene(self.ctx, self.sitting, "Play on"))
        return True

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        if shown := self.live.hides_numbers and not self.sitting.drunk:
            count = _NO_COUNT_TO_KEEP if self.live.view.rules.continuous else _KEEP_THE_COUNT
            felt.draw_sign(canvas, side, "Rehearsal", [*_REHEARSAL, count])
        return shown


def after_any_report(live: LiveTable[OwnSeat], label: str, then: Callable[[], object]) -> None:
    """Do what ends a rehearsal, once its report has been read."""
    if live.ctx.settings.rehearsal and live.sitting.report.rounds:
        live.ctx.scenes.go(ReportScene(live.ctx, live.sitting, label, then))
    else:
        then()


class ReportScene(Screen):
    is_overlay = True
    help = Help("rehearsal")

    def __init__(
        self, ctx: Context, sitting: OwnSeat, label: str, then: Callable[[], object] | None = None
    ) -> None:
        super().__init__(ctx)
        self._sitting, self._label, self._then = sitting, label, then

    def back(self) -> None:
        self._sitting.start_report()
        super().back()
        if self._then:
            self._then()

    def buttons(self) -> list[Button]:
        canvas = self.ctx.canvas
        go_on = Button("go-on", self._label, self.back, Intent.MAIN, gold=True, weighty=True)
        return line_up(canvas, [go_on], self._sheet().boxes(canvas, self._box())[-1].center)

    def draw(self, canvas: Canvas) -> None:
        self._sheet().draw(canvas, self._box())

    def _sheet(self) -> Sheet:
        # Read at each frame, as the verdict on the last move may still be on its way.
        so_far = self._sitting.report
        sums = Drawn(report.height_of(so_far), lambda c, box: report.draw_report(c, box, so_far))
        blocks = Line("Your rehearsal", theme.FIGURE, "center"), sums, Drawn(TALL)
        return Sheet(blocks, theme.PANEL, theme.GOLD, 2, (3 * WIDE, WIDE + GAP), GAP)

    def _box(self) -> Box:
        return self._sheet().centred(self.ctx.canvas, at_most(self.ctx.canvas.box, 760, 700))
