"""The poker room keeps its four tabs, so that each is as it was left."""

from collections.abc import Callable

from game.store.seats import VIDEO_POKER
from game.ui.context import Context
from game.ui.kit.scene import Scene
from game.ui.scenes.blackjack import BlackjackScene
from game.ui.scenes.poker.compare import CompareScene
from game.ui.scenes.poker.evaluate import EvaluateScene
from game.ui.scenes.poker.holdem import HoldemScene
from game.ui.scenes.poker.video import VideoPokerScene

_MAKERS: dict[str, Callable[[Context, Callable[[str], None]], Scene]] = {
    tab.name: tab for tab in (EvaluateScene, CompareScene, HoldemScene, VideoPokerScene)
}


class PokerRoom:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._tabs: dict[str, Scene] = {}

    def tab(self, name: str) -> Scene:
        staked = self._ctx.profile.staked_table
        if name == VideoPokerScene.name and staked not in (None, VIDEO_POKER):
            return BlackjackScene(self._ctx, str(staked), sent_back=True)
        if name not in self._tabs:
            self._tabs[name] = _MAKERS[name](self._ctx, self._switch)
        return self._tabs[name]

    def _switch(self, name: str) -> None:
        scenes, tab = self._ctx.scenes, self.tab(name)
        if tab is not scenes.top:
            tab.controls.focus = name if scenes.top.controls.focus else None
            scenes.replace(tab)


def poker_room(ctx: Context) -> Scene:
    """An open video poker hand comes first."""
    first = VideoPokerScene if ctx.profile.is_open(VIDEO_POKER) else EvaluateScene
    return PokerRoom(ctx).tab(first.name)
