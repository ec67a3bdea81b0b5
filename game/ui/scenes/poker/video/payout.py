"""A machine's win: counted up on a rising scale, while the bulbs chase and the chips spill."""

from functools import partial

from game.ui import wins
from game.ui.art.cabinet import CabinetLayout, draw_chase
from game.ui.context import Context
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import Timeline, Tween, update_all
from game.ui.scenes.poker.video.layout import MachineLayout
from game.ui.sounds import Sound

_TICK, _NOTES = 0.06, 12
_BEATS_A_SECOND, _AFTERGLOW = 9, 0.6


_TIMES_THE_BET = 4, 25, 200
"""That makes a good win, a big one and a huge one."""


class Payout:
    """The count is on the machine's timeline, so a press finishes it like any animation."""

    def __init__(self, ctx: Context, timeline: Timeline) -> None:
        self._ctx, self._timeline = ctx, timeline
        self.clear()

    @property
    def uncounted(self) -> int:
        return self._won - self.counted

    def clear(self) -> None:
        self._won = self.counted = self._beats = 0
        self._chase, self.celebration = Tween(), wins.Celebration(self._ctx)

    def count(self, won: int, bet: int, parts: MachineLayout) -> None:
        self._won = won
        if not won:
            self._ctx.audio.play(Sound.LOSS)
            return
        size = wins.size_of(won / bet, _TIMES_THE_BET)
        ticks = min(won, round(size.seconds / _TICK) if won > bet else 3)
        for tick in range(1, ticks + 1):
            note = (tick - 1) * min(ticks, _NOTES) // ticks
            self._timeline.add(partial(self._tick, won * tick // ticks, note), _TICK)
        if won <= bet:  # only the bet comes back, which is nothing to cheer
            self._ctx.audio.play(Sound.CHIP)
            return
        tray = parts.frame.floor.bottomleft
        self.celebration.start(size, parts.pays.midtop, tray, parts.pays)
        if self._ctx.settings.may_shake:
            self._chase.start(size.seconds + _AFTERGLOW)
            self._beats = round((size.seconds + _AFTERGLOW) * _BEATS_A_SECOND)

    def update(self, seconds: float) -> bool:
        return update_all(seconds, self._chase, self.celebration)

    def draw(self, canvas: Canvas, frame: CabinetLayout) -> None:
        if self._chase.running:
            draw_chase(canvas, frame, int(self._chase.progress * self._beats))

    def _tick(self, counted: int, note: int) -> None:
        self.counted = counted
        self._ctx.audio.play_step(Sound.COUNT, note)
