"""The poker room and its four tabs."""

from game.store.seats import VIDEO_POKER
from game.ui.context import Context, Screen
from game.ui.scenes.poker.compare import CompareTab
from game.ui.scenes.poker.evaluate import EvaluateTab
from game.ui.scenes.poker.holdem import HoldemTab
from game.ui.scenes.poker.scene import PokerScene
from game.ui.scenes.poker.video import VideoTab


def open_room(ctx: Context, video: bool = False) -> Screen:
    """An open video poker hand comes first."""
    evaluate, machine = EvaluateTab(ctx), VideoTab(ctx)
    first = machine if video or ctx.profile.is_open(VIDEO_POKER) else evaluate
    return PokerScene(ctx, first, [evaluate, CompareTab(ctx), HoldemTab(ctx), machine])
