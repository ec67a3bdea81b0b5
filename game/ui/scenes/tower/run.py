"""The way in to a run, wherever it stands."""

from collections.abc import Sequence

from game.core.tower.events import Event
from game.core.tower.state import Phase
from game.play.tower import TowerSitting
from game.ui.context import Context, Screen
from game.ui.scenes.tower.results import ResultsScene
from game.ui.scenes.tower.shop import ShopScene
from game.ui.scenes.tower.table import TowerTableScene


def open_run(ctx: Context, sitting: TowerSitting, opening: Sequence[Event]) -> Screen:
    """`opening` is the events that have just set a table up, if any have."""
    if sitting.view.phase is Phase.TABLE:
        return TowerTableScene(ctx, sitting, opening or sitting.opening)
    is_shop = sitting.view.phase is Phase.SHOP
    return ShopScene(ctx, sitting) if is_shop else ResultsScene(ctx, sitting)
