"""A round from the history, played again on the real table."""

from collections import deque

from game.core import Shoe
from game.core.blackjack import Action, Rules, Table
from game.store.history import RoundRecord
from game.ui import chrome
from game.ui.context import Context
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import Tween
from game.ui.table import felt
from game.ui.table.scene import TableScene

_SOURCES = {"api": "Shuffled by the API", "local": "Local shuffle", "mixed": "Mixed: two shuffles"}
_THINKING = 0.9


def _table_for(record: RoundRecord) -> Table:
    return Table(Rules(**record.rules), Shoe.stacked(record.cards), record.bankroll_before)


class ReplayScene(TableScene):
    back_label = "Back"
    counts_cards = False

    def __init__(self, ctx: Context, record: RoundRecord) -> None:
        rehearsal = _table_for(record)  # a spoiled record fails here, and not in mid-replay
        rehearsal.deal(record.bet)
        for action in record.actions.split():
            rehearsal.act(action)
        super().__init__(ctx, _table_for(record), f"Replay: {record.rules['name']}")
        self._record = record
        self._to_come = deque(rehearsal.actions)
        self._thinking = Tween()
        self._thinking.start(_THINKING)
        self.rules_page = record.table
        self.deal(record.bet)

    def tick(self, seconds: float) -> bool:
        if self.busy or not self._to_come:
            return False
        self._thinking.update(seconds)
        if not self._thinking.running:
            self.act(self._to_come[0])
        return not self._thinking.running or self.busy

    def act(self, action: Action) -> None:
        self._to_come.popleft()
        self._thinking.start(_THINKING)
        super().act(action)

    def action_buttons(self) -> list[Button]:
        buttons = super().action_buttons()
        for button in buttons:
            button.gold = (
                bool(self.view.legal and self._to_come) and button.name == self._to_come[0]
            )
            button.off = "" if button.gold else "This is a replay: the moves are already made"
        return buttons

    def between_rounds(self) -> list[Button]:
        again, back = chrome.bar_slots(self.ctx.canvas, [240, 160])
        return [
            Button("Watch again", again, self._again, "Space", gold=True),
            Button("History", back, self.back, "Esc"),
        ]

    def source(self) -> str:
        return _SOURCES.get(self._record.source, "")

    def draw_side(self, canvas: Canvas) -> None:
        moves = self._record.actions.split()
        lines = [", ".join(moves[start : start + 4]) for start in range(0, len(moves), 4)]
        felt.draw_sign(
            canvas,
            self.playback.layout.side,
            f"Round {self._record.number:,}",
            lines[:8] or ["No decisions"],
        )

    def _again(self) -> None:
        self.ctx.scenes.replace(ReplayScene(self.ctx, self._record))
