"""A round from the history, played again on the real table."""

from functools import partial

from game.play.replay import Replay, can_replay
from game.store.history import RoundRecord
from game.ui import chrome, places
from game.ui.context import Context
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.layout import Box
from game.ui.kit.motion import Tween
from game.ui.kit.scene import AnyScene, Help
from game.ui.table import felt
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel
from game.ui.table.scene import TableScene

_SOURCES = {"api": "Shuffled by the API", "local": "Local shuffle", "mixed": "Mixed: two shuffles"}
_THINKING = 0.9


def open_replay(ctx: Context, record: RoundRecord) -> AnyScene:
    if not can_replay(record):
        return DialogScene(ctx, "No replay", "The record of this round is damaged.")
    help = Help(record.table, about=record.table_rules)
    return TableScene(ctx, Replay(record), [ReplayPanel], help, back_label="Back")


class ReplayPanel(Panel[Replay]):
    def __init__(self, live: LiveTable[Replay]) -> None:
        super().__init__(live)
        self._thinking = Tween()
        live.deal()

    def update(self, seconds: float) -> bool:
        move = self.sitting.next_move
        if self.live.busy or not move:
            self._thinking.start(_THINKING)
            return False
        self._thinking.update(seconds)
        if is_time := not self._thinking.running:
            self._thinking.start(_THINKING)
            self.live.act(move)
        return is_time

    def main_button(self) -> Button | None:
        again = partial(self.ctx.scenes.swap, places.RoundReplay(self.sitting.record))
        return Button("again", "Watch again", again)

    def dress(self, buttons: list[Button]) -> None:
        for button in buttons:
            button.gold |= button.id == self.sitting.next_move

    def provenance(self) -> chrome.Provenance:
        source = self.sitting.record.source
        return chrome.Provenance(_SOURCES.get(source, "Set cards"), is_api=source == "api")

    def draw(self, canvas: Canvas) -> None:
        if self.live.view.rules.stakes:
            chrome.draw_figure(canvas, "left", "Chips", str(self.live.playback.bankroll.shown))

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        record = self.sitting.record
        moves = ", ".join(record.moves).capitalize() or "No decisions"
        felt.draw_speech(canvas, side, f"Round {record.number:,}", moves)
        return True
