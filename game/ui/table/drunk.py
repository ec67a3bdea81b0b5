"""Drunk mode: the buttons dart about and the table sways. The cards stay sober."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from pygame import Vector2

from game.core.blackjack import TableView
from game.ui.kit import theme
from game.ui.kit.button import Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import sway
from game.ui.kit.layout import Box, centred, grid
from game.ui.kit.motion import ease_out
from game.ui.sounds import Sound
from game.ui.table import bar, felt
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel

_SIZE = (150, 56)
_SLURRED = {
    "hit": "Hit meee",
    "stand": "Shtand",
    "double": "Dubbble",
    "split": "Shplit",
    "surrender": "I give up",
    "insure": "Inshure",
    "decline": "Nooope",
    "deal": "One more",
}
_REMARKS = {
    None: (
        "Both of me are ready when you are.",
        "Please stop calling the queen of hearts your wife.",
        "That is a chip. The biscuits are at the bar.",
        "The table is not moving. We have had it checked.",
        "No, I cannot be your best friend. I am working.",
        "You have been waving at the coat stand for a while.",
    ),
    1: (
        "You won. No, the other hand. Yes, that one is yours too.",
        "A win! Kindly climb down from the table.",
        "Years of training, and I lose to this.",
        "You may not tip me in olives.",
    ),
    0: (
        "A tie. No, you cannot have mine.",
        "Nobody won. You can stop the speech.",
    ),
    -1: (
        "No, the cards were not like that when you got here.",
        "Seeing double does not count as splitting.",
        "It is not best of nineteen.",
        "I have called you a taxi. It also wants its chips back.",
    ),
}


@dataclass
class _Dart:
    start: Vector2
    goal: Vector2
    dash: float
    rest: float
    age: float = 0

    @property
    def box(self) -> Box:
        at = self.start.lerp(self.goal, ease_out(min(1.0, self.age / self.dash)))
        return centred(at.x, at.y, *_SIZE)


class Drunk(Panel[Any]):
    """Buttons dash between the cells of a grid and never share one, so none rests on another."""

    def __init__(self, live: LiveTable[Any]) -> None:
        super().__init__(live)
        self._random = Random()
        self._darts: dict[str, _Dart] = {}
        self._window = self.ctx.canvas.box
        self._clock = 0.0
        self._next_hiccup = 2.5
        self._remark = ("", "")

    def switches(self) -> list[Button]:
        is_on = self.session.drunk
        flip = partial(setattr, self.session, "drunk", not is_on)
        return [small_button("drunk", "Drunk", flip, "K", primary=is_on)]

    def dress(self, buttons: list[Button]) -> None:
        """Put them where they have got to. They move only in `update`."""
        if self._window != self.ctx.canvas.box or not self.session.drunk:
            self._window, self._darts = self.ctx.canvas.box, {}
        if not self.session.drunk:
            return
        loose = {b.id: b for b in buttons if b.id in _SLURRED}
        self._darts = {name: dart for name, dart in self._darts.items() if name in loose}
        for name, button in loose.items():
            if name not in self._darts:
                self._darts[name] = self._dash_from(Vector2(button.box.center))
            button.label, button.box = _SLURRED[name], self._darts[name].box
        buttons.sort(key=lambda button: button.id in loose)  # so that they pass in front

    def update(self, seconds: float) -> bool:
        if not self.session.drunk:
            return False
        self._clock += seconds
        for name, dart in self._darts.items():
            dart.age += seconds
            if dart.age > dart.dash + dart.rest:
                self._darts[name] = self._dash_from(dart.goal)
        if self._clock > self._next_hiccup:
            self._next_hiccup = self._clock + self._random.uniform(4, 9)
            self.ctx.audio.play(Sound.HICCUP)
            at = self._random.uniform(120, self._window.right - 120), self._window.bottom - 120
            self.live.playback.effects.pop("Hic!", at, theme.LABEL.tinted(theme.ROSE))
        return True

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        if is_drunk := bool(self.session.drunk):
            felt.draw_speech(canvas, side, "The dealer says", self._remark_on(self.live.view))
        return is_drunk

    def _remark_on(self, view: TableView) -> str:
        """The dealer says something new whenever a round begins or ends."""
        mood = None if view.net is None else view.result
        if self._remark[0] != str(mood):
            self._remark = str(mood), self._random.choice(_REMARKS[mood])
        return self._remark[1]

    def draw_over(self, canvas: Canvas) -> None:
        if self.session.drunk and not self.ctx.settings.reduced_motion:
            between_the_bars = bar.above(canvas.box)
            sway(canvas, between_the_bars, self._clock)

    def _dash_from(self, start: Vector2) -> _Dart:
        room = bar.above(self._window).inflate(-16, -20)
        cells = grid(
            room, int(room.width // (_SIZE[0] + 4)), int(room.height // (_SIZE[1] + 12)), 0
        )
        taken = [dart.goal for dart in self._darts.values()]
        free = [cell for cell in cells if Vector2(cell.center) not in taken]
        occupied = self.live.playback.occupied()
        clear = [cell for cell in free if cell.collidelist(occupied) < 0]
        goal = Vector2(self._random.choice(clear or free).center)
        if self.ctx.settings.reduced_motion:
            return _Dart(start, goal, dash=1 + start.distance_to(goal) / 40, rest=3)
        return _Dart(start, goal, dash=0.28, rest=self._random.uniform(0.5, 1.0))
