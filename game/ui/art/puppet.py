"""The one rig that moves every character. Its layers are drawn once, and then only shifted."""

import math
from enum import StrEnum, auto

from pygame import Vector2

from game.ui.art import cast
from game.ui.art.cast import SIDE, Arm
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Point
from game.ui.kit.motion import Shake, Tween, ease_out, update_all


class Mood(StrEnum):
    IDLE = auto()
    PLEASED = auto()
    WORRIED = auto()
    BEATEN = auto()


_ARMS = {
    Mood.IDLE: Arm(99, 97, 65),
    Mood.PLEASED: Arm(99, 68, -75, "fist"),
    Mood.WORRIED: Arm(88, 72, -112),
    Mood.BEATEN: Arm(108, 99, 15),
}
_SLUMP = {Mood.PLEASED: -1.5, Mood.WORRIED: 2, Mood.BEATEN: 7}
_DEALING, _POINTING = Arm(92, 108, 110), Arm(100, 101, 0, "pointing")
_STEPS = 4
"""An arm moves in so many pictures, so that they come from the cache."""
_BREATH, _BLINK, _BLINK_EVERY = 3.6, 0.18, 4.3
SYLLABLE = 0.11
_GAZE = Vector2(1.3, 0.9)


class _Limb:
    def __init__(self) -> None:
        self._from = self._to = _ARMS[Mood.IDLE]
        self.swing = Tween()

    def go_to(self, pose: Arm) -> None:
        if pose != self._to:
            self._from, self._to = self._to, pose
            self.swing.start(0.16)

    @property
    def pose(self) -> Arm:
        along = ease_out(math.ceil(self.swing.progress * _STEPS) / _STEPS)
        x, y, angle = (
            a + (b - a) * along for a, b in zip(self._from[:3], self._to[:3], strict=True)
        )
        return Arm(round(x), round(y), round(angle), self._to.hand)


class Puppet:
    """A scene sets its `box`, its `mood` and what it looks and points at; the rest follows."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.box = Box(0, 0, SIDE, SIDE)
        self.mood = Mood.IDLE
        self.looks_at: Point | None = None
        self.points_at: Point | None = None
        self._left, self._right = _Limb(), _Limb()
        self._dealing, self._talking, self._recoil = Tween(), Tween(), Shake()
        self._blink, self._syllables = Tween(), 0
        self._clock = 1.0

    def deal(self) -> None:
        self._dealing.start(0.2)

    def talk(self, syllables: int) -> None:
        self._syllables = syllables
        self._talking.start(syllables * SYLLABLE)

    def knock_back(self, size: float) -> None:
        self._recoil.start(size, 0.6)

    def update(self, seconds: float) -> bool:
        moved = update_all(seconds, self._dealing, self._talking, self._recoil, self._blink)
        left = right = _ARMS[self.mood]
        if self.points_at:
            way = Vector2(self.points_at) - self.box.center
            side = -1 if way.x < 0 else 1
            aim = Vector2(abs(way.x), way.y) * SIDE / self.box.w + (SIDE / 2,) * 2 - _POINTING[:2]
            pointing = _POINTING._replace(angle=5 * round(aim.angle / 5))
            left, right = (pointing, right) if side < 0 else (left, pointing)
        self._left.go_to(left)
        self._right.go_to(_DEALING if self._dealing.running else right)
        return update_all(seconds, self._left.swing, self._right.swing) or moved

    def idle(self, seconds: float) -> bool:
        """Breathe and blink. Returns whether that shows, which is a few times a second."""
        breath, blinks = self._breath, self._clock // _BLINK_EVERY
        self._clock += seconds
        if self._clock // _BLINK_EVERY > blinks:
            self._blink.start(_BLINK)
        return breath != self._breath

    @property
    def _breath(self) -> float:
        return round(2 * math.sin(self._clock / _BREATH * math.tau)) / 3

    def draw_body(self, canvas: Canvas, table_edge: float) -> None:
        """All that is behind the table."""
        recoil, slump = self._recoil.offset, _SLUMP.get(self.mood, 0)
        is_open = self._talking.running and self._talking.progress * self._syllables % 1 < 0.6
        is_shut = self._blink.running and self.mood is not Mood.BEATEN
        face = cast.face_layers(self.id, self.mood, "shut" * is_shut, "talking" * is_open)
        head = Vector2(recoil, slump + self._breath + abs(recoil) / 3) + self._gaze * 0.6
        with canvas.clipped(canvas.rect(Box(0, 0, canvas.box.width, table_edge))):
            self._blit(canvas, "body", Vector2(recoil / 3, 0.7 + self._breath / 2))
            for name in face:
                self._blit(canvas, name, head + self._gaze * name.startswith("pupils"))
        if self.mood is Mood.WORRIED:
            self._draw_sweat(canvas)

    def draw_arms(self, canvas: Canvas) -> None:
        """They lie on the table."""
        corner, pixels = Vector2(canvas.rect(self.box).topleft), canvas.pixels(self.box.width)
        for limb in (self._left, self._right):
            picture, at = cast.arm(self.id, limb.pose, limb is self._left, pixels)
            canvas.surface.blit(picture, corner + at)

    @property
    def _gaze(self) -> Vector2:
        way = Vector2(self.looks_at or self.box.center) - self.box.center
        return (way / max(way.length(), self.box.width)).elementwise() * _GAZE

    def _blit(self, canvas: Canvas, name: str, shift: Vector2) -> None:
        pixels = canvas.pixels(self.box.width)
        picture, at = cast.layer(self.id, name, pixels)
        canvas.surface.blit(picture, canvas.rect(self.box).topleft + at + shift * pixels / SIDE)

    def _draw_sweat(self, canvas: Canvas) -> None:
        unit = self.box.width / SIDE
        for x, y, radius in ((20, 30, 2.4), (16, 38, 1.7), (81, 26, 2)):
            at = self.box.left + x * unit, self.box.top + (y - 3 * self._breath) * unit
            canvas.dot(at, radius * unit, theme.SKY, theme.INK)
