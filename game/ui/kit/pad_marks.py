"""The pictures of a gamepad's buttons. Each is a private character, so any text can hold one."""

import re
from enum import StrEnum

from pygame import Surface

from game.ui.kit import shapes, theme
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


def size_of(mark: str, pixels: int) -> shapes.Size:
    height = round(pixels * HEIGHT)
    return height if mark in _FACES else height * 3 // 2, height


def picture(mark: str, pixels: int, beside: Colour) -> Surface:
    """It keeps its own colour, unless the text `beside` it is faded."""
    mark = PadMark(mark)
    colour = beside if beside == theme.FADED else _FACES.get(mark, theme.CREAM)
    return shapes.svg_file(f"pad/{mark.name.lower()}", size_of(mark, pixels), colour)
