"""A video poker round from the history, played again."""

from functools import partial

from game.core import Source
from game.play.video import VideoReplay, can_replay
from game.store.history import RoundRecord
from game.ui import chrome, places
from game.ui.context import Context, Screen
from game.ui.kit.button import Button
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Intent
from game.ui.scenes.poker.machine import MachineTab
from game.ui.scenes.poker.scene import PokerScene


def open_replay(ctx: Context, record: RoundRecord) -> Screen | DialogScene:
    if not can_replay(ctx.profile, record):
        return DialogScene(ctx, "No replay", "The record of this round is damaged.")
    return PokerScene(ctx, ReplayTab(ctx, VideoReplay(ctx.profile, record)), back_label="Back")


class ReplayTab(MachineTab[VideoReplay]):
    def __init__(self, ctx: Context, sitting: VideoReplay) -> None:
        super().__init__(ctx, sitting)
        self.show(sitting.deal())
        self.timeline.add(None, 0.8)
        for card in sitting.record.held:
            self.timeline.add(partial(self.toggle, card), 0.25)
        self.timeline.add(None, 0.7)
        self.timeline.add(self.draw_replacements)

    @property
    def source(self) -> Source | None:
        return self.sitting.source

    def buttons(self) -> list[Button]:
        again = partial(self.ctx.scenes.swap, places.VideoReplay(self.sitting.record))
        button = Button("again", "Watch again", again, Intent.MAIN, gold=True, weighty=True)
        return chrome.bottom_bar(self.ctx.canvas, [button])
