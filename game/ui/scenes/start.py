"""Starting somewhere other than the menu, which stays beneath for Esc to return to."""

from collections.abc import Callable

from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.arcade.scene import ArcadeScene
from game.ui.scenes.history.scene import HistoryScene
from game.ui.scenes.poker.room import poker_room
from game.ui.scenes.practice.scene import PracticeScene
from game.ui.scenes.routes import table_scene
from game.ui.scenes.rules.scene import RulesScene
from game.ui.scenes.settings import SettingsScene

_SCENES: dict[str | None, Callable[[Context], Scene]] = {
    "poker": poker_room,
    "rules": RulesScene,
    "history": HistoryScene,
    "practice": PracticeScene,
    "arcade": ArcadeScene,
    "settings": SettingsScene,
}


def open_at(ctx: Context, table: str | None, scene: str | None) -> None:
    if table:
        ctx.scenes.push(table_scene(ctx, table))
    elif scene in _SCENES:
        ctx.scenes.push(_SCENES[scene](ctx))
