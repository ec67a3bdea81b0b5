"""A machine's win: counted up on a rising scale, while the bulbs chase and the sparks fly."""

from functools import partial
from typing import NamedTuple

from game.ui.art.cabinet import CabinetLayout, draw_chase
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.motion import Timeline, Tween, update_all
from game.ui.scenes.poker.video.layout import MachineLayout
from game.ui.sounds import Sound

_TICK, _NOTES = 0.06, 12
_BEATS_A_SECOND, _AFTERGLOW = 9, 0.6


class _Size(NamedTuple):
    times_the_bet: int
    ticks: int
    bursts: int
    sound: Sound


_SIZES = (
    _Size(200, 48, 10, Sound.BIG_SCORE),
    _Size(25, 28, 5, Sound.BIG_SCORE),
    _Size(4, 14, 1, Sound.NATURAL),
    _Size(2, 8, 0, Sound.WIN),
    _Size(1, 3, 0, Sound.CHIP),  # only the bet comes back, which is nothing to cheer
)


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
        self._chase, self._effects = Tween(), Effects()

    def count(self, won: int, bet: int, parts: MachineLayout) -> None:
        self._won = won
        if not won:
            self._ctx.audio.play(Sound.LOSS)
            return
        size = next(size for size in _SIZES if won >= size.times_the_bet * bet)
        ticks = min(won, size.ticks)
        self._ctx.audio.play(size.sound)
        for tick in range(1, ticks + 1):
            note = (tick - 1) * min(ticks, _NOTES) // ticks
            self._timeline.add(partial(self._tick, won * tick // ticks, note), _TICK)
        if won > bet and not self._ctx.settings.reduced_motion:
            self._celebrate(size.bursts, ticks * _TICK, parts)

    def update(self, seconds: float) -> bool:
        return update_all(seconds, self._chase, self._effects)

    def draw(self, canvas: Canvas, frame: CabinetLayout) -> None:
        if self._chase.running:
            draw_chase(canvas, frame, int(self._chase.progress * self._beats))
        self._effects.draw(canvas)

    def _tick(self, counted: int, note: int) -> None:
        self.counted = counted
        self._ctx.audio.play_step(Sound.COUNT, note)

    def _celebrate(self, bursts: int, seconds: float, parts: MachineLayout) -> None:
        self._chase.start(seconds + _AFTERGLOW)
        self._beats = round((seconds + _AFTERGLOW) * _BEATS_A_SECOND)
        for burst in range(bursts):
            at, delay = parts.cards[(2 + 2 * burst) % 5].center, seconds * burst / bursts
            self._effects.burst(at, 50, parts.zoom, delay)
            if bursts > 1:
                self._effects.wave(at, 260 * parts.zoom, theme.GOLD, delay)
