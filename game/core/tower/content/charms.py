"""Every charm, by the build that it is for. An id names a picture, and is saved."""

from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from game.core.cards import Rank, Suit
from game.core.poker import Category
from game.core.tower.content.inks import explained
from game.core.tower.effects import altering as a
from game.core.tower.effects import conditions as c
from game.core.tower.effects.actions import (
    Coins,
    Grow,
    LevelUp,
    Nerve,
    Recharge,
    Shrink,
    Swaps,
    TakeFromRack,
    WinAnyway,
)
from game.core.tower.effects.altering import Alter, Keep
from game.core.tower.effects.handling import Freeze, NewBoard, TurnUp
from game.core.tower.effects.model import Each, Echo, Effect, Forbid, On, Trigger, When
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
        return explained(self.effects)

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
SCORING, STAKING, DEALT = Trigger.SCORING, Trigger.STAKING, Trigger.DEALT
WON, LOST, STUNG, BUSTED = Trigger.WON, Trigger.LOST, Trigger.STUNG, Trigger.BUSTED


def _charm(id: str, rarity: Rarity, *effects: Effect) -> Charm:
    return Charm(id, rarity, effects)


def _times(factor: str) -> Times:
    return Times(Fraction(factor))


def _grows(gain: TallyAction, trigger: Trigger, when: When | None = None) -> tuple[On, On]:
    what = f"{trigger.value.split()[-1]} {when.words if when else ''}".strip()
    each = Each(f"{what} since you bought this", None)
    return On(SCORING, gain, each=each), On(trigger, Grow(), when)


