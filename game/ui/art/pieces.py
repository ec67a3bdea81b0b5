"""Cards and chips as sprites. A slot's face is a card, None for a back, or a chip's value."""

import math
from typing import Any

import pygame
from pygame import Surface

from game.ui.art import cards, chips
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import centred
from game.ui.kit.motion import Tween
from game.ui.kit.sprites import FLIGHT, Piece, Pose, Slot

FLIP = 0.24


class ChipSprite(Piece):
    def _paint(self, canvas: Canvas, pose: Pose) -> Surface:
        rest = self.slot.pose.width
        picture = chips.picture(self.slot.face, canvas.pixels(rest))
        if pose.width == rest:
            return picture
        return pygame.transform.smoothscale_by(picture, pose.width / rest)


class CardSprite(Piece):
    """Leaves the shoe face down, and turns over whenever its slot shows another face."""

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        self._before: Any = None
        self._after: Any = None
        self._flip = Tween()
        self._turn_to(slot.face, slot.delay + FLIGHT - FLIP)

    @property
    def showing(self) -> Any:
        return self._after if self._flip.progress >= 0.5 else self._before

    @property
    def moving(self) -> bool:
        return self._flight.running or self._flip.running

    def take(self, slot: Slot) -> None:
        super().take(slot)
        self._turn_to(slot.face)

    def update(self, seconds: float) -> None:
        self._flip.update(seconds)
        super().update(seconds)

    def draw_beneath(self, canvas: Canvas) -> None:
        if self.slot.lit and not self.leaving:
            canvas.image(
                cards.halo(canvas.pixels(self.slot.pose.width), self.slot.glow), self.pose[:2]
            )
        if canvas.marks is not None and not self.slot.pose.angle:
            x, y, width, _ = self.pose
            box = centred(x, y, width, width * cards.CARD_ASPECT)
            canvas.note(Mark("card", box, str(self.showing or "")))

    def _turn_to(self, face: Any, delay: float = 0) -> None:
        if face != self._after:
            self._before, self._after = self.showing, face
            self._flip.start(FLIP, delay)

    def _looks(self) -> object:
        return self.showing, self._flip.progress, self.slot.dim, self.slot.pose.width

    def _picture_at_rest(self, canvas: Canvas, width: float) -> Surface:
        return cards.card_picture(canvas, self.showing, width)

    def _paint(self, canvas: Canvas, pose: Pose) -> Surface:
        rest = self.slot.pose.width
        picture = self._picture_at_rest(canvas, rest)
        if self.slot.dim and not self._flip.running:
            picture, shade = picture.copy(), cards.shade(canvas.pixels(rest))
            picture.blit(shade, shade.get_rect(center=picture.get_rect().center))
        turn = math.pi * self._flip.progress
        # Smoothing is slow, and nobody misses it while a card is going fast.
        hurried = self.leaving or self._flight.progress < 0.5
        if self._flip.running or pose.width != rest:
            zoom = pose.width / rest * (1 + 0.08 * math.sin(turn))
            size = max(2.0, picture.width * zoom * abs(math.cos(turn))), picture.height * zoom
            scale = pygame.transform.scale if hurried else pygame.transform.smoothscale
            picture = scale(picture, size)
        if abs(pose.angle) <= 0.5:
            return picture
        if hurried:
            return pygame.transform.rotate(picture, pose.angle)
        return pygame.transform.rotozoom(picture, pose.angle, 1)
