"""Every ink. An ink is a mark on a card, and acts by where that card lies."""

from typing import NamedTuple

from game.core.tower.effects.actions import Coins, Nerve, TakeFromRack
from game.core.tower.effects.conditions import AS_HIS_UP_CARD, IN_YOUR_HAND, ON_THE_BOARD
from game.core.tower.effects.model import Effect, Heavy, On, Trigger, text_of
from game.core.tower.effects.tally import AddMult, AddPoints, Times


class Ink(NamedTuple):
    id: str
    picks: int
    """How many cards one bottle marks."""
    effects: tuple[Effect, ...]

    @property
    def name(self) -> str:
        return self.id.title()

    @property
    def text(self) -> str:
        return text_of(self.effects)


_INKS = (
    Ink("silver", 4, (On(Trigger.SCORING, AddPoints(20), IN_YOUR_HAND),)),
    Ink("wine", 4, (On(Trigger.SCORING, AddMult(6), ON_THE_BOARD),)),
    Ink(
        "glass",
        2,
        (
            On(Trigger.SCORING, Times(2), IN_YOUR_HAND),
            On(Trigger.STAKING, Times(2), AS_HIS_UP_CARD),
        ),
    ),
    Ink("lead", 2, (Heavy(),)),
    Ink("thorn", 3, (On(Trigger.HE_HOLDS_IT, TakeFromRack(8)),)),
    Ink("gold", 4, (On(Trigger.WON, Coins(2), IN_YOUR_HAND),)),
    Ink("jade", 3, (On(Trigger.WON, Nerve(2), IN_YOUR_HAND),)),
)
INKS = {ink.id: ink for ink in _INKS}
