"""What every scene of this game may use."""

from dataclasses import dataclass, field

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
    said: set[str] = field(default_factory=set)
    """The characters' lines so far, as none is spoken twice in a sitting."""


Screen = Scene[Context]
