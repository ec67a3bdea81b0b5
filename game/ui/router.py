"""Which scene each destination leads to."""

from collections.abc import Callable, Sequence

from game.core.tower.engine.turn import Event
from game.core.tower.state import Phase
from game.play.tower.record import TowerRecord
from game.play.tower.session import TowerSession
from game.store.records import VIDEO_POKER
from game.ui import places
from game.ui.context import Context, Screen
from game.ui.kit.scene import AnyScene, Help
from game.ui.places import Place
from game.ui.scenes.blackjack.chooser import ChooserScene
from game.ui.scenes.blackjack.custom import CustomRulesScene
from game.ui.scenes.blackjack.seat import open_seat
from game.ui.scenes.course.drills import QuizScene
from game.ui.scenes.course.scene import CourseScene
from game.ui.scenes.exam.scene import open_exam
from game.ui.scenes.help.scene import HelpScene
from game.ui.scenes.history.scene import HistoryScene
from game.ui.scenes.keys import KeysScene
from game.ui.scenes.lab.scene import LabScene
from game.ui.scenes.lesson.scene import open_lesson
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.own_count import OwnCountScene
from game.ui.scenes.poker.hands.compare import CompareScene
from game.ui.scenes.poker.hands.evaluate import EvaluateScene
from game.ui.scenes.poker.holdem.scene import HoldemScene
from game.ui.scenes.poker.scene import PokerScene
from game.ui.scenes.poker.video.scene import VideoScene, open_video_replay
from game.ui.scenes.practice.chart import ChartScene
from game.ui.scenes.practice.counting import CountingDrillScene
from game.ui.scenes.practice.scene import PracticeScene, open_index_chart
from game.ui.scenes.replay import open_replay
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tower.doors import DoorsScene
from game.ui.scenes.tower.lobby.collection import CollectionScene, Shelf
from game.ui.scenes.tower.lobby.results import ResultsScene
from game.ui.scenes.tower.lobby.scene import LobbyScene
from game.ui.scenes.tower.shop.scene import ShopScene
from game.ui.scenes.tower.table.scene import TowerTableScene
from game.ui.scenes.trip.scene import open_trip


def _open_table(ctx: Context, key: str) -> AnyScene:
    """While chips are at stake somewhere, every table leads back there."""
    seat = ctx.profile.way_to(key)
    if seat == VIDEO_POKER:
        return _open_poker_room(ctx, video=True)
    return open_seat(ctx, seat, sent_back=seat != key)


def _open_run(ctx: Context, session: TowerSession, opening: Sequence[Event]) -> Screen:
    """`opening` is the events that have just set a table up, if any have."""
    if session.view.phase is Phase.TABLE:
        return TowerTableScene(ctx, session, opening or session.opening)
    if session.view.phase is Phase.DOOR:
        return DoorsScene(ctx, session)
    is_shop = session.view.phase is Phase.SHOP
    return ShopScene(ctx, session) if is_shop else ResultsScene(ctx, session)


def _open_poker_room(ctx: Context, video: bool = False) -> Screen:
    """It opens at the tab last used, unless a video poker hand is open."""
    tabs: dict[str, PokerScene] = {
        "evaluate": EvaluateScene(ctx),
        "compare": CompareScene(ctx),
        "holdem": HoldemScene(ctx),
        "video": VideoScene(ctx),
    }
    first = "video" if video or ctx.profile.is_open(VIDEO_POKER) else ctx.settings.poker_tab
    for tab in tabs.values():
        tab.tabs = tabs
    return tabs.get(first, tabs["evaluate"])


SCENES: dict[object, Callable[..., AnyScene]] = {
    Place.MENU: MenuScene,
    Place.CHOOSER: ChooserScene,
    Place.POKER: _open_poker_room,
    Place.TOWER: LobbyScene,
    Place.TOWER_RUNS: lambda ctx: CollectionScene(ctx, TowerRecord(ctx.profile), Shelf.LATEST),
    Place.EXAM: open_exam,
    Place.PRACTICE: PracticeScene,
    Place.LESSON: open_lesson,
    Place.COURSE: CourseScene,
    Place.COUNTING_DRILL: CountingDrillScene,
    Place.INDEX_CHART: open_index_chart,
    Place.LAB: LabScene,
    Place.TRIP: open_trip,
    Place.HISTORY: HistoryScene,
    Place.SETTINGS: SettingsScene,
    Place.KEYS: KeysScene,
    # These destinations carry values, which their scenes get after the context.
    places.TableAt: _open_table,
    places.IndexChart: ChartScene,
    places.OwnCount: OwnCountScene,
    places.TripRules: CustomRulesScene,
    places.Questions: QuizScene,
    places.RoundReplay: open_replay,
    places.VideoRoundReplay: open_video_replay,
    places.TowerRun: _open_run,
    places.TowerResults: ResultsScene,
    Help: lambda ctx, *page: HelpScene(ctx, Help(*page)),
}


def scene_for(ctx: Context, place: object) -> AnyScene:
    return SCENES[type(place)](ctx, *place) if isinstance(place, tuple) else SCENES[place](ctx)
