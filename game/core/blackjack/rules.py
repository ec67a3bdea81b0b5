"""A table is a value of `Rules`."""

from dataclasses import dataclass, fields
from fractions import Fraction

from game.core.blackjack.hand import Action
from game.core.chips import Chips
from game.core.errors import InputError

MIN_BET = 1
MAX_BET = 500
OPENING_BET = Chips(10)
OPENING_BANKROLL = Chips(1000)
MAX_DECKS = 8
MAX_HANDS = 4
FEWEST_CARDS_FOR_A_ROUND = 20
PAYOUTS = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)}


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
        for what, value, low, high in (
            ("decks", self.decks, 1, MAX_DECKS),
            ("hands", self.max_hands, 1, MAX_HANDS),
            ("percent dealt", self.penetration, 50, 100),
        ):
            if type(value) is not int or not low <= value <= high:
                raise InputError(f"{value!r} {what}: choose from {low} to {high}")
        for field in fields(self):
            if field.type is bool and type(value := getattr(self, field.name)) is not bool:
                raise InputError(f"{value!r} for {field.name}: give True or False")
        if self.pays not in PAYOUTS:
            raise InputError(f"{self.pays!r}: a blackjack pays {' or '.join(PAYOUTS)}")
        for what, is_on in (
            ("doubling", self.double),
            ("splitting", self.max_hands > 1),
            ("surrender", self.surrender),
            ("insurance", self.insurance),
            ("hitting soft 17", self.hits_soft_17),
        ):
            if self.open_dealer and is_on:
                raise InputError(f"{self.name} cannot have {what}: no stakes, and no dealer's turn")

    @property
    def stakes(self) -> bool:
        """A player who sees everything would win chips without end."""
        return not self.open_dealer

    @property
    def shuffle_below(self) -> int:
        """A shuffle is due between rounds when fewer cards than this are left."""
        if self.penetration == 100:
            return 1
        return max(FEWEST_CARDS_FOR_A_ROUND, -(-52 * self.decks * (100 - self.penetration) // 100))


def actions_of(rules: Rules) -> list[Action]:
    """The ways to play a hand that a table has at all."""
    extras = {
        Action.DOUBLE: rules.double,
        Action.SPLIT: rules.max_hands > 1,
        Action.SURRENDER: rules.surrender,
    }
    return [Action.HIT, Action.STAND, *(action for action, is_on in extras.items() if is_on)]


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
