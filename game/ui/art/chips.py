"""Chips, as pictures and as sprites."""

import pygame
from pygame import Surface

from game.core import Chips
from game.ui.kit import lettering
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.shapes import blurred, svg_file
from game.ui.kit.sprites import Piece, Pose
from game.ui.kit.theme import BOLD, CREAM, INK

DENOMINATIONS = (1, 5, 25, 100)
IN_THE_RACK, IN_PLAY, NEXT_BET = 56, 62, 76
"""A chip's usual widths."""


def make_change(amount: Chips) -> list[int]:
    """The fewest chips for an amount, largest first. A part of a chip shows as a whole one."""
    left = -(-amount.hundredths // 100)
    pile: list[int] = []
    for value in reversed(DENOMINATIONS):
        count, left = divmod(left, value)
        pile += [value] * count
    return pile


@cached(48)
def picture(value: int, pixels: int) -> Surface:
    chip = svg_file(f"chips/{value}", (pixels, pixels))
    size = round(pixels * (0.31 if value == 100 else 0.39))
    number, middle = lettering.line(str(value), BOLD, size, INK if value == 1 else CREAM)
    chip.blit(number, (round((pixels - number.width) / 2), pixels // 2 - middle))
    spread = max(2, pixels // 14)
    whole = blurred(chip, spread, (0, 4, 10), 170)
    whole.blit(chip, (spread, spread - 1 - pixels // 40))
    return whole


class ChipSprite(Piece):
    """Its face is a chip's value."""

    def _paint(self, canvas: Canvas, pose: Pose) -> Surface:
        rest = self.slot.pose.width
        chip = picture(self.slot.face, canvas.pixels(rest))
        if pose.width == rest:
            return chip
        return pygame.transform.smoothscale_by(chip, pose.width / rest)
