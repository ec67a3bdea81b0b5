"""A table is a value of `Rules`."""

from dataclasses import dataclass
from math import ceil

from game.core.blackjack.options import MAX_DECKS as MAX_DECKS
from game.core.blackjack.options import MAX_HANDS as MAX_HANDS
from game.core.blackjack.options import OPTIONS
from game.core.blackjack.options import PAYOUTS as PAYOUTS
from game.core.chips import Chips
from game.core.errors import InputError, wrong_type
from game.core.make_up import MakeUp, whole_decks

MIN_BET = 1
MAX_BET = 500
OPENING_BET = Chips(10)
OPENING_BANKROLL = Chips(1000)
FEWEST_CARDS_FOR_A_ROUND = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults play as Classic does. Vary a table with `dataclasses.replace`.

    >>> from dataclasses import replace
    >>> replace(CASINO, decks=2).shuffle_below
    26
    """

    name: str = "Custom"
    decks: int = 1
    penetration: int = 85
    """The percentage dealt before a shuffle between rounds; at 100 the shoe is dealt out."""
    open_dealer: bool = False
    """The dealer shows both cards and takes no more. 21 is then just a total, for no stakes."""
    hits_soft_17: bool = False
    ties_push: bool = True
    pays: str = "3:2"
    double: bool = True
    double_after_split: bool = True
    max_hands: int = MAX_HANDS
    surrender: bool = True
    insurance: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise wrong_type(self.name, "the table's name as text")
        for option in OPTIONS:
            option.check(getattr(self, option.field))
        for option in OPTIONS:
            is_on = getattr(self, option.field) != option.values[0]
            if self.open_dealer and option.casino_play and is_on:
                raise InputError(
                    f"{self.name} cannot have {option.casino_play}: no stakes, and no dealer's turn"
                )

    def __hash__(self) -> int:
        """Rules key the rulebook's caches at every move, and hashing all the fields is slow."""
        return hash(self.name) + self.decks

    @property
    def stakes(self) -> bool:
        """A player who sees everything would win chips without end."""
        return not self.open_dealer

    @property
    def shuffle_below(self) -> int:
        """A shuffle is due between rounds when fewer cards than this are left."""
        if self.penetration == 100:
            return 1
        behind_the_cut = ceil(make_up(self).size * (100 - self.penetration) / 100)
        return max(FEWEST_CARDS_FOR_A_ROUND, behind_the_cut)


def check_rules(rules: Rules) -> None:
    if not isinstance(rules, Rules):
        raise wrong_type(rules, "Rules, such as CASINO")


def make_up(rules: Rules) -> MakeUp:
    """The cards in a table's shoe."""
    return whole_decks(rules.decks)


OPEN_HOUSE = Rules(
    name="Open House",
    penetration=100,
    open_dealer=True,
    ties_push=False,
    double=False,
    double_after_split=False,
    max_hands=1,
    surrender=False,
)
CLASSIC = Rules(name="Classic")
CASINO = Rules(name="Casino", decks=6, penetration=75, hits_soft_17=True, insurance=True)

TABLES = {"open-house": OPEN_HOUSE, "classic": CLASSIC, "casino": CASINO}
