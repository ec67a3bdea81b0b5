"""What every scene may use."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.store.profile import Profile
from game.store.settings import Settings
from game.supply.cards import CardSupply
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.worker import Worker

if TYPE_CHECKING:
    from game.ui.manager import SceneManager


@dataclass(frozen=True)
class Context:
    canvas: Canvas
    scenes: "SceneManager"
    supply: CardSupply
    profile: Profile
    settings: Settings
    audio: Audio
    worker: Worker
    show_rules: Callable[[], None]
