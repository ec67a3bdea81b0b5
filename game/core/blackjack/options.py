"""Each rule that a table can vary, described once. Its check, flag and editor row follow."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from game.core.errors import InputError, quote
from game.core.numbers import read_ratio

MAX_DECKS = 8
MAX_HANDS = 4
MAX_SPOTS = 2
MAX_OTHERS = 4
MIN_BET = 1
MAX_BET = 500
"""The limits of a table that sets none of its own."""
HIGHEST_LIMIT = 1_000_000
PENETRATIONS = range(50, 101)
PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1), "2:1": (2, 1)}
"""What a blackjack wins, for how much bet."""
DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
"""The hard totals that may double, where not any two cards may."""

SWITCH = (False, True)
_OFF_ON = {"Off": False, "On": True}


def read_payout(text: str) -> str:
    """The key in `PAYOUTS` of a ratio, however it is written."""
    ratio = read_ratio(text)
    for key, (won, bet) in PAYOUTS.items():
        if ratio * bet == won:
            return key
    raise InputError(f"{quote(text)}: a blackjack pays {' or '.join(PAYOUTS)}")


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
    """Set if an open dealer allows only one of `values`: what an error calls the others."""
    open_value: object = None
    """That one value, if it is not the first."""
    flag: Flag | None = None
    off_flag: Flag | None = None
    """For a switch whose opposite has a name of its own, in place of `--no-`."""
    label: str = ""
    hint: str = ""
    choices: Mapping[str, object] = _OFF_ON
    """What the editor offers, by label."""

    def about(self, rules: _Rules) -> str:
        return self.hint.format(shuffle_below=rules.shuffle_below)

    def needs_stakes(self, value: object) -> bool:
        return bool(self.casino_play) and value != (self.open_value or self.values[0])

    def check(self, value: object) -> None:
        # True equals 1 and so does 1.0, so the type must be right too.
        is_right_type = isinstance(value, str) or type(value) is type(self.values[0])
        if is_right_type and value in self.values:
            return
        if self.values is SWITCH:
            raise InputError(f"{value!r} for {self.field}: give True or False")
        if isinstance(self.values, range):
            least, most = self.values[0], self.values[-1]
            raise InputError(f"{value!r} {self.noun}: choose from {least} to {most:,}")
        raise InputError(f"{value!r}: {self.noun} {' or '.join(map(str, self.values))}")


FIRST_OPTIONS = (
    Option(
        "decks",
        range(1, MAX_DECKS + 1),
        noun="decks",
        flag=Flag("decks", "decks in the shoe"),
        label="Decks",
        hint="Changing this brings a new shoe",
        choices={str(decks): decks for decks in range(1, MAX_DECKS + 1)},
    ),
    Option(
        "hits_soft_17",
        casino_play="hitting soft 17",
        flag=Flag("h17", "dealer hits soft 17"),
        off_flag=Flag("s17", "dealer stands on soft 17"),
        label="Dealer on soft 17",
        hint="Hitting helps the house",
        choices={"Stands": False, "Hits": True},
    ),
    Option(
        "double_after_split",
        flag=Flag("das", "double after a split"),
        label="Double after split",
        hint="Double on a split hand's two cards",
    ),
    Option(
        "surrender",
        casino_play="surrender",
        flag=Flag("surrender", "late surrender"),
        label="Late surrender",
        hint="Give up a hand for half the bet",
    ),
    Option(
        "insurance",
        casino_play="insurance",
        flag=Flag("insurance", "insurance against an ace"),
        label="Insurance",
        hint="A side bet against the dealer's ace",
    ),
    Option(
        "max_hands",
        range(1, MAX_HANDS + 1),
        noun="hands",
        casino_play="splitting",
        flag=Flag("max-hands", "split to N hands"),
        label="Split up to",
        hint="How many hands you may hold",
        choices={f"{hands} hands": hands for hands in range(2, MAX_HANDS + 1)},
    ),
    Option(
        "pays",
        tuple(PAYOUTS),
        noun="a blackjack pays",
        flag=Flag("pays", "what a blackjack pays"),
        label="Blackjack pays",
        hint="6 to 5 is much worse for you",
        choices={pays.replace(":", " to "): pays for pays in PAYOUTS},
    ),
)
"""The flags that `history` spells out for every Custom table, in their order."""
_PENETRATION = Option(
    "penetration",
    PENETRATIONS,
    noun="percent dealt",
    flag=Flag("penetration", "percent of the shoe dealt before a shuffle"),
    label="Percent dealt",
    hint="Shuffled when under {shuffle_below} cards are left",
    choices={str(percent): percent for percent in range(50, 86, 5)},
)
HOUSE_OPTIONS = (
    Option(
        "double_on",
        ("any", *DOUBLE_TOTALS),
        noun="a table doubles on",
        casino_play="a rule for doubling",
        flag=Flag("double", "the hard totals that may double"),
        label="Double on",
        hint="9 to 11 means hard totals only",
        choices={"Any two": "any", "9 to 11": "9-11", "10 or 11": "10-11"},
    ),
    Option(
        "resplit_aces",
        casino_play="resplitting aces",
        flag=Flag("resplit-aces", "a split ace that draws an ace may split again"),
        label="Resplit aces",
        hint="Split again when an ace draws an ace",
    ),
    Option(
        "hit_split_aces",
        casino_play="hitting split aces",
        flag=Flag("hit-split-aces", "split aces play on as other hands do"),
        label="Hit split aces",
        hint="Otherwise they get one card each",
    ),
    Option(
        "hole",
        ("peek", "enhc", "obo"),
        noun="the hole card rule is",
        casino_play="a deal with no hole card",
        flag=Flag("hole", "or no hole card: a blackjack takes every bet (enhc) or one (obo)"),
        label="Hole card",
        hint="With none, what a blackjack takes",
        choices={"Peek": "peek", "None: all bets": "enhc", "None: one bet": "obo"},
    ),
    Option(
        "early_surrender",
        ("none", "ten", "any"),
        noun="early surrender is",
        casino_play="early surrender",
        flag=Flag("early-surrender", "safe from a blackjack; ten is against all but an ace"),
        label="Early surrender",
        hint="Saves half even from a blackjack",
        choices={"Off": "none", "Except an ace": "ten", "Any card": "any"},
    ),
    Option(
        "continuous",
        flag=Flag("continuous", "shuffle the discards back after every round"),
        label="Continuous shuffler",
        hint="Makes counting cards useless",
    ),
    Option(
        "pitch",
        casino_play="a pitch game",
        flag=Flag("pitch", "other players' first two cards are dealt face down"),
        label="Pitch game",
        hint="Other players' cards are face down",
    ),
    Option(
        "min_bet",
        range(1, HIGHEST_LIMIT + 1),
        noun="as the least bet",
        casino_play="a least bet",
        flag=Flag("min-bet", "the least bet at a spot"),
        label="Least bet",
        hint="In chips, at each spot",
        choices={str(chips): chips for chips in (1, 2, 5, 10, 15, 25, 50, 100)},
    ),
    Option(
        "max_bet",
        range(1, HIGHEST_LIMIT + 1),
        noun="as the greatest bet",
        casino_play="a greatest bet",
        open_value=MAX_BET,
        flag=Flag("max-bet", "the greatest bet at a spot"),
        label="Greatest bet",
        hint="In chips, at each spot",
        choices={f"{chips:,}": chips for chips in (50, 100, 200, 500, 1000, 2000, 5000)},
    ),
)
SEATING = (
    Option(
        "spots",
        range(1, MAX_SPOTS + 1),
        noun="spots",
        casino_play="a second spot",
        flag=Flag("spots", "spots that you play, with the same bets on each"),
    ),
    Option(
        "others",
        range(MAX_OTHERS + 1),
        noun="other players",
        casino_play="other players",
        flag=Flag("others", "other players, who follow the chart"),
    ),
)
OPTIONS = (
    Option("open_dealer"),
    Option("ties_push"),
    Option("double", casino_play="doubling"),
    *FIRST_OPTIONS,
    _PENETRATION,
    *HOUSE_OPTIONS,
    *SEATING,
)

EDITOR_PAGES = {
    "The basics": (FIRST_OPTIONS[0], _PENETRATION, *FIRST_OPTIONS[1:]),
    "More rules and limits": HOUSE_OPTIONS,
}
