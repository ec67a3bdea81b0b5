"""One interface for anything that is bought or given."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.core.tower.effects.actions import RunAction


class WareKind(StrEnum):
    CHARM = auto()
    STUDY = auto()
    CHANGE = auto()
    INK = auto()
    TRICK = auto()
    CARD = auto()
    GIFT = auto()


class Ware(NamedTuple):
    kind: WareKind
    id: str
    name: str
    text: str
    actions: tuple[RunAction, ...]
    price: int = 0
    weight: float = 0
    """How often it is in stock."""
    picture: str = ""
    """Of a gift, which borrows one."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"
