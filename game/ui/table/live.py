"""A sitting as the player sees it: moves go to the sitting, and its events to the playback."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.core.blackjack import Action, TableView
from game.play.sitting import Events, Sitting
from game.ui.context import Context
from game.ui.kit.controls import Controls
from game.ui.table.playback import Playback
from game.ui.table.shuffling import ShuffleWait

S = TypeVar("S", bound=Sitting)


class LiveTable(Generic[S]):
    def __init__(self, ctx: Context, sitting: S, controls: Controls) -> None:
        self.ctx = ctx
        self.sitting = sitting
        self.playback = Playback(ctx, sitting.table.view)
        self.wait = ShuffleWait(ctx.supply)
        self.held_move: Callable[[], None] | None = None
        """It waits, while the frames go on, for the other players' chart."""
        self.hides_numbers = False
        self._controls = controls

    @property
    def view(self) -> TableView:
        """The table as far as the player has seen it. Drawing reads nothing else."""
        return self.playback.view

    @property
    def busy(self) -> bool:
        return self.playback.busy or self.wait.active or self.held_move is not None

    @property
    def in_round(self) -> bool:
        """From the press that deals until the result is on screen."""
        return self.playback.is_dealing or (bool(self.view.hands) and self.view.net is None)

    def deal(self) -> None:
        by_mouse = self._controls.by_pointer
        self._make(lambda: self.once_a_shoe_is_ready(lambda: self.sitting.deal(by_mouse)))

    def act(self, action: Action) -> None:
        by_mouse = self._controls.by_pointer
        self._make(lambda: self.playback.play(self.sitting.act(action, by_mouse)))

    def tick(self, seconds: float) -> bool:
        """Returns whether a wait needs drawing."""
        if move := self.held_move:
            self._make(move)
        return self.wait.tick(seconds) or move is not self.held_move

    def once_a_shoe_is_ready(self, move: Callable[[], Events]) -> None:
        """A move that shuffles waits a moment for the API, behind a riffle."""
        table = self.sitting.table
        if table.shuffle_due and not table.rules.continuous:
            self.playback.play(self.sitting.clear())
            self.wait.then(table.rules.decks, lambda: self.playback.play(move()))
        else:
            self.playback.play(move())

    def _make(self, move: Callable[[], None]) -> None:
        self.held_move = move if self.sitting.waits_for_the_chart else None
        if not self.held_move:
            move()
