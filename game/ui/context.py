"""What every scene of this game may use."""

from dataclasses import dataclass

from game.play.profile import Profile
from game.play.worker import Worker
from game.store.settings import Settings
from game.supply.cards import CardSupply
from game.ui.kit.scene import Scene, Stage


@dataclass(eq=False, repr=False)
class Context(Stage):
    profile: Profile
    settings: Settings
    supply: CardSupply
    worker: Worker


Screen = Scene[Context]
