"""A session as the player sees it: moves go to the session, and its events to the playback."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.core.blackjack import Action, TableView
from game.play.blackjack.session import Events, Session
from game.ui.context import Context
from game.ui.kit.controls import Controls
from game.ui.table.playback import TablePlayback
from game.ui.table.shuffling import ShuffleWait

S = TypeVar("S", bound=Session)


class LiveTable(Generic[S]):
    def __init__(self, ctx: Context, session: S, controls: Controls, dealer: str) -> None:
        self.ctx = ctx
        self.session = session
        self.playback = TablePlayback(ctx, session.table.view, dealer)
        self.wait = ShuffleWait(ctx.supply)
        self.hides_numbers = False
        self._controls = controls

    @property
    def view(self) -> TableView:
        """The table as far as the player has seen it. Drawing reads nothing else."""
        return self.playback.view

    @property
    def busy(self) -> bool:
        return self.playback.busy or self.wait.active

    @property
    def in_round(self) -> bool:
        """From the press that deals until the result is on screen."""
        return self.playback.is_dealing or (
            bool(self.view.hands or self.view.others) and self.view.net is None
        )

    def deal(self) -> None:
        self.once_a_shoe_is_ready(partial(self.session.deal, self._controls.by_pointer))

    def act(self, action: Action) -> None:
        self.playback.play(self.session.act(action, self._controls.by_pointer))

    def once_a_shoe_is_ready(self, move: Callable[[], Events]) -> None:
        """A move that shuffles waits a moment for the API, behind a riffle."""
        table = self.session.table
        if table.shuffle_due and not table.rules.continuous:
            self.playback.play(self.session.clear())
            self.wait.then(table.rules.decks, lambda: self.playback.play(move()))
        else:
            self.playback.play(move())
