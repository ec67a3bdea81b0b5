"""The poker room and its four tabs."""

from game.store.seats import VIDEO_POKER
from game.ui.context import Context, Screen
from game.ui.scenes.poker.compare import CompareTab
from game.ui.scenes.poker.evaluate import EvaluateTab
from game.ui.scenes.poker.holdem import HoldemTab
from game.ui.scenes.poker.scene import PokerScene
from game.ui.scenes.poker.video import VideoTab


def open_room(ctx: Context, video: bool = False) -> Screen:
    """It opens at the tab last used, unless a video poker hand is open."""
    tabs = {
        "evaluate": EvaluateTab(ctx),
        "compare": CompareTab(ctx),
        "holdem": HoldemTab(ctx),
        "video": VideoTab(ctx),
    }
    first = "video" if video or ctx.profile.is_open(VIDEO_POKER) else ctx.settings.poker_tab
    return PokerScene(ctx, tabs.get(first, tabs["evaluate"]), tabs)
