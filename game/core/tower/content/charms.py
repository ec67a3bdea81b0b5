"""Every charm. Its id names its picture and is saved, so it never changes."""

from enum import IntEnum
from typing import NamedTuple

from game.core.cards import Suit
from game.core.poker import Category
from game.core.tower.content import effects as fx
from game.core.tower.content.effects import (
    Echo,
    Effect,
    Grows,
    Moment,
    Pays,
    Scores,
    mult,
    points,
    times,
)
from game.core.tower.state import Gain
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
        return fx.sentence_of(self.effects)

    @property
    def price(self) -> int:
        """A common charm that only bends a rule is cheap, since it scores nothing by itself."""
        only_bends = all(isinstance(effect, RuleChange) for effect in self.effects)
        return (3 if only_bends else 5, 7, 10)[self.rarity]

    @property
    def resale(self) -> int:
        return self.price // 2

    def growth(self, grown: int) -> Gain | None:
        """What it has grown to so far."""
        return next((e.gain(None, grown) for e in self.effects if isinstance(e, Grows)), None)


COMMON, UNCOMMON, RARE = Rarity
CHARMS: dict[str, Charm] = {}


def _charm(id: str, rarity: Rarity, *effects: Effect) -> None:
    CHARMS[id] = Charm(id, rarity, effects)


# Plain
_charm("horseshoe", COMMON, Scores(points(25)))
_charm("cherries", COMMON, Scores(mult(5), fx.holding(Category.PAIR)))
_charm("twin-bells", COMMON, Scores(points(50), fx.holding(Category.TWO_PAIR)))
_charm("hourglass", COMMON, Scores(times(3), fx.LAST_HAND))

# Flushes and straights
_charm("paintbrush", COMMON, Scores(mult(16), fx.holding(Category.FLUSH)))
_charm("ladder", COMMON, Scores(mult(20), fx.holding(Category.STRAIGHT)))
_charm("rose", COMMON, Scores(mult(3), each=fx.of_suit(Suit.HEARTS)))
_charm("shovel", COMMON, Scores(points(12), each=fx.of_suit(Suit.SPADES)))
_charm("clover", UNCOMMON, Scores(times(1.2), each=fx.of_suit(Suit.CLUBS)))
_charm("prism", UNCOMMON, RuleChange("flush", -1))
_charm("bridge", COMMON, RuleChange("straight", -1))
_charm("sunglasses", COMMON, RuleChange("two_suits", 1))
_charm("peacock", RARE, Grows(times(0.2), Moment.WIN, fx.holding(Category.FLUSH)))

# Sets on the board
_charm("trident", COMMON, Scores(mult(10), fx.holding(Category.THREE_OF_A_KIND)))
_charm("crown", COMMON, Scores(mult(3), each=fx.of_ranks(11, 13)))
_charm("beehive", UNCOMMON, Grows(points(10), Moment.WIN, fx.holding(Category.THREE_OF_A_KIND)))
_charm("sleeve", UNCOMMON, RuleChange("board", 1))
_charm("magnet", RARE, Scores(times(1.25), each=fx.MATCHED_ON_BOARD))

# Long, low hands
_charm("caterpillar", COMMON, Scores(mult(2), each=fx.CARD))
_charm("mouse", COMMON, Scores(points(12), each=fx.of_ranks(2, 5)))
_charm("starfish", UNCOMMON, RuleChange("cards_that_win", 4))
_charm("turtle", UNCOMMON, Scores(times(5), fx.total_up_to(16)))
_charm("dachshund", RARE, Scores(times(1.6), each=fx.DRAWN_CARD))

# Exact 21s
_charm("loaded-die", COMMON, Scores(mult(8), fx.total_of(21)))
_charm("bullseye", RARE, Scores(times(2.5), fx.total_of(21)))
_charm("champagne", UNCOMMON, Grows(times(0.1), Moment.WIN, fx.total_of(21)))

# Swaps
_charm("juggler", COMMON, Scores(mult(3), each=fx.SWAP_MADE))
_charm("sealed-letter", COMMON, Scores(points(10), each=fx.SWAP_LEFT))
_charm("white-glove", COMMON, RuleChange("swaps", 4))
_charm("snowball", UNCOMMON, Grows(mult(0.3), Moment.SWAP))
_charm("boomerang", COMMON, Pays(fx.swaps(2), Moment.WIN, fx.SWAPPED))

# Money
_charm("tip-jar", COMMON, Pays(fx.coins(1), Moment.LOSS))
_charm("diamond-ring", COMMON, Pays(fx.coins(1), Moment.WIN, each=fx.held_of_suit(Suit.DIAMONDS)))
_charm("golden-goose", UNCOMMON, Pays(fx.coins(3), Moment.CLEARED_TABLE))
_charm("piggy-bank", COMMON, Scores(mult(1), each=fx.coins_held(4)))
_charm("gold-bar", RARE, Scores(times(1.25), each=fx.coins_held(10)))

# Losses and busts
_charm("umbrella", UNCOMMON, RuleChange("loss_percent", 75))
_charm("firecracker", UNCOMMON, RuleChange("bust_percent", 75))
_charm("pocket-watch", RARE, Grows(times(0.2), Moment.BUST))

# The blackjack itself
_charm("safety-net", COMMON, RuleChange("highest_safe", 1))
_charm("gavel", COMMON, RuleChange("ties", 1))
_charm("pillow", COMMON, RuleChange("dealer_stands_on", -4))
_charm("monocle", COMMON, RuleChange("face_down", -1))
_charm("espresso", UNCOMMON, RuleChange("hands", 2))
_charm("boxing-glove", UNCOMMON, RuleChange("double_percent", 300))
_charm("scissors", UNCOMMON, RuleChange("free_splits", 1), Scores(times(2), fx.SPLIT))
_charm("martini", RARE, Scores(times(2)), RuleChange("swaps", -2), RuleChange("drunk", 1))
_charm("candle", UNCOMMON, Scores(times(1.4), each=fx.WIN_IN_A_ROW))

# The deck, the studies and the other charms
_charm("acorn", COMMON, Grows(points(2), Moment.WIN))
_charm("razor", COMMON, Scores(mult(1.5), each=fx.MISSING_CARD))
_charm("bracelet", COMMON, Scores(points(6), each=fx.CHARM))
_charm("owl", UNCOMMON, Grows(times(0.15), Moment.STUDY))
_charm("quill", RARE, Pays(fx.LEVEL, Moment.WIN, fx.FIRST_WIN))
_charm("parrot", RARE, Echo())
