"""A run's best hand, played again."""

from collections.abc import Sequence

from game.core.tower.engine.turn import Event
from game.core.tower.state import View
from game.ui import chrome
from game.ui.context import Context
from game.ui.kit.button import Button, space_button
from game.ui.kit.layout import GAP
from game.ui.scenes.tower.looks import explained
from game.ui.scenes.tower.table.screen import TableScreen

_THINKING = 1.0


class BestHandScene(TableScreen):
    def __init__(self, ctx: Context, before: View, played: Sequence[Sequence[Event]]) -> None:
        super().__init__(ctx, before)
        self._before, self._played = before, played
        for events in played:
            self.playback.timeline.add(None, _THINKING)
            self.playback.play(events)

    def buttons(self) -> list[Button]:
        again = space_button("again", "Watch again", self._again)
        again.look, again.box = (
            explained,
            self.playback.layout.buttons.inflate(0, -58).move(0, 2 * GAP),
        )
        return [*([] if self.busy else [again]), *chrome.top_bar(self, "Back")]

    def _again(self) -> None:
        self.ctx.scenes.swap(BestHandScene(self.ctx, self._before, self._played))
