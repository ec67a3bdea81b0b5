"""The ways to the scenes. None is imported before the menu is up, so that it is up sooner."""

from collections.abc import Iterator
from importlib import import_module

from game.store.seats import VIDEO_POKER
from game.ui.context import Context
from game.ui.scene import Scene

_MODULES = (
    *("chooser", "table.scene", "blackjack", "poker.room", "rules.scene"),
    *("practice.scene", "arcade.scene", "history.scene", "settings"),
)


def load() -> Iterator[object]:
    """Import the scenes ahead of need, a few at a time."""
    return (import_module(f"{__package__}.{name}") for name in _MODULES)


def table(ctx: Context, key: str) -> Scene:
    """One staked round at a time: every staked table leads back to an open one."""
    from game.ui.scenes.blackjack import BlackjackScene

    seat = (ctx.profile.rules[key].stakes and ctx.profile.staked_table) or key
    return poker(ctx) if seat == VIDEO_POKER else BlackjackScene(ctx, seat, sent_back=seat != key)


def chooser(ctx: Context) -> Scene:
    from game.ui.scenes.chooser import ChooserScene

    return ChooserScene(ctx)


def poker(ctx: Context) -> Scene:
    from game.ui.scenes.poker.room import poker_room

    return poker_room(ctx)


def arcade(ctx: Context) -> Scene:
    from game.ui.scenes.arcade.scene import ArcadeScene

    return ArcadeScene(ctx)


def practice(ctx: Context) -> Scene:
    from game.ui.scenes.practice.scene import PracticeScene

    return PracticeScene(ctx)


def history(ctx: Context) -> Scene:
    from game.ui.scenes.history.scene import HistoryScene

    return HistoryScene(ctx)


def settings(ctx: Context) -> Scene:
    from game.ui.scenes.settings import SettingsScene

    return SettingsScene(ctx)


def rules(ctx: Context, page: str = "aim") -> Scene:
    from game.ui.scenes.rules.scene import RulesScene

    return RulesScene(ctx, page)


def open_at(ctx: Context, table_key: str | None, scene: str | None) -> None:
    """Start somewhere other than the menu, which stays beneath for Esc to return to."""
    named = {way.__name__: way for way in (poker, rules, history, practice, arcade, settings)}
    if table_key:
        ctx.scenes.push(table(ctx, table_key))
    elif scene in named:
        ctx.scenes.push(named[scene](ctx))
