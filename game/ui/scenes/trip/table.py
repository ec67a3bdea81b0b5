"""Shows the trip's table, where each step of the ramp has a key."""

from collections.abc import Callable
from functools import partial

from game.core import Chips
from game.play.trip.plan import is_counted
from game.play.trip.table import TripTable
from game.store.training import Plan
from game.ui import figures
from game.ui.art.chips import make_change
from game.ui.context import Context, Screen
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TIGHT, Box, row
from game.ui.kit.scene import Help
from game.ui.table import advice, bar, felt
from game.ui.table.live import LiveTable
from game.ui.table.report import ReportScene
from game.ui.table.scene import TableScene
from game.ui.table.unaided import UnaidedPanel

_WIDEST_STEP = 110
_KEYS = "1234567890"


def open_table(ctx: Context, plan: Plan, rounds: int = 0) -> Screen:
    """A workout ends after so many `rounds`."""
    panel = partial(TripPanel, rounds=rounds)
    return TripTableScene(ctx, TripTable(ctx.profile, plan), [panel], Help("trip"), "Back")


class TripTableScene(TableScene[TripTable]):
    def back(self) -> None:
        if self.session.rounds:
            _report(self.ctx, self.session, "Leave", super().back)
        else:
            super().back()


class TripPanel(UnaidedPanel[TripTable]):
    def __init__(self, live: LiveTable[TripTable], rounds: int) -> None:
        super().__init__(live)
        self._rounds, (system, *_), rules = rounds, self.session.method, self.session.plan.rules
        live.hides_numbers = is_counted(self.session.plan)
        self._facts = ["Play by the chart."]
        if live.hides_numbers:
            start = figures.count(system.start(rules.decks))
            self._facts = [f"Count by {system.name}, from {start}.", "Bet by your ramp."]
        self._lay_bet(self.session.bet)

    def main_button(self) -> Button | None:
        table = self.session
        if self.live.in_round:
            return None
        if self._is_over:
            label = "Out of chips" if table.is_out_of_chips else "Finish"
            return Button("finish", label, self._finish)
        return self.shuffle_or_deal()

    def between_rounds(self, room: Box) -> list[Button]:
        table, bets = self.session, self.session.method.bets(self.session.plan.rules)
        if table.must_shuffle or self._is_over or len(bets) == 1:
            return []
        width = min(room.width, _WIDEST_STEP * len(bets))
        boxes = row(room.move_to(width=width, right=room.right), len(bets), TIGHT)
        return [
            Button(
                f"bet {bet}",
                f"{bet:,}" if bet else "Watch",
                partial(self._lay_bet, Chips(bet)) if bet else self.watch,
                _KEYS[place] if place < len(_KEYS) else None,
                box,
                disabled_reason=table.why_not_bet(Chips(bet)),
                weighty=True,
            )
            for place, (bet, box) in enumerate(zip(bets, boxes, strict=True))
        ]

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        so_far = [f"Round {max(1, self.session.rounds)} of {self._rounds}."] if self._rounds else []
        felt.draw_sign(canvas, side, "No advice here", [*self._facts, *so_far])
        return True

    def draw(self, canvas: Canvas) -> None:
        bar.draw_figure(canvas, "left", "Trip's chips", str(self.live.playback.bankroll.shown))
        if self.session.mistake and self.live.view.net is not None and not self.live.hides_numbers:
            advice.draw_mistake(canvas, self.live.playback.layout.note, self.session.mistake, None)

    @property
    def _is_over(self) -> bool:
        table = self.session
        return table.is_out_of_chips or 0 < self._rounds <= table.rounds

    def _lay_bet(self, bet: Chips) -> None:
        self.lay_bet(bet, make_change(bet))

    def _finish(self) -> None:
        if self._rounds:
            self.ctx.profile.training.worked_out()
        _report(self.ctx, self.session, "Done", self.ctx.scenes.back)


def _report(ctx: Context, table: TripTable, label: str, then: Callable[[], object]) -> None:
    ctx.scenes.go(ReportScene(ctx, table, label, then, is_flat=not is_counted(table.plan)))
