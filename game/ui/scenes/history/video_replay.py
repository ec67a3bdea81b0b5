"""A video poker round from the history, played again."""

from functools import partial

from game.core import Shoe, Source
from game.core.poker.video import VideoPoker
from game.store.history import RoundRecord
from game.store.seats import held_in
from game.ui import chrome
from game.ui.context import Context
from game.ui.kit.button import Button
from game.ui.scenes.poker.machine import MachineScene


def _machine_for(record: RoundRecord) -> VideoPoker:
    machine = VideoPoker(Shoe.stacked(record.cards), record.bankroll_before)
    machine.pay_table, machine.bet = record.rules["paytable"], record.bet.hundredths // 100
    return machine


class VideoReplayScene(MachineScene):
    def __init__(self, ctx: Context, record: RoundRecord) -> None:
        rehearsal = _machine_for(record)  # a spoiled record fails here, and not in mid-replay
        rehearsal.deal()
        rehearsal.draw(held_in(record))
        super().__init__(ctx, None, _machine_for(record))
        self._record = record
        self.source = Source(record.source)
        self.deal()
        self.timeline.add(None, 0.8)
        for card in rehearsal.held:
            self.timeline.add(partial(self.toggle, card), 0.25)
        self.timeline.add(None, 0.7)
        self.timeline.add(self.draw_cards)

    def bar(self) -> list[Button]:
        (box,) = chrome.bar_slots(self.ctx.canvas, [240])
        return [Button("Watch again", box, self._again, "Space", gold=True)]

    def _again(self) -> None:
        self.ctx.scenes.replace(VideoReplayScene(self.ctx, self._record))
