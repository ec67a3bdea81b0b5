"""The way to a table."""

from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.blackjack import BlackjackScene


def table_scene(ctx: Context, key: str) -> Scene:
    """One staked round at a time: every staked table leads back to an open one."""
    if ctx.profile.rules[key].stakes:
        key = ctx.profile.staked_table or key
    return BlackjackScene(ctx, key)
