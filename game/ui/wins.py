"""Wins in four sizes, staged alike in the Tower, at blackjack and at video poker."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.art import chips
from game.ui.art.stage import across_the_felt
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.layout import Box, Point
from game.ui.kit.motion import Shake, Tween, ease_out, update_all
from game.ui.kit.theme import Colour
from game.ui.sounds import Sound


class WinSize(NamedTuple):
    seconds: float
    sound: Sound
    figure: float
    """The size of its number's type."""
    chips: int
    rays: int = 0
    fireworks: int = 0
    shake: float = 0


SMALL = WinSize(0.7, Sound.WIN, 44, chips=3)
GOOD = WinSize(1.1, Sound.NATURAL, 58, chips=10, fireworks=1)
BIG = WinSize(1.7, Sound.BIG_SCORE, 72, chips=22, rays=9, fireworks=3, shake=5)
HUGE = WinSize(2.7, Sound.JACKPOT, 88, chips=48, rays=14, fireworks=8, shake=11)
SIZES = SMALL, GOOD, BIG, HUGE

_FLIGHT, _CHIP = 0.5, 40


def size_of(amount: float, steps: Sequence[float]) -> WinSize:
    """`steps` are the least that makes a good win, a big one and a huge one."""
    return SIZES[sum(amount >= step for step in steps)]


class _Chip(NamedTuple):
    value: int
    leaves_at: float
    swerve: Vector2


class Celebration:
    """All of it is drawn beneath the cards and the words, so it hides nothing that matters."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._random = ctx, Random(17)
        self.size = SMALL
        self.shake = Shake()
        self._clock, self._sparks = Tween(), Effects()
        self._chips: list[_Chip] = []
        self._source = self._goal = Vector2()

    def start(self, size: WinSize, source: Point, goal: Point, sky: Box) -> None:
        """Chips spill from `source` to `goal`, and fireworks go off in the `sky`."""
        settings, uniform = self._ctx.settings, self._random.uniform
        self.size, self._source, self._goal = size, Vector2(source), Vector2(goal)
        self._ctx.audio.play(size.sound)
        if settings.reduced_motion:
            return
        self._clock.start(size.seconds)
        spread = 50 + 5 * size.chips
        self._chips = [
            _Chip(
                self._random.choice(chips.DENOMINATIONS[: SIZES.index(size) + 1][-3:]),
                uniform(0, size.seconds - _FLIGHT),
                Vector2(uniform(-spread, spread), uniform(-spread, 0) / 2),
            )
            for _ in range(size.chips)
        ]
        if settings.shake:
            self.shake.start(size.shake)
            for number in range(size.fireworks):
                at = uniform(sky.left, sky.right), uniform(sky.top, sky.bottom)
                delay = (size.seconds - 0.9) * number / size.fireworks
                self._sparks.burst(at, 26, 0.6, delay)

    def update(self, seconds: float) -> bool:
        return update_all(seconds, self._clock, self._sparks, self.shake)

    def draw_rays(self, canvas: Canvas, edge: float, hub_y: float, cloth: Colour) -> None:
        """On the felt, they open, wheel round and close. Solid, as blending would cost a frame."""
        if not (self._clock.running and self._ctx.settings.shake):
            return
        progress, rays = self._clock.progress, self.size.rays
        opened = ease_out(min(1, 6 * progress, 5 * (1 - progress)))
        colour = pygame.Color(cloth) + pygame.Color(cloth).lerp(theme.GOLD, 0.1).lerp("black", 0.6)
        for ray in range(rays):
            angle, half = 360 * ray / rays + 24 * progress * self.size.seconds, 80 / rays * opened
            ways = (Vector2(1, 0).rotate(angle + side * half) for side in (-1, 0, 1))
            ends = (across_the_felt(canvas.box, edge, hub_y, way) for way in ways)
            corners = [Vector2(canvas.box.centerx, hub_y), *ends]
            pygame.draw.polygon(canvas.surface, colour, [each * canvas.scale for each in corners])

    def draw(self, canvas: Canvas) -> None:
        self._sparks.draw(canvas)
        now = self._clock.progress * self.size.seconds
        for value, leaves_at, swerve in self._chips if self._clock.running else ():
            if 0 < (along := (now - leaves_at) / _FLIGHT) < 1:
                bend = self._source.lerp(self._goal, 0.3) + swerve * 1.6
                x, y = self._source.lerp(bend, along).lerp(bend.lerp(self._goal, along), along)
                canvas.image(chips.picture(value, canvas.pixels(_CHIP)), (x, y))
