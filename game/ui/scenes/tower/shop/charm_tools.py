"""Choosing a charm that you hold, to sell it, or to move it by a button or by dragging."""

import math
from collections.abc import Callable
from functools import partial

from game.core.tower.content.charms import CHARMS
from game.core.tower.state import View
from game.ui.kit.button import Button, small_button
from game.ui.kit.inputs import Click, Hover, Input, Release
from game.ui.kit.layout import GAP, Box, Point


class CharmTools:
    def __init__(self, move: Callable[[int, int], None], sell: Callable[[int], None]) -> None:
        self._move, self._sell = move, sell
        self.chosen: int | None = None
        """Its slot."""
        self._pressed_at: Point | None = None
        self._dragged_to: Point | None = None

    @property
    def dragged(self) -> tuple[int, Point] | None:
        at = self._dragged_to
        return (self.chosen, at) if self.chosen is not None and at else None

    def choose(self, slot: int | None) -> None:
        self.chosen = slot

    def buttons(self, view: View) -> list[Button]:
        """They have yet to be given their places."""
        slot, count = self.chosen, len(view.charms)
        if slot is None:
            return [small_button("choose", "Sell or move", partial(self.choose, 0), "C")][:count]
        following = slot + 1 if slot + 1 < count else None
        left = small_button("left", "Left", partial(self._shift, slot - 1), "A")
        right = small_button("right", "Right", partial(self._shift, slot + 1), "D")
        left.disabled_reason = "" if slot else "It is first"
        right.disabled_reason = "" if following else "It is last"
        resale = f"Sell for {CHARMS[view.charms[slot].charm].resale}"
        return [
            small_button("choose", "Next", partial(self.choose, following), "C"),
            left,
            right,
            small_button("sell", resale, partial(self._sell, slot), "X", weighty=True),
        ]

    def follow(self, what: Input, boxes: list[Box]) -> bool:
        """Returns whether a dragged charm has moved."""
        if isinstance(what, Click):
            self._pressed_at = what.at if any(box.collidepoint(what.at) for box in boxes) else None
        elif isinstance(what, Hover) and self._pressed_at and self.chosen is not None:
            if self._dragged_to or math.dist(what.at, self._pressed_at) > GAP:
                self._dragged_to = what.at
                return True
        elif isinstance(what, Release):
            if self._dragged_to and boxes:
                distances = [abs(box.centerx - what.at[0]) for box in boxes]
                self._shift(distances.index(min(distances)))
            self._pressed_at = self._dragged_to = None
        return False

    def _shift(self, to: int) -> None:
        if self.chosen is not None and to != self.chosen:
            self._move(self.chosen, to)
            self.chosen = to
