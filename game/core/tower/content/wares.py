"""All that a shop or a room can offer, behind one interface, and the prizes behind the doors."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.core.notation import parse_cards
from game.core.poker import Category
from game.core.tower.cards import RunCard, numbered
from game.core.tower.content.changes import CHANGES, StartPicking
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import BOSSES, Opponent
from game.core.tower.content.tricks import TRICKS
from game.core.tower.effects.actions import (
    Coins,
    GainCard,
    GainCharm,
    GainTrick,
    LevelUp,
    Nerve,
    RunAction,
)
from game.core.tower.effects.model import On, Trigger, text_of
from game.core.tower.state import Door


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

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


def own_card(boss: Opponent) -> RunCard:
    code, ink = boss.own_card.split()
    return numbered(parse_cards(code))[0]._replace(ink=ink)


def _card(boss: Opponent) -> Ware:
    card = own_card(boss)
    text = f"Add the {card.card.name} in {card.ink} ink. {INKS[card.ink].text}"
    return Ware(WareKind.CARD, boss.id, f"{boss.name}'s card", text, (GainCard(card),))


def _gift(id: str, name: str, *actions: RunAction) -> Ware:
    return Ware(WareKind.GIFT, id, name, text_of(On(Trigger.USED, a) for a in actions), actions)


_CHARM_WEIGHTS = (1.0, 0.7, 0.3)
_STUDY_WEIGHTS = (0, 1, 1, 1, 0.8, 0.8, 1, 0.3, 0.1, 0.05)
_WARES = (
    *(
        Ware(
            WareKind.CHARM, id, c.name, c.text, (GainCharm(id),), c.price, _CHARM_WEIGHTS[c.rarity]
        )
        for id, c in CHARMS.items()
    ),
    *(
        Ware(
            WareKind.STUDY,
            h.name.lower(),
            h.label,
            f"{h.label} goes up a level.",
            (LevelUp(h),),
            4,
            w,
        )
        for h, w in zip(Category, _STUDY_WEIGHTS, strict=True)
    ),
    *(
        Ware(kind, id, c.name, c.text, (StartPicking(id),), price, c.weight)
        for id, c in CHANGES.items()
        for kind, price in [(WareKind.INK, 5) if id in INKS else (WareKind.CHANGE, 3)]
    ),
    *(Ware(WareKind.TRICK, id, t.name, t.text, (GainTrick(id),), 5, 1) for id, t in TRICKS.items()),
    *map(_card, BOSSES.values()),
    _gift("drink", "A stiff drink", Nerve(15)),
    _gift("word", "A quiet word", StartPicking("remove")),
    _gift("loan", "A large loan", Nerve(-8), Coins(14)),
    _gift("tip", "A small favour", Coins(4)),
    _gift("sets", "Three sisters", LevelUp(Category.THREE_OF_A_KIND), LevelUp(Category.FULL_HOUSE)),
    _gift("runs", "A long road", LevelUp(Category.STRAIGHT), LevelUp(Category.FLUSH)),
    _gift("anchor", "An anchor", Nerve(-4), StartPicking("lead")),
    _gift("star", "A star", StartPicking("silver")),
)
WARES = {ware.key: ware for ware in _WARES}


class Prize(NamedTuple):
    """Its id names its picture."""

    id: str
    name: str
    text: str
    rack_percent: int = 100
    coins: int = 0
    gives_a_charm: bool = False
    gifts: tuple[str, ...] = ()
    """If it is a room, which comes before the table: those of which you may take one."""


_PRIZES = (
    Prize("purse", "A purse", "Win for 3 more coins.", coins=3),
    Prize(
        "bar", "The bar", "First, a drink for 15 nerve, or a thinner deck.", gifts=("drink", "word")
    ),
    Prize("lender", "The lender", "First, coins, and more for some nerve.", gifts=("loan", "tip")),
    Prize("seer", "The seer", "First, two poker hands go up a level.", gifts=("sets", "runs")),
    Prize("tattooist", "The tattooist", "First, a free ink.", gifts=("anchor", "star")),
    Prize("jackpot", "A jackpot", "Win for 10 more coins.", 135, coins=10),
    Prize("charm", "A gift", "Win for 4 coins and a free charm.", 135, 4, gives_a_charm=True),
)
PRIZES = {prize.id: prize for prize in _PRIZES}
_NO_PRIZE = Prize("", "", "")


def prize_behind(door: Door) -> Prize:
    return PRIZES.get(door.prize, _NO_PRIZE)
