"""The pictures of a gamepad's buttons. Each is a private character, so any text can hold one."""

import re
from enum import StrEnum

from pygame import Surface

from game.ui.kit import shapes, theme
from game.ui.kit.cache import forget_all
from game.ui.kit.theme import Colour

HEIGHT = 1.3
"""Of the size of the type around it."""


class PadMark(StrEnum):
    A = "\ue000"
    B = "\ue001"
    X = "\ue002"
    Y = "\ue003"
    LB = "\ue004"
    RB = "\ue005"
    LT = "\ue006"
    RT = "\ue007"
    START = "\ue008"
    VIEW = "\ue009"


ANY_MARK = re.compile(f"([{''.join(PadMark)}])")
_FACES = {PadMark.A: theme.MINT, PadMark.B: theme.ROSE, PadMark.X: theme.SKY, PadMark.Y: theme.GOLD}


MAKERS: dict[str, dict[str, str]] = {
    "xbox": {},
    "playstation": {"a": "cross", "b": "circle", "x": "square", "y": "triangle"}
    | {"lb": "l1", "rb": "r1", "lt": "l2", "rt": "r2"},
    "nintendo": {"lb": "l", "rb": "r", "lt": "zl", "rt": "zr", "start": "plus", "view": "minus"},
}
"""The pictures that differ. SDL names a Nintendo pad's face buttons by their letters."""
_pictures: dict[str, str] = {}


def use(maker: str) -> None:
    if _pictures != MAKERS[maker]:
        _pictures.clear()
        _pictures.update(MAKERS[maker])
        forget_all()


def size_of(mark: str, pixels: int) -> shapes.Size:
    height = round(pixels * HEIGHT)
    return height if mark in _FACES else height * 3 // 2, height


def picture(mark: str, pixels: int, beside: Colour) -> Surface:
    """An Xbox mark keeps its own colour, unless the text `beside` it is faded."""
    name = PadMark(mark).name.lower()
    colour = theme.CREAM if _pictures else _FACES.get(PadMark(mark), theme.CREAM)
    colour = beside if beside == theme.FADED else colour
    return shapes.svg_file(f"pad/{_pictures.get(name, name)}", size_of(mark, pixels), colour)
