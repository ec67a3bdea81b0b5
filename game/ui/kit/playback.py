"""Shows a game's events one after another, while the game itself is already at their end."""

from collections import deque
from typing import Generic, TypeVar

from game.ui.kit.effects import Effects
from game.ui.kit.motion import Timeline, update_all
from game.ui.kit.sprites import Layer, Piece

_E = TypeVar("_E")
_P = TypeVar("_P", bound=Piece)


class Playback(Generic[_E, _P]):
    """A game says how long each event takes, with `queue`, and what it looks like, in `show`."""

    def __init__(self, cards: Layer[_P]) -> None:
        self.cards = cards
        self.effects = Effects()
        self.timeline = Timeline()
        self.to_come: deque[_E] = deque()

    @property
    def busy(self) -> bool:
        return self.timeline.running

    def queue(self, event: _E, pause: float) -> None:
        self.to_come.append(event)
        self.timeline.add(lambda: self.show(self.to_come.popleft()), pause)

    def show(self, event: _E) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        return update_all(seconds, self.timeline, self.cards, self.effects)