_DIAMOND = c.held_of_suit(Suit.DIAMONDS)
ANY_BUILD = "Any build"
BUILDS = {
    ANY_BUILD: (
        _charm("horseshoe", COMMON, On(SCORING, AddPoints(8))),
        _charm("acorn", UNCOMMON, *_grows(AddPoints(2), Trigger.CLEARED)),
        _charm("bracelet", COMMON, On(SCORING, AddPoints(2), each=c.CHARM)),
        _charm("candle", UNCOMMON, On(SCORING, _times("1.3"), each=c.WIN_IN_A_ROW)),
        _charm("parrot", RARE, Echo()),
        _charm("razor", COMMON, On(SCORING, AddPoints(3), each=c.MISSING_CARD)),
        _charm("owl", RARE, *_grows(_times("1.06"), Trigger.STUDIED)),
        _charm("trophy", UNCOMMON, On(Trigger.CLEARED, LevelUp())),
        _charm("umbrella", COMMON, On(STAKING, AddLoss(-1))),
        _charm("bandage", UNCOMMON, On(Trigger.CLEARED, Nerve(2))),
        _charm("pocket-watch", UNCOMMON, RuleChange("clock", -1)),
        _charm("alarm-clock", COMMON, RuleChange("last_call", -2)),
        _charm("white-flag", COMMON, RuleChange("folds_at", 25)),
    ),
    "Stings": (
        _charm("wasp", COMMON, On(STUNG, Swaps(2))),
        _charm("scorpion", UNCOMMON, RuleChange("sting", 2)),
        _charm("jellyfish", UNCOMMON, *_grows(_times("1.08"), STUNG)),
        _charm("fishhook", COMMON, On(STUNG, Nerve(2))),
        _charm("quill", RARE, On(STUNG, LevelUp(), c.WEAK_HAND)),
        _charm("cactus", UNCOMMON, On(STUNG, Alter(a.BAIT, a.inked("thorn")))),
    ),
    "Steals": (
        _charm("white-glove", RARE, RuleChange("free_steals")),
        _charm("bandit-mask", COMMON, On(SCORING, Times(2), c.STOLEN_CARD)),
        _charm("crowbar", COMMON, On(Trigger.STOLE, TurnUp())),
        _charm(
            "swag-bag", UNCOMMON, *_grows(AddPoints(1), Trigger.STOLE), On(Trigger.STOLE, Coins(1))
        ),
        _charm("magpie", UNCOMMON, On(WON, Alter(a.STOLEN_CARD, a.inked("silver")))),
    ),
    "Baits": (
        _charm("mousetrap", COMMON, On(SCORING, _times("1.75"), c.HE_TOOK_THE_BAIT)),
        _charm("cheese", COMMON, On(STAKING, AddLoss(-3), c.HE_TOOK_THE_BAIT)),
        _charm("trojan-horse", UNCOMMON, On(Trigger.ENDED, TakeFromRack(8), each=c.BAIT)),
        _charm("banana", COMMON, On(WON, Coins(2), c.HE_BUSTS)),
        _charm("monocle", RARE, RuleChange("hole_up")),
    ),
    "Poison": (
        _charm("watering-can", UNCOMMON, On(Trigger.PLANTED, Swaps(1), c.FIRST_SWAP)),
        _charm("seedling", COMMON, On(SCORING, Times(2), c.PLANTED)),
        _charm("spyglass", RARE, RuleChange("top_up")),
        _charm("anvil", UNCOMMON, On(LOST, Alter(a.UP_CARD, a.inked("lead")))),
        _charm("apple", UNCOMMON, RuleChange("his_highest_safe", -1)),
        _charm("pillow", UNCOMMON, RuleChange("dealer_stands_on", -1)),
    ),
    "A board of 21": (
        _charm(
            "abacus",
            COMMON,
            On(SCORING, AddPoints(21), c.BOARD_OF_21),
            On(Trigger.ENDED, Coins(2), c.BOARD_OF_21),
        ),
        _charm("loaded-die", COMMON, On(SCORING, Times(3), c.BOARD_OF_21)),
        _charm("compass", UNCOMMON, On(WON, LevelUp(), c.BOARD_OF_21)),
        _charm(
            "keystone",
            COMMON,
            On(DEALT, Swaps(1), c.BOARD_OF_21),
            On(DEALT, Freeze(), c.BOARD_OF_21),
        ),
        _charm("tuning-fork", COMMON, On(SCORING, Times(5), c.LIKE_THE_BOARD)),
        _charm("wishbone", COMMON, RuleChange("leaves_always")),
    ),
    "Long, low hands": (
        _charm(
            "thimble",
            UNCOMMON,
            On(WON, Alter(a.HIGHEST_CARD, a.turned_into(Rank.THREE)), c.cards_from(3)),
        ),
        _charm("caterpillar", COMMON, On(SCORING, AddMult(6), each=c.DRAWN_CARD)),
        _charm("dachshund", UNCOMMON, On(SCORING, _times("1.5"), each=c.DRAWN_CARD)),
        _charm("mouse", COMMON, On(SCORING, AddMult(5), each=c.UNDER_TEN)),
        _charm("turtle", COMMON, On(SCORING, Times(3), c.total_up_to(16))),
        _charm("starfish", COMMON, RuleChange("cards_that_win", 5)),
        _charm("anthill", UNCOMMON, On(WON, Nerve(3), c.cards_from(4))),
    ),
    "Splits": (
        _charm("scissors", UNCOMMON, RuleChange("splits_any")),
        _charm("butterfly", COMMON, On(SCORING, _times("2.5"), c.SPLIT)),
        _charm("zipper", COMMON, On(Trigger.SPLIT, Swaps(2))),
        _charm("parachute", COMMON, On(STAKING, _times("0.25"), c.SPLIT)),
        _charm("amoeba", COMMON, On(Trigger.SPLIT, Alter(a.FIRST_CARD, a.COPIED))),
    ),
    "Doubles": (
        _charm("see-saw", COMMON, RuleChange("doubles_any")),
        _charm("dice-cup", COMMON, RuleChange("swaps_after_double")),
        _charm("boxing-glove", COMMON, RuleChange("double", 2)),
        _charm("rocket", UNCOMMON, On(WON, Alter(a.LAST_CARD, a.inked("glass")), c.DOUBLED)),
        _charm("helmet", UNCOMMON, RuleChange("most_loss", -16)),
        _charm("martini", UNCOMMON, On(SCORING, Times(2)), On(STAKING, AddLoss(3))),
    ),
    "Busts": (
        _charm("airbag", COMMON, On(STAKING, AddLoss(-4), c.BUST)),
        _charm("dynamite", UNCOMMON, On(BUSTED, TakeFromRack(3), each=c.OVER_21)),
        _charm("firecracker", COMMON, On(LOST, WinAnyway(30))),
        _charm("phoenix", UNCOMMON, *_grows(AddMult(1), BUSTED)),
        _charm(
            "kettle",
            COMMON,
            On(SCORING, Times(2), each=Each("loss since your last win", None)),
            *(On(LOST, Grow()), On(WON, Shrink())),
        ),
        _charm("shovel", COMMON, On(BUSTED, Swaps(2)), On(BUSTED, Alter(a.LAST_CARD, a.REMOVED))),
        _charm("eraser", RARE, RuleChange("mends_busts")),
        _charm("postcard", COMMON, On(LOST, Keep(a.UP_CARD))),
    ),
    "Low nerve": (
        _charm(
            "bat", COMMON, On(Trigger.TABLE_OPENED, Nerve(-1)), On(Trigger.TABLE_OPENED, Coins(4))
        ),
        _charm("contract", RARE, On(SCORING, Times(3)), RuleChange("nerve", -25)),
        _charm("hourglass", COMMON, On(SCORING, _times("2.5"), c.nerve_up_to(25))),
        _charm("tightrope", COMMON, On(SCORING, AddMult(1), each=c.MISSING_NERVE)),
        _charm("smelling-salts", UNCOMMON, On(DEALT, Swaps(1), c.nerve_up_to(25))),
        _charm("lifebuoy", RARE, RuleChange("spares")),
    ),
    "Sets": (
        _charm("rubber-stamp", UNCOMMON, On(WON, Alter(a.LAST_CARD, a.MATCHED), c.WEAK_HAND)),
        _charm("locket", RARE, RuleChange("pictures_match")),
        _charm("cherries", COMMON, On(SCORING, AddMult(4), c.holding(Category.PAIR))),
        _charm("twin-bells", COMMON, On(SCORING, AddPoints(8), each=c.PAIR)),
        _charm("trident", UNCOMMON, On(SCORING, Times(2), c.holding(Category.THREE_OF_A_KIND))),
        _charm("crown", COMMON, On(SCORING, AddPoints(5), each=c.PICTURE)),
        _charm(
            "beehive", UNCOMMON, *_grows(AddPoints(3), WON, c.holding(Category.THREE_OF_A_KIND))
        ),
        _charm("glue-pot", COMMON, RuleChange("board_kept", 2)),
    ),
    "Straights": (
        _charm("bridge", UNCOMMON, RuleChange("straight", -1)),
        _charm("frog", UNCOMMON, RuleChange("gaps")),
        _charm("snow-globe", COMMON, On(DEALT, NewBoard(), c.NO_POKER)),
        _charm("ladder", UNCOMMON, On(SCORING, _times("1.2"), each=c.RUNG)),
        _charm("train", COMMON, On(WON, Coins(4), c.holding(Category.STRAIGHT))),
        _charm("sleeve", UNCOMMON, RuleChange("board")),
        _charm("magnet", UNCOMMON, RuleChange("up_card_joins")),
    ),
    "Flushes": (
        _charm("paintbrush", COMMON, RuleChange("paints")),
        _charm("chameleon", UNCOMMON, On(WON, Alter(a.EACH_CARD, a.DYED))),
        _charm("prism", UNCOMMON, RuleChange("flush", -1)),
        _charm("sunglasses", RARE, RuleChange("two_suits")),
        _charm("rose", COMMON, On(SCORING, AddPoints(6), each=c.of_suit(Suit.HEARTS))),
        _charm("clover", UNCOMMON, On(SCORING, _times("1.2"), each=c.of_suit(Suit.CLUBS))),
        _charm("peacock", UNCOMMON, *_grows(_times("1.12"), WON, c.holding(Category.FLUSH))),
    ),
    "Money": (
        _charm("golden-goose", UNCOMMON, On(Trigger.CLEARED, Coins(3))),
        _charm("tip-jar", UNCOMMON, *_grows(AddPoints(1), LOST), On(LOST, Coins(1))),
        _charm(
            "diamond-ring",
            COMMON,
            On(SCORING, AddPoints(8), each=_DIAMOND),
            On(WON, Coins(1), each=_DIAMOND),
        ),
        _charm("coupon", COMMON, RuleChange("markup", -2)),
        _charm("safe", COMMON, RuleChange("most_interest", 5)),
        _charm("piggy-bank", COMMON, On(SCORING, AddPoints(1), each=c.TWO_COINS)),
        _charm("gold-bar", COMMON, On(STAKING, AddLoss(-2), c.coins_from(10))),
        _charm("envelope", UNCOMMON, On(DEALT, Freeze(), c.coins_from(15))),
    ),
    "Twenty-ones": (
        _charm("bookmark", UNCOMMON, On(WON, Keep(a.FIRST_CARD))),
        _charm("bullseye", UNCOMMON, On(SCORING, Times(2), c.total_of(21))),
        _charm("champagne", UNCOMMON, On(WON, Nerve(2), c.total_of(21))),
        _charm("safety-net", UNCOMMON, RuleChange("highest_safe")),
        _charm("gavel", COMMON, RuleChange("ties")),
    ),
    "Swaps and tricks": (
        _charm("espresso", COMMON, On(Trigger.TABLE_OPENED, Swaps(2))),
        _charm("boomerang", UNCOMMON, On(WON, Swaps(1), c.SWAPPED_TWICE)),
        _charm("juggler", COMMON, On(SCORING, _times("2.5"), c.SWAPPED_TWICE)),
        _charm("sealed-letter", COMMON, On(SCORING, AddPoints(8), each=c.SWAP_LEFT)),
        _charm("snowball", UNCOMMON, *_grows(AddPoints(1), WON, c.SWAPPED)),
        _charm("ball-and-chain", UNCOMMON, On(SCORING, Times(2)), Forbid("steal")),
        _charm("rabbit", COMMON, On(SCORING, _times("1.5"), each=c.SPENT_TRICK)),
        _charm("battery", COMMON, On(WON, Recharge(), c.BIG_HAND)),
    ),
    "Inks": (
        _charm("corkscrew", UNCOMMON, On(Trigger.LEFT, Alter(a.LEFT_CARD, a.inked("wine")))),
        _charm("octopus", COMMON, On(SCORING, AddPoints(2), each=c.INK_IN_DECK)),
        _charm("inkwell", RARE, RuleChange("ink_times")),
        _charm(
            "moth",
            UNCOMMON,
            On(SCORING, _times("1.15"), each=Each("ink that this has eaten", None)),
            On(WON, a.EatInk()),
        ),
    ),
}
CHARMS = {charm.id: charm for charms in BUILDS.values() for charm in charms}
