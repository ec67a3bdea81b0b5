"""Rehearsal: a table that tells nothing, asks for the counts, and ends with a report."""

from collections.abc import Callable

from game.play.blackjack.bankroll_session import BankrollSession
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.table import felt
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel
from game.ui.table.report import ReportScene

_REHEARSAL = ["As in a casino: no totals,", "no advice, no cards-left figure."]
_KEEP_THE_COUNT, _NO_COUNT_TO_KEEP = "Keep the count: we will ask.", "A shuffler leaves no count."


class Rehearsal(Panel[BankrollSession]):
    def __init__(self, live: LiveTable[BankrollSession]) -> None:
        super().__init__(live)
        live.hides_numbers = self.ctx.settings.rehearsal

    def update(self, seconds: float) -> bool:
        is_on = self.ctx.settings.rehearsal
        if is_on == self.live.hides_numbers:
            return False
        self.live.hides_numbers = is_on
        if is_on:
            self.session.start_report()
        elif self.session.report.rounds:
            self.ctx.scenes.go(ReportScene(self.ctx, self.session, "Play on"))
        return True

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        if shown := self.live.hides_numbers and not self.session.drunk:
            count = _NO_COUNT_TO_KEEP if self.live.view.rules.continuous else _KEEP_THE_COUNT
            felt.draw_sign(canvas, side, "Rehearsal", [*_REHEARSAL, count])
        return shown


def after_any_report(
    live: LiveTable[BankrollSession], label: str, then: Callable[[], object]
) -> None:
    """Do what ends a rehearsal, once its report has been read."""
    if live.ctx.settings.rehearsal and live.session.report.rounds:
        live.ctx.scenes.go(ReportScene(live.ctx, live.session, label, then))
    else:
        then()
