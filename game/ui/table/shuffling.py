"""The shuffle as a player sees it, and the short wait for the API that it covers."""

import math
from collections.abc import Callable

from game.supply.cards import CardSupply
from game.ui.art.cards import card_picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.sprites import Pose

LONGEST_WAIT = 1.5
RIFFLE = 0.75


class ShuffleWait:
    """Holds a deal back while a shoe is on its way. The frames go on all the while."""

    def __init__(self, supply: CardSupply) -> None:
        self._supply = supply
        self._decks = 1
        self._deal: Callable[[], None] | None = None
        self.waited = 0.0

    @property
    def active(self) -> bool:
        return self._deal is not None

    def then(self, decks: int, deal: Callable[[], None]) -> None:
        self._decks, self._deal, self.waited = decks, deal, 0.0
        self.tick(0)

    def tick(self, seconds: float) -> bool:
        deal = self._deal
        if deal:
            self.waited += seconds
            if self.waited >= LONGEST_WAIT or not self._supply.worth_waiting(self._decks):
                self._deal = None
                deal()
        return deal is not None

    def finish(self) -> None:
        self.tick(LONGEST_WAIT)


def draw_riffle(canvas: Canvas, at: Pose, seconds: float) -> None:
    """The deck parts in two, and the halves fall back together card by card."""
    back, phase = card_picture(canvas, None, at.width), seconds / RIFFLE % 1
    for card in range(12):
        parted = min(1.0, phase / 0.25)
        fallen = min(1.0, max(0.0, (phase - 0.3 - card * 0.04) / 0.24))
        out = math.sin((parted - fallen) * math.pi / 2)
        side = 1 if card % 2 else -1
        canvas.image(back, (at.x + side * out * at.width * 0.58, at.y + 8 - card * (1.2 + out)))
