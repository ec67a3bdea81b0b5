"""Every ink. An ink is a mark on a card, and acts by where that card lies."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.tower.effects.actions import Coins, Nerve, Swaps, TakeFromRack
from game.core.tower.effects.altering import COPIED, INKED_CARD, Alter, Keep
from game.core.tower.effects.conditions import (
    AS_HIS_UP_CARD,
    IN_HIS_HAND,
    IN_YOUR_HAND,
    ON_THE_BOARD,
)
from game.core.tower.effects.model import Effect, Heavy, On, Trigger, text_of
from game.core.tower.effects.tally import AddLoss, AddMult, AddPoints, Times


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
    Ink("thorn", 3, (On(Trigger.ENDED, TakeFromRack(8), IN_HIS_HAND),)),
    Ink("gold", 4, (On(Trigger.WON, Coins(2), IN_YOUR_HAND),)),
    Ink("jade", 3, (On(Trigger.WON, Nerve(2), IN_YOUR_HAND),)),
    Ink("pearl", 4, (On(Trigger.STAKING, AddLoss(-4), IN_YOUR_HAND),)),
    Ink("mercury", 4, (On(Trigger.DEALT, Swaps(2), IN_YOUR_HAND),)),
    Ink("amber", 2, (On(Trigger.WON, Keep(INKED_CARD), IN_YOUR_HAND),)),
    Ink("venom", 3, (On(Trigger.SCORING, Times(3), AS_HIS_UP_CARD),)),
    Ink("moss", 2, (On(Trigger.WON, Alter(INKED_CARD, COPIED), IN_YOUR_HAND),)),
)
INKS = {ink.id: ink for ink in _INKS}


def explained(effects: Sequence[Effect]) -> str:
    """Their sentences, and then what any ink that they give does."""
    actions = (effect.action for effect in effects if isinstance(effect, On))
    inks = (INKS[each.how.ink] for each in actions if isinstance(each, Alter) and each.how.ink)
    return " ".join(
        [text_of(effects), *(f"{i.name}: {i.text[0].lower()}{i.text[1:]}" for i in inks)]
    )
