"""Flourishes that decide nothing: sparks, words that float away, and a sway."""

import math
from dataclasses import dataclass
from random import Random

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Point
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
    """Below 0 it has yet to fly."""
    goal: Point | None = None
    """Where it ends, if it does not just fall."""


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

    def burst(self, at: Point, sparks: int = 60, size: float = 1, delay: float = 0) -> None:
        uniform, colours = self._random.uniform, (GOLD, GOLD, PINK, MINT, CREAM)
        self._sparks += [
            _Spark(at, uniform(0, math.tau), size * uniform(120, 340), colour, -delay / _LIFE)
            for colour in self._random.choices(colours, k=sparks)
        ]

    def pour(self, start: Point, goal: Point, sparks: int) -> None:
        uniform = self._random.uniform
        self._sparks += [
            _Spark(start, uniform(0, math.tau), uniform(20, 130), GOLD, -uniform(0, 0.4), goal)
            for _ in range(sparks)
        ]

    def pop(self, text: str, at: Point, style: Style) -> None:
        self._pops = [pop for pop in self._pops if pop.origin != at] + [_Pop(text, at, style)]

    def update(self, seconds: float) -> bool:
        alive = bool(self._sparks or self._pops)
        for spark in self._sparks:
            spark.age += seconds / _LIFE * (1.5 if spark.goal else 1)
        for pop in self._pops:
            pop.age += seconds / (1.4 * _LIFE)
        self._sparks = [spark for spark in self._sparks if spark.age < 1]
        self._pops = [pop for pop in self._pops if pop.age < 1]
        return alive

    def draw(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            if spark.age >= 0:
                x, y = (canvas.pixels(side) for side in _place_of(spark))
                size = (7 if spark.goal else 11 * (1 - spark.age)) * canvas.scale
                corners = [(x, y - size), (x + size * 0.7, y), (x, y + size), (x - size * 0.7, y)]
                pygame.draw.polygon(canvas.surface, spark.colour, corners)
        for pop in self._pops:
            at = pop.origin[0], pop.origin[1] - 36 * ease_out(pop.age)
            canvas.pill(pop.text, at, pop.style, INK, pop.style.colour)


def _place_of(spark: _Spark) -> Point:
    (x, y), age = spark.origin, spark.age
    if spark.goal:
        out = spark.reach * math.sin(math.pi * age)
        x, y = x + (spark.goal[0] - x) * age**2, y + (spark.goal[1] - y) * age**2
    else:
        out, y = spark.reach * ease_out(age), y + 90 * age**2
    return x + out * math.cos(spark.heading), y + out * math.sin(spark.heading)


def sway(canvas: Canvas, box: Box, clock: float, strength: float = 1) -> None:
    """Slide thin strips of what is drawn sideways: far cheaper than turning it."""
    surface, strip, area = canvas.surface, canvas.pixels(4), canvas.rect(box)
    for top in range(area.top, area.bottom, strip):
        wave = math.sin(clock * 2.1 + top / canvas.scale / 110)
        lean = math.sin(clock * 0.9) * (top / area.bottom - 0.5)
        with canvas.clipped(area.clip(area.left, top, area.width, strip)):
            surface.scroll(canvas.pixels(strength * (7 * wave + 20 * lean)), 0)
