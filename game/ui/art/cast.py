"""The cast. Each character is two files in `assets/cast`: SVG layers, and TOML for the rest."""

import tomllib
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import Surface, Vector2

from game.ui.kit import shapes, theme
from game.ui.kit.assets import asset
from game.ui.kit.cache import cached
from game.ui.kit.layout import Box

SIDE = 100
"""A character is drawn in a square of so many units."""
FACE = ("head", "eyes", "pupils", "brows", "mouth", "over")
"""These layers move together, in front of the `body`."""

_BONE = 17
_SLEEVE = 10.5


class Character(NamedTuple):
    id: str
    skin: str
    sleeve: str
    cuff: str
    shoulder: tuple[float, float]
    """The one on the right of the picture."""
    voice: int
    """A step of the scale that syllables are sung on, from 0 for the deepest."""
    lines: dict[str, list[str]]
    """By occasion."""

    @property
    def greeting(self) -> str:
        return self.lines["welcome"][0]


class Arm(NamedTuple):
    """As on the right of the picture."""

    x: float
    y: float
    angle: float
    """Of the hand, clockwise from pointing right."""
    hand: str = "open"


Stamp = tuple[Surface, Vector2]
"""A picture, and its place in the character's square, in pixels."""


@cache
def character(id: str) -> Character:
    return Character(id, **tomllib.loads(asset(f"cast/{id}.toml").read_text(encoding="utf-8")))


@lru_cache(8)
def layers_in(name: str) -> dict[str, str]:
    """The text of each outermost group, by its id."""
    text = asset(f"{name}.svg").read_text(encoding="utf-8")
    drawing = ElementTree.fromstring(text.replace('xmlns="http://www.w3.org/2000/svg"', ""))
    return {group.attrib["id"]: ElementTree.tostring(group, "unicode") for group in drawing}


def face_layers(id: str, mood: str, eyes: str = "", mouth: str = "") -> list[str]:
    """A layer such as `mouth-worried` takes the place of `mouth`. Other eyes bring their pupils."""
    drawn, ways = layers_in(f"cast/{id}"), {"eyes": eyes or mood, "mouth": mouth or mood}
    variants = {part: f"{part}-{ways.get(part, mood)}" for part in FACE}
    names = [variant if variant in drawn else part for part, variant in variants.items()]
    return [name for name in names if name in drawn and (name != "pupils" or "eyes" in names)]


@cached(40)
def layer(id: str, name: str, pixels: int) -> Stamp:
    """Cropped, so that a mouth costs only its own few pixels."""
    drawing = layers_in(f"cast/{id}")[name]
    used = Box(_drawn(drawing, Box(0, 0, SIDE, SIDE), SIDE).get_bounding_rect().inflate(2, 2))
    return shapes.packed(_drawn(drawing, used, pixels)), Vector2(used.topleft) * pixels / SIDE


@cached(24)
def arm(id: str, pose: Arm, is_left: bool, pixels: int) -> Stamp:
    who = character(id)
    shoulder, wrist = Vector2(who.shoulder), Vector2(pose.x, pose.y)
    half = (wrist - shoulder) / 2
    bend = max(0, _BONE**2 - half.length_squared()) ** 0.5
    elbow = shoulder + half + half.normalize().rotate(90 if pose.y < shoulder.y else -90) * bend
    path = f'd="M{shoulder.x} {shoulder.y}Q{elbow.x} {elbow.y} {pose.x} {pose.y}" fill="none"'
    ink = shapes.paint(theme.INK)
    drawing = (
        # The outline stops short at the shoulder, where the sleeve runs into the coat.
        f'<path {path} stroke="{ink}" stroke-width="{_SLEEVE + 3.6}"/>'
        f'<path {path} stroke="{who.sleeve}" stroke-width="{_SLEEVE}" stroke-linecap="round"/>'
        f'<g transform="translate({pose.x} {pose.y}) rotate({pose.angle})">'
        f'<g transform="translate(2 0)">{layers_in("art/hands")[pose.hand]}</g>'
        f'<rect x="-2.5" y="-6.6" width="6" height="13.2" rx="2" fill="{who.cuff}"'
        f' stroke="{ink}" stroke-width="1.6"/></g>'
    ).replace("currentColor", who.skin)
    reach = Box(wrist, (1, 1)).inflate(50, 50)
    area = reach.union(Box(shoulder, (1, 1)).inflate(20, 20))
    picture = _drawn(drawing, area, pixels)
    if is_left:
        picture, area.left = pygame.transform.flip(picture, True, False), SIDE - area.right
    return shapes.packed(picture), Vector2(area.topleft) * pixels / SIDE


def portrait(id: str, pixels: int, mood: str = "idle") -> Surface:
    """Head and shoulders, as one still picture."""
    drawn = layers_in(f"cast/{id}")
    parts = (drawn[name] for name in ("body", *face_layers(id, mood)))
    return _drawn("".join(parts), Box(0, 0, SIDE, SIDE), pixels)


def _drawn(drawing: str, area: Box, pixels: int) -> Surface:
    """`pixels` is the side of the whole square."""
    size = round(area.w * pixels / SIDE), round(area.h * pixels / SIDE)
    view = f'viewBox="{area.x} {area.y} {area.w} {area.h}"'
    return shapes.svg(f'<svg width="{size[0]}" height="{size[1]}" {view}>{drawing}</svg>', size)
