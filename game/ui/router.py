"""The one place that maps a destination to its scene.

Each is imported when it is first wanted, so that the menu is up sooner.
"""

import gc
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import chain
from time import perf_counter

from game.store.seats import VIDEO_POKER
from game.ui import places, scenes
from game.ui.context import Context
from game.ui.kit.budget import PAINT_TIME, ahead
from game.ui.kit.scene import AnyScene, Help
from game.ui.places import Place

_FOUNDATIONS = (
    *("game.play.coach", "game.play.own_seat", "game.ui.table.playback", "statistics", "html"),
    *("game.core.tower.state", "game.core.tower.charms", "game.core.tower.moves"),
    *("game.play.study", "game.play.holdem"),
)
"""Imported first, as the scene that stands on several of them would be too long a step."""


def scene_for(ctx: Context, place: object) -> AnyScene:
    match place:
        case Place.MENU:
            from game.ui.scenes.menu import MenuScene

            return MenuScene(ctx, partial(_get_ready, ctx))
        case Place.CHOOSER:
            from game.ui.scenes.blackjack.chooser import ChooserScene

            return ChooserScene(ctx)
        case places.Table(key) if (seat := ctx.profile.way_to(key)) != VIDEO_POKER:
            from game.ui.scenes.blackjack.seat import open_seat

            return open_seat(ctx, seat, sent_back=seat != key)
        case Place.POKER | places.Table():
            from game.ui.scenes.poker.room import open_room

            return open_room(ctx, video=place != Place.POKER)
        case Place.TOWER:
            from game.ui.scenes.tower.lobby import LobbyScene

            return LobbyScene(ctx)
        case places.TowerRun(sitting, opening):
            from game.ui.scenes.tower.run import open_run

            return open_run(ctx, sitting, opening)
        case places.TowerResults(sitting):
            from game.ui.scenes.tower.results import ResultsScene

            return ResultsScene(ctx, sitting)
        case Place.ARCADE:
            from game.ui.scenes.exam.scene import open_exam

            return open_exam(ctx)
        case Place.PRACTICE:
            from game.ui.scenes.practice.scene import PracticeScene

            return PracticeScene(ctx)
        case Place.COURSE:
            from game.ui.scenes.course.scene import CourseScene

            return CourseScene(ctx)
        case Place.COUNTING_DRILL:
            from game.ui.scenes.practice.counting import CountingDrillScene

            return CountingDrillScene(ctx)
        case Place.INDEX_CHART:
            from game.ui.scenes.practice.scene import open_index_chart

            return open_index_chart(ctx)
        case Place.LESSON:
            from game.ui.scenes.lesson.scene import open_lesson

            return open_lesson(ctx)
        case Place.LAB:
            from game.ui.scenes.lab.scene import LabScene

            return LabScene(ctx)
        case places.IndexChart(rules, settings):
            from game.ui.scenes.practice.chart import ChartScene

            return ChartScene(ctx, rules, settings)
        case Place.HISTORY:
            from game.ui.scenes.history.scene import HistoryScene

            return HistoryScene(ctx)
        case places.RoundReplay(record):
            from game.ui.scenes.replay import open_replay

            return open_replay(ctx, record)
        case places.VideoReplay(record):
            from game.ui.scenes.poker import replay

            return replay.open_replay(ctx, record)
        case Place.SETTINGS:
            from game.ui.scenes.settings import SettingsScene

            return SettingsScene(ctx)
        case Help():
            from game.ui.scenes.rules.scene import RulesScene

            return RulesScene(ctx, place)
    raise LookupError(f"{place!r} is no destination")


def import_scenes() -> Iterator[None]:
    """Every scene, a few milliseconds' worth at each step."""
    import pkgutil

    modules = (each.name for each in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."))
    start = perf_counter()
    for name in chain(_FOUNDATIONS, modules):
        if name not in sys.modules:
            import_module(name)
            gc.freeze()  # they stay for good, and a collection that walks them stalls a frame
        if perf_counter() - start > PAINT_TIME / 2:
            yield
            start = perf_counter()


def _get_ready(ctx: Context) -> Iterator[object]:
    """For the menu's idle frames: paint where most players go next."""
    from game.ui import chrome
    from game.ui.art import room

    cloth, felt = room.cloth_of("Classic"), chrome.between_bars(ctx.canvas)
    if not ctx.canvas.is_tall:  # there a table has another scale than the menu
        yield from ahead(partial(room.table_picture, ctx.canvas, cloth, felt))
    yield from scene_for(ctx, Place.CHOOSER).warm_up()
