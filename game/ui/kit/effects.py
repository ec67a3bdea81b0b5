"""Flourishes that decide nothing: bursts of sparks and words that float away."""

import math
from dataclasses import dataclass
from random import Random

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point
from game.ui.kit.motion import ease_out
from game.ui.kit.theme import CREAM, GOLD, INK, MINT, PINK, Colour, Style

_LIFE = 0.9


@dataclass
class _Spark:
    origin: Point
    heading: float
    reach: float
    colour: Colour
    age: float = 0


@dataclass
class _Pop:
    text: str
    origin: Point
    style: Style
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._random = Random()
        self._sparks: list[_Spark] = []
        self._pops: list[_Pop] = []

    def burst(self, at: Point, sparks: int = 60) -> None:
        uniform, colours = self._random.uniform, (GOLD, GOLD, PINK, MINT, CREAM)
        self._sparks += [
            _Spark(at, uniform(0, math.tau), uniform(120, 340), self._random.choice(colours))
            for _ in range(sparks)
        ]

    def pop(self, text: str, at: Point, style: Style) -> None:
        self._pops = [pop for pop in self._pops if pop.origin != at] + [_Pop(text, at, style)]

    def update(self, seconds: float) -> bool:
        alive = bool(self._sparks or self._pops)
        for spark in self._sparks:
            spark.age += seconds / _LIFE
        for pop in self._pops:
            pop.age += seconds / (1.4 * _LIFE)
        self._sparks = [spark for spark in self._sparks if spark.age < 1]
        self._pops = [pop for pop in self._pops if pop.age < 1]
        return alive

    def draw(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            out = spark.reach * ease_out(spark.age)
            x = canvas.pixels(spark.origin[0] + out * math.cos(spark.heading))
            y = canvas.pixels(spark.origin[1] + out * math.sin(spark.heading) + 90 * spark.age**2)
            size = 11 * (1 - spark.age) * canvas.scale
            corners = [(x, y - size), (x + size * 0.7, y), (x, y + size), (x - size * 0.7, y)]
            pygame.draw.polygon(canvas.surface, spark.colour, corners)
        for pop in self._pops:
            at = pop.origin[0], pop.origin[1] - 36 * ease_out(pop.age)
            canvas.pill(pop.text, at, pop.style, INK, pop.style.colour)
