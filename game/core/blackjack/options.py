"""Each rule that a table can vary, described once. Its check, flag and editor row follow."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from game.core.errors import InputError

MAX_DECKS = 8
MAX_HANDS = 4
PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5)}
"""What a blackjack wins, for how much bet."""

SWITCH = (False, True)
_OFF_ON = {"Off": False, "On": True}


class _Rules(Protocol):
    """What a hint can tell of the rules, which are made from this module and so come after it."""

    @property
    def shuffle_below(self) -> int: ...


class Flag(NamedTuple):
    name: str
    help: str


class Option(NamedTuple):
    field: str
    """Of `Rules`."""
    values: Sequence[object] = SWITCH
    """A range of numbers, a few texts, or a switch."""
    noun: str = ""
    """What an error calls a number or a text."""
    casino_play: str = ""
    """Set if an open dealer allows only the first of `values`: what an error calls the others."""
    flag: Flag | None = None
    off_flag: Flag | None = None
    """For a switch whose opposite has a name of its own, in place of `--no-`."""
    label: str = ""
    hint: str = ""
    choices: Mapping[str, object] = _OFF_ON
    """What the editor offers, by label."""

    def about(self, rules: _Rules) -> str:
        return self.hint.format(shuffle_below=rules.shuffle_below)

    def check(self, value: object) -> None:
        # True equals 1 and so does 1.0, so the type must be right too.
        is_right_type = isinstance(value, str) or type(value) is type(self.values[0])
        if is_right_type and value in self.values:
            return
        if self.values is SWITCH:
            raise InputError(f"{value!r} for {self.field}: give True or False")
        if isinstance(self.values, range):
            least, most = self.values[0], self.values[-1]
            raise InputError(f"{value!r} {self.noun}: choose from {least} to {most}")
        raise InputError(f"{value!r}: {self.noun} {' or '.join(map(str, self.values))}")


_DECKS = Option(
    "decks",
    range(1, MAX_DECKS + 1),
    noun="decks",
    flag=Flag("decks", "decks in the shoe"),
    label="Decks",
    hint="Changing this brings a new shoe",
    choices={str(decks): decks for decks in range(1, MAX_DECKS + 1)},
)
_PENETRATION = Option(
    "penetration",
    range(50, 101),
    noun="percent dealt",
    label="Percent dealt",
    hint="Shuffled when under {shuffle_below} cards are left",
    choices={str(percent): percent for percent in range(50, 86, 5)},
)
_SOFT_17 = Option(
    "hits_soft_17",
    casino_play="hitting soft 17",
    flag=Flag("h17", "dealer hits soft 17"),
    off_flag=Flag("s17", "dealer stands on soft 17"),
    label="Dealer on soft 17",
    hint="Hitting helps the house",
    choices={"Stands": False, "Hits": True},
)
_DOUBLE_AFTER_SPLIT = Option(
    "double_after_split",
    flag=Flag("das", "double after a split"),
    label="Double after split",
    hint="Double on a split hand's two cards",
)
_SURRENDER = Option(
    "surrender",
    casino_play="surrender",
    flag=Flag("surrender", "late surrender"),
    label="Surrender",
    hint="Give up a hand for half the bet",
)
_INSURANCE = Option(
    "insurance",
    casino_play="insurance",
    flag=Flag("insurance", "insurance against an ace"),
    label="Insurance",
    hint="A side bet against the dealer's ace",
)
_HANDS = Option(
    "max_hands",
    range(1, MAX_HANDS + 1),
    noun="hands",
    casino_play="splitting",
    flag=Flag("max-hands", "split to N hands"),
    label="Split up to",
    hint="How many hands you may hold",
    choices={f"{hands} hands": hands for hands in range(2, MAX_HANDS + 1)},
)
_PAYS = Option(
    "pays",
    tuple(PAYOUTS),
    noun="a blackjack pays",
    flag=Flag("pays", "what a blackjack pays"),
    label="Blackjack pays",
    hint="6 to 5 is much worse for you",
    choices={pays.replace(":", " to "): pays for pays in PAYOUTS},
)

OPTIONS = (
    Option("open_dealer"),
    Option("ties_push"),
    Option("double", casino_play="doubling"),
    _DECKS,
    _PENETRATION,
    _SOFT_17,
    _DOUBLE_AFTER_SPLIT,
    _SURRENDER,
    _INSURANCE,
    _HANDS,
    _PAYS,
)
"""In the order of their flags."""

EDITOR_ROWS = (
    _DECKS,
    _PENETRATION,
    _SOFT_17,
    _PAYS,
    _SURRENDER,
    _INSURANCE,
    _DOUBLE_AFTER_SPLIT,
    _HANDS,
)
