"""Every charm. Its id names its picture and is saved, so it never changes."""

from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from game.core.cards import Suit
from game.core.poker import Category
from game.core.tower.effects import conditions as c
from game.core.tower.effects.actions import (
    Bury,
    Coins,
    Grow,
    LevelUp,
    Nerve,
    Recharge,
    Swaps,
    WinAnyway,
)
from game.core.tower.effects.model import Each, Echo, Effect, On, Trigger, When, text_of
from game.core.tower.effects.tally import AddLoss, AddMult, AddPoints, TallyAction, Times
from game.core.tower.tower_rules import RuleChange


class Rarity(IntEnum):
    COMMON = 0
    UNCOMMON = 1
    RARE = 2


class Charm(NamedTuple):
    id: str
    rarity: Rarity
    effects: tuple[Effect, ...]

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").title()

    @property
    def text(self) -> str:
        return text_of(self.effects)

    @property
    def price(self) -> int:
        return (4, 6, 9)[self.rarity]

    @property
    def resale(self) -> int:
        return self.price // 2

    def growth(self, grown: int) -> str:
        """What it has grown to so far; empty if nothing."""
        growing = (e for e in self.effects if isinstance(e, On) and e.each and not e.each.how_many)
        return next((effect.action.brief(grown) for effect in growing if grown), "")


COMMON, UNCOMMON, RARE = Rarity
SCORING, STAKING, WON = Trigger.SCORING, Trigger.STAKING, Trigger.WON
CHARMS: dict[str, Charm] = {}


def _charm(id: str, rarity: Rarity, *effects: Effect) -> None:
    CHARMS[id] = Charm(id, rarity, effects)


def _times(factor: str) -> Times:
    return Times(Fraction(factor))


def _grows(gain: TallyAction, trigger: Trigger, when: When | None = None) -> tuple[On, On]:
    what = f"{trigger.value.split()[-1]} {when.words if when else ''}".strip()
    each = Each(f"{what} since you bought this", None)
    return On(SCORING, gain, each=each), On(trigger, Grow(), when)


