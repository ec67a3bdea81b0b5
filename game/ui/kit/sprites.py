"""Things that move. A scene says where each belongs, and they find their way there."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, Point
from game.ui.kit.motion import Tween, ease_out
from game.ui.kit.theme import GOLD, Colour

FLIGHT = 0.34


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @classmethod
    def of(cls, box: Box) -> "Pose":
        return cls(box.centerx, box.centery, box.width)


class Slot(NamedTuple):
    """Where a sprite belongs, and the face that it shows."""

    pose: Pose
    face: Any
    origin: Pose
    """Where it comes from, if it is new."""
    delay: float = 0
    lit: bool = False
    dim: bool = False
    glow: Colour = GOLD
    slowly: float = 1
    """How many times longer than usual it takes to show a new face."""


class Piece(pygame.sprite.Sprite):
    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.key: Any = None
        self.leaving = False
        self._from = self._to = slot.origin
        self._arc = 0.0
        self._flight = Tween()
        self._drawn: object = None
        self._picture = Surface((0, 0))
        self.stamp = self._picture, Rect()
        """Its picture, and where that goes."""

    @property
    def pose(self) -> Pose:
        if not self._flight.running:
            return self._to
        along = ease_out(self._flight.progress)
        x, y, width, angle = (
            a + (b - a) * along for a, b in zip(self._from, self._to, strict=True)
        )
        swing = math.sin(math.pi * along) * self._arc
        return Pose(x, y - 36 * swing, width, angle - 12 * swing)

    @property
    def moving(self) -> bool:
        return self._flight.running

    def go_to(self, pose: Pose, delay: float = 0, arc: bool = False) -> None:
        if pose != self._to:
            self._from, self._to, self._arc = self.pose, pose, float(arc)
            self._flight.start(FLIGHT, delay)

    def hold_at(self, pose: Pose) -> None:
        """As when it is dragged: it is there at once."""
        self._to, self._flight = pose, Tween()

    def take(self, slot: Slot) -> None:
        self.slot = slot
        self.go_to(slot.pose)

    def leave(self, pose: Pose) -> None:
        self.leaving = True
        self.go_to(pose)

    def update(self, seconds: float) -> None:
        self._flight.update(seconds)
        if self.leaving and not self.moving:
            self.kill()

    def render(self, canvas: Canvas, offset: float) -> None:
        """Set `stamp`. A piece at rest keeps its picture from frame to frame."""
        if self._flight.waiting:
            self.stamp = Surface((0, 0)), Rect()
            return
        pose, moving = self.pose, self.moving
        looks = (self._looks(), moving, pose.width, pose.angle, canvas.scale, canvas.vision)
        if looks != self._drawn:
            picture = self._paint(canvas, pose)
            self._drawn, self._picture = looks, picture if moving else shapes.packed(picture)
        centre = canvas.pixels(pose.x + offset), canvas.pixels(pose.y)
        self.stamp = self._picture, self._picture.get_rect(center=centre)

    def draw_beneath(self, canvas: Canvas) -> None:
        """Whatever goes under every piece of the layer."""

    def _looks(self) -> object:
        return self.slot.face

    def _paint(self, canvas: Canvas, pose: Pose) -> Surface:
        raise NotImplementedError


_P = TypeVar("_P", bound=Piece)


class Layer(Generic[_P]):
    """A sprite group that is told what should be there, and works out who must move."""

    def __init__(self, make: Callable[[Slot], _P]) -> None:
        self._make = make
        self._group: pygame.sprite.LayeredUpdates[Any] = pygame.sprite.LayeredUpdates()
        self.pieces: dict[Hashable, _P] = {}
        self.arcs = True

    @property
    def moving(self) -> bool:
        return any(piece.moving or piece.leaving for piece in self._group)

    def arrange(self, slots: Mapping[Any, Slot], way_out: Pose) -> None:
        """Later slots lie on top. Pieces with no slot leave by `way_out`."""
        for key in self.pieces.keys() - slots.keys():
            self.pieces.pop(key).leave(way_out)
        for depth, (key, slot) in enumerate(slots.items()):
            if piece := self.pieces.get(key):
                piece.take(slot)
                self._group.change_layer(piece, depth)
            else:
                piece = self.pieces[key] = self._make(slot)
                piece.go_to(slot.pose, slot.delay, self.arcs)
                self._group.add(piece, layer=depth)
            piece.key = key

    def carry(self, key: Hashable, at: Point) -> None:
        """A piece follows the pointer, until the next `arrange`."""
        piece = self.pieces[key]
        piece.hold_at(Pose(*at, piece.slot.pose.width))
        self._group.move_to_front(piece)

    def rename(self, new_key: Callable[[Any], Hashable]) -> None:
        self.pieces = {new_key(key): piece for key, piece in self.pieces.items()}

    def update(self, seconds: float) -> bool:
        moving = self.moving
        if moving:
            self._group.update(seconds)
        return moving

    def draw(self, canvas: Canvas, shake: Callable[[_P], float] = lambda _: 0) -> None:
        self._group.lostsprites.clear()  # a note for each that has left, for the group's own `draw`
        pieces: list[_P] = self._group.sprites()
        for piece in pieces:
            piece.render(canvas, shake(piece))
            piece.draw_beneath(canvas)
        canvas.surface.blits([piece.stamp for piece in pieces], doreturn=False)
