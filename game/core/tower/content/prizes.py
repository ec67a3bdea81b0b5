"""What lies behind the doors: a prize for the table, or a room that comes before it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.cards import Rank, Suit
from game.core.poker import Category
from game.core.tower.content.changes import StartPicking
from game.core.tower.content.charms import CHARMS, COMMON
from game.core.tower.content.ware import Ware, WareKind
from game.core.tower.effects.actions import Coins, LevelUp, Nerve, RunAction
from game.core.tower.effects.altering import REMOVED, Alter, every, turned_into
from game.core.tower.effects.model import Facts, On, Trigger, text_of
from game.core.tower.state import Door, Run


class Prize(NamedTuple):
    """Its id names its picture."""

    id: str
    name: str
    text: str
    rack_percent: int = 100
    coins: int = 0
    gives_a_charm: bool = False
    gifts: tuple[Ware, ...] = ()
    """Those of a room, of which you may take one."""
    shelf: Callable[[Ware], bool] | None = None
    """Or the sort of ware of which it has two."""

    @property
    def is_a_room(self) -> bool:
        return bool(self.gifts or self.shelf)


@dataclass(frozen=True)
class Wager(RunAction):
    """It sets other terms for the table to come."""

    terms: str

    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(door=facts.run.door._replace(prize=self.terms))

    @property
    def words(self) -> str:
        return _TERMS[self.terms].text


def _gift(id: str, name: str, picture: str, *actions: RunAction, text: str = "") -> Ware:
    text = text or text_of(On(Trigger.USED, action) for action in actions)
    return Ware(WareKind.GIFT, id, name, text, actions, picture=picture)


def _room(id: str, text: str, *gifts: Ware) -> Prize:
    return Prize(id, f"The {id}", f"First, {text}.", gifts=gifts)


def _stall(id: str, text: str, shelf: Callable[[Ware], bool], rack_percent: int = 100) -> Prize:
    return Prize(id, f"The {id}", f"First, {text}.", rack_percent, shelf=shelf)


def _is_fine(ware: Ware) -> bool:
    return ware.kind is WareKind.CHARM and CHARMS[ware.id].rarity > COMMON


def _turn(these: Rank | Suit, into: Rank | Suit) -> Alter:
    return Alter(every(these), turned_into(into))


_TERMS = {
    "long-odds": Prize(
        "bookie", "Long odds", "the next rack is 60% larger, and pays 16 coins", 160, 16
    ),
    "fix": Prize("bookie", "The fix", "the next rack is halved", 50),
}
_SETS = LevelUp(Category.THREE_OF_A_KIND), LevelUp(Category.FULL_HOUSE)
_RUNS = LevelUp(Category.STRAIGHT), LevelUp(Category.FLUSH)
_PRIZES = (
    Prize("purse", "A purse", "Win for 3 more coins.", coins=3),
    Prize("jackpot", "A jackpot", "Win for 10 more coins.", 135, coins=10),
    Prize("charm", "A gift", "Win for 4 coins and a free charm.", 135, 4, gives_a_charm=True),
    _room(
        *("bar", "a drink for 15 nerve, or a thinner deck"),
        _gift("drink", "A stiff drink", "doors/bar", Nerve(15)),
        _gift("word", "A quiet word", "tricks/burn", StartPicking("remove")),
    ),
    _room(
        *("lender", "coins, and more for some nerve"),
        _gift("loan", "A large loan", "doors/lender", Nerve(-8), Coins(14)),
        _gift("tip", "A small favour", "doors/purse", Coins(4)),
    ),
    _room(
        *("seer", "two poker hands go up a level"),
        _gift("sets", "Three sisters", "doors/seer", *_SETS),
        _gift("runs", "A long road", "charms/bridge", *_RUNS),
    ),
    _room(
        *("tattooist", "one of two inks"),
        _gift("anchor", "An anchor", "inks/lead", Nerve(-4), StartPicking("lead")),
        _gift("star", "A star", "inks/silver", StartPicking("silver")),
    ),
    _room(
        *("laundry", "one suit runs into another"),
        _gift("reds", "A hot wash", "charms/rose", _turn(Suit.DIAMONDS, Suit.HEARTS)),
        _gift("darks", "A dark wash", "charms/clover", _turn(Suit.SPADES, Suit.CLUBS)),
    ),
    _room(
        *("headsman", "a whole rank leaves your deck"),
        _gift("kings", "A revolution", "charms/crown", Alter(every(Rank.KING), REMOVED)),
        _gift("sixes", "A small axe", "doors/headsman", Alter(every(Rank.SIX), REMOVED)),
    ),
    _room(
        *("alchemist", "one rank turns into another"),
        _gift("aces", "Lead into gold", "doors/alchemist", _turn(Rank.TWO, Rank.ACE)),
        _gift("queens", "A love potion", "charms/locket", _turn(Rank.JACK, Rank.QUEEN)),
    ),
    _room(
        *("doctor", "nerve, and more for some coins"),
        _gift("cure", "The full cure", "doors/doctor", Coins(-10), Nerve(18)),
        _gift("plaster", "A plaster", "charms/bandage", Nerve(4)),
    ),
    _room(
        *("bookie", "bet on this table, or fix it"),
        _gift("bet", "Long odds", "doors/bookie", Wager("long-odds")),
        _gift("fix", "The fix", "charms/envelope", Coins(-5), Wager("fix")),
    ),
    _room(
        *("well", "throw coins in, or fish some out"),
        _gift(
            *("wish", "A wish", "doors/well"),
            *(Coins(-12), *map(LevelUp, Category)),
            text="Pay 12 coins. Every poker hand goes up a level.",
        ),
        _gift("fish", "A wet sleeve", "charms/fishhook", Nerve(-2), Coins(6)),
    ),
    _stall("conjurer", "one of two tricks", lambda ware: ware.kind is WareKind.TRICK),
    _stall("smuggler", "one of two inked cards", lambda ware: ware.kind is WareKind.CARD),
    _stall("curator", "one of two fine charms", _is_fine, rack_percent=135),
)
PRIZES = {prize.id: prize for prize in _PRIZES}
_NO_PRIZE = Prize("", "", "")


def prize_behind(door: Door) -> Prize:
    return PRIZES.get(door.prize) or _TERMS.get(door.prize, _NO_PRIZE)
