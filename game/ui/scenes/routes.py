"""The way to a table."""

from game.store.video_seat import VIDEO_POKER
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.blackjack import BlackjackScene
from game.ui.scenes.poker.room import poker_room


def table_scene(ctx: Context, key: str) -> Scene:
    """One staked round at a time: every staked table leads back to an open one."""
    if ctx.profile.rules[key].stakes:
        key = ctx.profile.staked_table or key
    return poker_room(ctx) if key == VIDEO_POKER else BlackjackScene(ctx, key)
