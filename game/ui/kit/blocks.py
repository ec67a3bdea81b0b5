"""Measured layout: blocks say how tall they are at a width, and stacks follow from them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.ui.kit import theme
from game.ui.kit.button import SHORT
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Align, Box, point_along, row
from game.ui.kit.theme import Colour, Style

_LINE_HEIGHT = 1.38


class Block(Protocol):
    def height(self, canvas: Canvas, width: float, /) -> float: ...

    def draw(self, canvas: Canvas, box: Box, /) -> object: ...


class Line(NamedTuple):
    """One line of text, made smaller if it must be."""

    text: str
    style: Style = theme.BODY
    align: Align = "left"
    neon: bool = False

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.grown_within(self.text, self.style, width, math.inf).size * _LINE_HEIGHT

    def draw(self, canvas: Canvas, box: Box) -> Box:
        at = point_along(box, self.align)
        style = canvas.grown_within(self.text, self.style, *box.size)
        return canvas.text(self.text, at, style, self.align, box.width, self.neon)


class Paragraph(NamedTuple):
    text: str
    style: Style = theme.BODY
    align: Align = "left"

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.paragraph_height(self.text, width, self.style) if self.text else 0

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.paragraph(self.text, box, self.style, self.align)


class Ends(NamedTuple):
    """A line at each end. The right one takes the room that it needs."""

    left: Line
    right: Line

    def height(self, canvas: Canvas, width: float) -> float:
        return max(self.left.height(canvas, width), self.right.height(canvas, width))

    def draw(self, canvas: Canvas, box: Box) -> None:
        most = Box(box.left + box.width * 0.3, box.top, box.width * 0.7, box.height)
        taken = self.right._replace(align="right").draw(canvas, most)
        self.left.draw(canvas, Box(box.topleft, (taken.left - GAP / 2 - box.left, box.height)))


class Drawn(NamedTuple):
    """Anything else, of a known height; with nothing to paint, a space."""

    tall: float
    paint: Callable[[Canvas, Box], object] | None = None

    def height(self, canvas: Canvas, width: float) -> float:
        return self.tall

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.paint:
            self.paint(canvas, box)


SPACE = Drawn(GAP)
DIVIDER = Drawn(GAP, lambda canvas, box: canvas.fill(Box(box.midleft, (box.w, 1)), theme.NAVY_LIT))


class Across(NamedTuple):
    """Blocks side by side, each in the middle of the tallest's height."""

    blocks: Sequence[Block]
    shares: Sequence[float] = ()

    def height(self, canvas: Canvas, width: float) -> float:
        return max(block.height(canvas, box.w) for block, box in self._cells(Box(0, 0, width, 0)))

    def draw(self, canvas: Canvas, box: Box) -> None:
        for block, cell in self._cells(box):
            block.draw(canvas, cell.inflate(0, min(0, block.height(canvas, cell.w) - cell.h)))

    def _cells(self, box: Box) -> list[tuple[Block, Box]]:
        return list(zip(self.blocks, row(box, self.shares or len(self.blocks), GAP), strict=True))


class Stack(NamedTuple):
    """Blocks from the top down. If room is short, the paragraphs give it up."""

    blocks: Sequence[Block]
    gap: float = 0

    def height(self, canvas: Canvas, width: float) -> float:
        heights = [block.height(canvas, width) for block in self.blocks]
        return sum(heights) + self.gap * max(0, len(heights) - 1)

    def boxes(self, canvas: Canvas, box: Box) -> list[Box]:
        heights = [block.height(canvas, box.width) for block in self.blocks]
        room = box.height - self.gap * (len(heights) - 1)
        if canvas.vision.text_size > 1 and sum(heights) > room + 0.5:
            heights = self._less_grown(canvas, box.width, heights, room)
        short = sum(heights) - room
        gives = [
            h if isinstance(b, Paragraph) else 0 for b, h in zip(self.blocks, heights, strict=True)
        ]
        squeeze = min(0.5, short / sum(gives)) if short > 0.5 and any(gives) else 0
        boxes, top = [], box.top
        for height, give in zip(heights, gives, strict=True):
            boxes.append(Box(box.left, top, box.width, height - squeeze * give))
            top = boxes[-1].bottom + self.gap
        return boxes

    def draw(self, canvas: Canvas, box: Box) -> None:
        for block, place in zip(self.blocks, self.boxes(canvas, box), strict=True):
            block.draw(canvas, place)

    def _less_grown(
        self, canvas: Canvas, width: float, grown: list[float], room: float
    ) -> list[float]:
        """Each block keeps the same share of what larger text has added to it."""
        with canvas.usual_text():
            usual = [block.height(canvas, width) for block in self.blocks]
        share = max(0, room - sum(usual)) / max(1, sum(grown) - sum(usual))
        return [low + (high - low) * share for low, high in zip(usual, grown, strict=True)]


class Sheet(NamedTuple):
    """A stack on a panel, which is as tall as what it holds."""

    blocks: Sequence[Block]
    fill: Colour | None = theme.INK
    edge: Colour | None = theme.EDGE
    line: float = 1.4
    margin: tuple[float, float] = (WIDE - 4, GAP)
    gap: float = 0

    def height(self, canvas: Canvas, width: float) -> float:
        inside = Stack(self.blocks, self.gap).height(canvas, width - 2 * self.margin[0])
        return inside + 2 * self.margin[1]

    def hung(self, canvas: Canvas, room: Box) -> Box:
        """Its box at the top of `room`."""
        return Box(room.topleft, (room.width, min(room.height, self.height(canvas, room.width))))

    def hang(self, canvas: Canvas, room: Box) -> Box:
        """Draw it at the top of `room`. Returns its box."""
        self.draw(canvas, box := self.hung(canvas, room))
        return box

    def centred(self, canvas: Canvas, room: Box) -> Box:
        """Its box in the middle of `room`."""
        return self.hung(canvas, room).move_to(center=room.center)

    def boxes(self, canvas: Canvas, box: Box) -> list[Box]:
        return Stack(self.blocks, self.gap).boxes(canvas, self._inside(box))

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, self.fill, self.edge, line=self.line)
        Stack(self.blocks, self.gap).draw(canvas, self._inside(box))

    def _inside(self, box: Box) -> Box:
        return box.inflate(-2 * self.margin[0], -2 * self.margin[1])


def draw_centred(canvas: Canvas, room: Box, blocks: Sequence[Block], gap: float = 0) -> None:
    """A stack in the middle of `room`, with no panel."""
    stack = Stack(blocks, gap)
    stack.draw(canvas, room.inflate(0, min(0, stack.height(canvas, room.width) - room.height)))


_NOTHING = Line("")


class Frame(NamedTuple):
    box: Box

    @property
    def head(self) -> Box:
        """Tall enough for small buttons."""
        return self.box.inflate(-2 * WIDE, -2 * GAP).move_to(height=SHORT)

    @property
    def room(self) -> Box:
        head = self.head
        top = head.bottom + TIGHT
        return Box(head.left, top, head.width, self.box.bottom - GAP - top)

    def draw(self, canvas: Canvas, title: str, aside: Line = _NOTHING) -> None:
        canvas.panel(self.box)
        Ends(Line(title, theme.HEADING), aside).draw(canvas, self.head)

    def say(self, canvas: Canvas, text: str) -> None:
        """In place of what it would hold."""
        Line(text, theme.NOTE, "center").draw(canvas, self.room)
