"""The charms that the player holds, which jump as they act."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.core.tower.content.charms import CHARMS
from game.core.tower.state import CHARM_SLOTS, Cause, Held, Step
from game.ui.art import tower as art
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Line, Paragraph, Sheet
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box, Point, centred
from game.ui.kit.motion import Tween, update_all
from game.ui.scenes.tower import numbers


class CharmRow:
    def __init__(self) -> None:
        self._jumps = [Tween() for _ in range(CHARM_SLOTS)]

    def jump(self, slot: int) -> None:
        self._jumps[slot].start(0.32)

    def update(self, seconds: float) -> bool:
        return update_all(seconds, *self._jumps)

    def buttons(
        self, boxes: Sequence[Box], charms: Sequence[Held], press: Callable[[int], None]
    ) -> list[Button]:
        return [
            Button(f"charm {slot}", CHARMS[held.charm].name, partial(press, slot), None, box, _ring)
            for slot, (held, box) in enumerate(zip(charms, boxes, strict=False))
        ]

    def draw(
        self,
        canvas: Canvas,
        boxes: Sequence[Box],
        charms: Sequence[Held],
        asleep: int = 0,
        dragged: tuple[int, Point] | None = None,
    ) -> None:
        for box in boxes:
            canvas.dot(box.center, box.width / 2 - 3, None, theme.EDGE)
        for slot, (held, box) in enumerate(zip(charms, boxes, strict=False)):
            hop = math.sin(math.pi * self._jumps[slot].progress)
            at = (
                dragged[1]
                if dragged and dragged[0] == slot
                else (box.centerx, box.centery + 12 * hop)
            )
            if hop > 0.01:
                canvas.dot(at, box.width / 2 + 5, theme.GOLD)
            art.draw_charm(canvas, held.charm, at, box.width, dim=slot < asleep)
            if slot < asleep:
                canvas.pill("Asleep", at, theme.CAPTION.tinted(theme.CREAM), theme.INK, height=22)


def draw_gains(canvas: Canvas, boxes: Sequence[Box], steps: Sequence[Step]) -> None:
    """Under each charm, what it gives this hand."""
    for slot, gain in {s.which: s.gain for s in steps if s.cause is Cause.CHARM}.items():
        tag = centred(boxes[slot].centerx, boxes[slot].bottom - 2, boxes[slot].width + GAP - 2, 22)
        canvas.panel(tag, numbers.colour_of(gain), theme.INK, tag.height / 2)
        canvas.text(
            numbers.brief(gain), tag.center, theme.CAPTION.tinted(theme.INK), fit=tag.width - 4
        )


def _ring(canvas: Canvas, button: Button, state: ButtonState) -> None:
    if button.primary:
        canvas.dot(button.box.center, button.box.width / 2 + 4, None, theme.GOLD)


def about(held: Held) -> Sheet:
    charm = CHARMS[held.charm]
    colour, growth = art.RARITY_COLOURS[charm.rarity], charm.growth(held.grown)
    aside = Line(f"Now {growth}", theme.TERM.tinted(theme.GOLD)) if growth else Line("")
    name = Line(charm.name, theme.HEADING.tinted(theme.CREAM))
    return Sheet(
        [Ends(name, aside), Paragraph(charm.text, theme.SMALL)], edge=colour, margin=(GAP, TIGHT)
    )
