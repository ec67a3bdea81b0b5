"""One part of a table scene, such as the bets or the coach. Override only what you need."""

from collections.abc import Callable, Mapping
from typing import Generic

from game.ui.chrome import Provenance
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Shortcut
from game.ui.kit.layout import Box
from game.ui.table.felt import Banner
from game.ui.table.live import LiveTable, S


class Panel(Generic[S]):
    """Where panels want the same place, the earlier in the scene's list has it."""

    def __init__(self, live: LiveTable[S]) -> None:
        self.live = live
        self.ctx = live.ctx
        self.session = live.session

    def enter(self) -> None:
        """The scene has come to the top."""

    def update(self, seconds: float) -> bool:
        """In real time: every frame, and before each press. Returns whether anything changed."""
        return False

    def main_button(self) -> Button | None:
        """What Space does between rounds, if it is not a plain deal."""
        return None

    def between_rounds(self, room: Box) -> list[Button]:
        """Buttons for the `room` that the moves have during a round."""
        return []

    def links(self) -> list[Button]:
        """Small buttons for the left of the top bar."""
        return []

    def switches(self) -> list[Button]:
        """Small buttons for the right of the top bar."""
        return []

    def shortcuts(self) -> Mapping[Shortcut, Callable[[], object]]:
        """Keys that have no button."""
        return {}

    def dress(self, buttons: list[Button]) -> None:
        """Mark, move or relabel any of the scene's buttons."""

    def speaks_for_the_dealer(self) -> bool:
        return False

    def banner(self) -> Banner | None:
        return None

    def provenance(self) -> Provenance | None:
        return None

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        """Returns whether it has taken the place beside the dealer."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """In the bottom bar, the note's place or the count's. Cards in flight pass over it."""

    def draw_over(self, canvas: Canvas) -> None:
        """Over the cards, and beneath the buttons."""