# Plain
_charm("horseshoe", COMMON, On(SCORING, AddPoints(8)))
_charm("acorn", UNCOMMON, *_grows(AddPoints(2), Trigger.CLEARED))
_charm("bracelet", COMMON, On(SCORING, AddPoints(2), each=c.CHARM))
_charm("candle", UNCOMMON, On(SCORING, _times("1.3"), each=c.WIN_IN_A_ROW))
_charm("martini", UNCOMMON, On(SCORING, Times(2)), On(STAKING, AddLoss(3)))
_charm("parrot", RARE, Echo())
# Sets
_charm("cherries", COMMON, On(SCORING, AddMult(4), c.holding(Category.PAIR)))
_charm("twin-bells", COMMON, On(SCORING, AddPoints(20), c.holding(Category.TWO_PAIR)))
_charm("trident", UNCOMMON, On(SCORING, Times(2), c.holding(Category.THREE_OF_A_KIND)))
_charm("crown", COMMON, On(SCORING, AddPoints(5), each=c.of_ranks(11, 13)))
_charm("beehive", UNCOMMON, *_grows(AddPoints(2), WON, c.holding(Category.THREE_OF_A_KIND)))
# Flushes and straights
_charm("ladder", COMMON, On(SCORING, Times(3), c.holding(Category.STRAIGHT)))
_charm("rose", COMMON, On(SCORING, AddPoints(6), each=c.of_suit(Suit.HEARTS)))
_charm("clover", UNCOMMON, On(SCORING, _times("1.2"), each=c.of_suit(Suit.CLUBS)))
_charm("peacock", UNCOMMON, *_grows(_times("1.12"), WON, c.holding(Category.FLUSH)))
_charm("prism", UNCOMMON, RuleChange("flush", -1))
_charm("bridge", UNCOMMON, RuleChange("straight", -1))
_charm("sunglasses", RARE, RuleChange("two_suits"))
_charm("paintbrush", COMMON, RuleChange("paints"))
# The board
_charm("sleeve", UNCOMMON, RuleChange("board"))
_charm("magnet", UNCOMMON, RuleChange("up_card_joins"))
_charm("loaded-die", COMMON, On(SCORING, Times(3), c.BOARD_OF_21))
_charm("glue-pot", COMMON, RuleChange("board_kept", 2))
_charm("wishbone", COMMON, RuleChange("leaves_always"))
# Long, low hands
_charm("caterpillar", COMMON, On(SCORING, AddMult(6), each=c.DRAWN_CARD))
_charm("mouse", COMMON, On(SCORING, AddPoints(6), each=c.of_ranks(2, 5)))
_charm("starfish", COMMON, RuleChange("cards_that_win", 5))
_charm("turtle", COMMON, On(SCORING, Times(3), c.total_up_to(16)))
_charm("dachshund", UNCOMMON, On(SCORING, _times("1.5"), each=c.DRAWN_CARD))
# Exact 21s
_charm("bullseye", UNCOMMON, On(SCORING, Times(2), c.total_of(21)))
_charm("champagne", UNCOMMON, On(WON, Nerve(2), c.total_of(21)))
_charm("safety-net", UNCOMMON, RuleChange("highest_safe"))
# Swaps
_charm("juggler", COMMON, On(SCORING, _times("2.5"), c.SWAPPED_TWICE))
_charm("sealed-letter", COMMON, On(SCORING, AddPoints(8), each=c.SWAP_LEFT))
_charm("snowball", UNCOMMON, *_grows(AddPoints(1), WON, c.SWAPPED))
_charm("boomerang", UNCOMMON, On(WON, Swaps(1), c.SWAPPED_TWICE))
_charm("white-glove", RARE, RuleChange("free_steals"))
_charm("espresso", COMMON, On(Trigger.TABLE_OPENED, Swaps(2)))
_charm("battery", COMMON, On(WON, Recharge(), c.BIG_HAND))
# Stings and baits
_charm("scorpion", UNCOMMON, RuleChange("sting", 2))
_charm("fishhook", COMMON, On(Trigger.STUNG, Nerve(2)))
_charm("mousetrap", COMMON, On(SCORING, _times("1.75"), c.HE_TOOK_THE_BAIT))
_charm("quill", RARE, On(Trigger.STUNG, LevelUp(), c.WEAK_HAND))
# Money
_charm("tip-jar", COMMON, On(Trigger.LOST, Coins(2)))
_charm("diamond-ring", COMMON, On(WON, Coins(1), each=c.held_of_suit(Suit.DIAMONDS)))
_charm("golden-goose", UNCOMMON, On(Trigger.CLEARED, Coins(3)))
_charm("piggy-bank", COMMON, On(SCORING, AddPoints(1), each=c.TWO_COINS))
_charm("gold-bar", COMMON, On(STAKING, AddLoss(-2), c.coins_from(10)))
# Nerve, losses and busts
_charm("umbrella", COMMON, On(STAKING, AddLoss(-1)))
_charm("bandage", UNCOMMON, On(Trigger.CLEARED, Nerve(2)))
_charm("pocket-watch", UNCOMMON, RuleChange("clock", -1))
_charm("hourglass", COMMON, On(SCORING, _times("2.5"), c.nerve_up_to(25)))
_charm("firecracker", COMMON, On(Trigger.LOST, WinAnyway(30)))
_charm("shovel", COMMON, On(Trigger.BUSTED, Bury()), On(Trigger.BUSTED, Swaps(2)))
# The blackjack itself
_charm("gavel", COMMON, RuleChange("ties"))
_charm("pillow", UNCOMMON, RuleChange("dealer_stands_on", -1))
_charm("monocle", RARE, RuleChange("hole_up"))
_charm("spyglass", RARE, RuleChange("top_up"))
_charm("boxing-glove", COMMON, RuleChange("double", 2))
_charm("dice-cup", COMMON, RuleChange("swaps_after_double"))
_charm("scissors", UNCOMMON, RuleChange("splits_any"))
# The deck and the studies
_charm("razor", COMMON, On(SCORING, AddPoints(3), each=c.MISSING_CARD))
_charm("owl", RARE, *_grows(_times("1.06"), Trigger.STUDIED))
