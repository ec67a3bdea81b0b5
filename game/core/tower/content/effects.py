"""The closed set of things that a charm can ask, count and do.

Each carries its own words, so a charm's sentence is made from the same data as its effect.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.core.blackjack.hand import Total
from game.core.cards import Suit
from game.core.poker import Category
from game.core.tower.cards import Cards
from game.core.tower.state import Gain, Hand, Kind, Run, hundredths
from game.core.tower.tower_rules import RuleChange, counted


class Facts(NamedTuple):
    """About one hand, with the board as it counts for that hand."""

    run: Run
    hand: Hand
    board: Cards
    total: Total
    contains: tuple[Category, ...]


# What can be gained


def points(amount: int) -> Gain:
    return Gain(Kind.POINTS, amount)


def mult(amount: float) -> Gain:
    return Gain(Kind.MULT, round(100 * amount))


def times(amount: float) -> Gain:
    return Gain(Kind.TIMES, round(100 * amount))


def coins(amount: int) -> Gain:
    return Gain(Kind.COINS, amount)


def swaps(amount: int) -> Gain:
    return Gain(Kind.SWAPS, amount)


LEVEL = Gain(Kind.LEVELS, 1)


# What can be asked


class When(NamedTuple):
    words: str
    holds: Callable[[Facts], bool]


ALWAYS = When("", lambda _: True)
SPLIT = When("on a split hand", lambda facts: facts.hand.is_split)
SWAPPED = When("in which you swapped", lambda facts: facts.hand.swaps > 0)
LAST_HAND = When("on a table's last hand", lambda facts: facts.run.play.hands_left == 0)
FIRST_WIN = When("that is your first at a table", lambda facts: not facts.run.play.won_with)


def holding(hand: Category) -> When:
    return When(f"with {hand.phrase}", lambda facts: hand in facts.contains)


def total_of(value: int) -> When:
    return When(f"on a total of {value}", lambda facts: facts.total.value == value)


def total_up_to(value: int) -> When:
    return When(f"on a total of {value} or less", lambda facts: facts.total.value <= value)


# What can be counted


class Each(NamedTuple):
    words: str
    count: Callable[[Facts], int]


ONCE = Each("", lambda _: 1)
CARD = Each("card in your hand", lambda facts: len(facts.hand.cards))
DRAWN_CARD = Each("card in your hand after the second", lambda facts: len(facts.hand.cards) - 2)
SWAP_MADE = Each("swap made at this table", lambda facts: facts.run.play.swaps_made)
SWAP_LEFT = Each("swap that you have left", lambda facts: facts.run.play.swaps_left)
CHARM = Each("charm that you hold", lambda facts: len(facts.run.charms))
WIN_IN_A_ROW = Each("win since your last loss at this table", lambda facts: facts.run.play.streak)
MISSING_CARD = Each("card that your deck is short of 52", lambda facts: 52 - len(facts.run.cards))
MATCHED_ON_BOARD = Each(
    "board card that matches another's rank",
    lambda facts: sum(sum(a.rank == b.rank for b in facts.board) > 1 for a in facts.board),
)


def of_suit(suit: Suit) -> Each:
    words = f"{suit.name.lower()[:-1]} in your hand or on the board"
    return Each(words, lambda f: sum(card.suit == suit for card in f.hand.cards + f.board))


def held_of_suit(suit: Suit) -> Each:
    words = f"{suit.name.lower()[:-1]} in your hand"
    return Each(words, lambda facts: sum(card.suit == suit for card in facts.hand.cards))


def of_ranks(low: int, high: int) -> Each:
    names = "picture card" if (low, high) == (11, 13) else f"{low} to {high}"
    words = f"{names} in your hand or on the board"
    return Each(words, lambda f: sum(low <= card.rank <= high for card in f.hand.cards + f.board))


def coins_held(every: int) -> Each:
    return Each(f"{every} coins that you hold", lambda facts: facts.run.coins // every)


# When things happen


class Moment(Enum):
    WIN = auto()
    LOSS = auto()
    """A bust is one too."""
    BUST = auto()
    SWAP = auto()
    CLEARED_TABLE = auto()
    STUDY = auto()

    @property
    def words(self) -> str:
        return "loss or bust" if self is Moment.LOSS else self.name.lower().replace("_", " ")


# The effects


def _joined(*parts: str) -> str:
    sentence = " ".join(filter(None, parts))
    return sentence[0].upper() + sentence[1:]


def _scaled(gain: Gain, count: int) -> Gain | None:
    """Multipliers compound."""
    if count <= 0:
        return None
    if gain.kind is Kind.TIMES:
        return Gain(gain.kind, gain.amount**count // 100 ** (count - 1))
    return gain if count == 1 else Gain(gain.kind, gain.amount * count)


class Scores(NamedTuple):
    """Adds to a winning hand's points or mult."""

    gives: Gain
    when: When = ALWAYS
    each: Each = ONCE

    def gain(self, facts: Facts, grown: int) -> Gain | None:
        return _scaled(self.gives, self.each.count(facts)) if self.when.holds(facts) else None

    @property
    def sentence(self) -> str:
        each = self.each.words and f"for each {self.each.words}"
        gets = _words_for(self.gives) + (
            ", once" if bool(each) and self.gives.kind is Kind.TIMES else ""
        )
        return _joined("wins", self.when.words, "get", gets, each)


class Grows(NamedTuple):
    """Adds to every winning hand, by more for each time that something has happened."""

    by: Gain
    after: Moment
    when: When = ALWAYS

    def gain(self, facts: object, grown: int) -> Gain | None:
        start = 100 if self.by.kind is Kind.TIMES else 0
        return Gain(self.by.kind, start + self.by.amount * grown) if grown else None

    @property
    def sentence(self) -> str:
        gets = _words_for(self.by)
        if self.by.kind is Kind.TIMES:
            gets = f"×1 mult, up {hundredths(self.by.amount)}"
        each = "for each", self.after.words, self.when.words
        return _joined("wins get", gets, *each, "since you bought this")


class Pays(NamedTuple):
    """Gives coins, swaps or a level when something happens."""

    gives: Gain
    after: Moment
    when: When = ALWAYS
    each: Each = ONCE

    def gain(self, facts: Facts) -> Gain | None:
        return _scaled(self.gives, self.each.count(facts)) if self.when.holds(facts) else None

    @property
    def sentence(self) -> str:
        each = self.each.words and f"for each {self.each.words}"
        moment = _joined("after each", self.after.words, self.when.words)
        return f"{moment}, {' '.join(filter(None, (_words_for(self.gives), each)))}"


class Echo(NamedTuple):
    """Scores and pays as the charm on its right does."""

    sentence: str = "Gives what the charm on its right gives, but copies no change to the rules"


Effect = Scores | Grows | Pays | Echo | RuleChange


def _words_for(gain: Gain) -> str:
    match gain.kind:
        case Kind.TIMES:
            return f"×{hundredths(gain.amount)} mult"
        case Kind.COINS | Kind.SWAPS:
            return f"get {counted(gain.amount, gain.kind.removesuffix('s'))}"
        case Kind.LEVELS:
            return "its poker hand goes up a level"
    return str(gain)


def sentence_of(effects: tuple[Effect, ...]) -> str:
    first, *rest = (effect.sentence for effect in effects)
    return "; ".join([first, *(part[0].lower() + part[1:] for part in rest)]) + "."
