"""A table is a value of `Rules`."""

from dataclasses import dataclass, replace
from math import ceil

from game.core.blackjack.options import MAX_BET, MAX_HANDS, MAX_OTHERS, MIN_BET, OPTIONS
from game.core.chips import Chips
from game.core.composition import Composition, whole_decks
from game.core.errors import InputError, wrong_type

OPENING_BET = Chips(10)
OPENING_BANKROLL = Chips(1000)
FEWEST_CARDS_FOR_A_ROUND = 20
CARDS_FOR_ANOTHER_SPOT = 5
_POINTS_IN_A_DECK = 340
_MOST_POINTS_IN_A_HAND = 30
_MOST_POINTS_FOR_THE_DEALER = 26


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
    double_on: str = "any"
    """Or "9-11" or "10-11", which are hard totals."""
    resplit_aces: bool = False
    hit_split_aces: bool = False
    hole: str = "peek"
    """Or no hole card: a dealer's natural then takes every bet ("enhc") or one a spot ("obo")."""
    early_surrender: str = "none"
    """Against "any" up card, or all but an ace ("ten"). Half is safe even from a natural."""
    continuous: bool = False
    """The discards are shuffled back after every round."""
    min_bet: int = MIN_BET
    max_bet: int = MAX_BET
    spots: int = 1
    """That the player plays."""
    others: int = 0
    """Computer players, with a spot each."""
    pitch: bool = False
    """Their first two cards stay face down until they bust, double, split or are paid."""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise wrong_type(self.name, "the table's name as text")
        for option in OPTIONS:
            option.check(getattr(self, option.field))
        for option in OPTIONS:
            if self.open_dealer and option.needs_stakes(getattr(self, option.field)):
                raise InputError(
                    f"{self.name} cannot have {option.casino_play}: no stakes, and no dealer's turn"
                )
        if self.min_bet > self.max_bet:
            raise InputError(
                f"the least bet, {self.min_bet:,}, is above the greatest, {self.max_bet:,}"
            )
        if (seated := self.spots + self.others) > (served := _spots_served(self.decks)):
            raise InputError(
                f"a {self.decks}-deck shoe serves {served} seats, not {seated}: "
                "a round could run out of cards"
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
        if self.continuous:
            return composition(self).size
        if self.penetration == 100:
            return 1
        behind_the_cut = ceil(composition(self).size * (100 - self.penetration) / 100)
        for_company = CARDS_FOR_ANOTHER_SPOT * (self.spots + self.others - 1)
        return max(FEWEST_CARDS_FOR_A_ROUND, behind_the_cut) + for_company


def check_rules(rules: Rules) -> None:
    if not isinstance(rules, Rules):
        raise wrong_type(rules, "Rules, such as CASINO")


def composition(rules: Rules) -> Composition:
    """The cards in a table's shoe."""
    return whole_decks(rules.decks)


def shuffle_due(rules: Rules, cards_seen: int) -> bool:
    return composition(rules).size - cards_seen < rules.shuffle_below


def alone(rules: Rules) -> Rules:
    """The same rules at one spot, with no other players."""
    return replace(rules, spots=1, others=0) if rules.spots + rules.others > 1 else rules


def as_played(rules: Rules) -> Rules:
    """Without the name, cut, limits and company, none of which changes a hand's odds."""
    kept = Rules()
    names = "name", "penetration", "min_bet", "max_bet", "spots", "others", "pitch"
    return replace(rules, **{name: getattr(kept, name) for name in names})


def spots_played(rules: Rules, bet: int) -> int:
    """A player who stakes nothing, where there are stakes, only watches."""
    return rules.spots if bet or not rules.stakes else 0


def others_before(rules: Rules) -> int:
    """How many of the other players sit before the player: half, rounded up."""
    return (rules.others + 1) // 2


def most_others(rules: Rules) -> int:
    """How many other players the shoe serves beside the player's spots."""
    return min(MAX_OTHERS, _spots_served(rules.decks) - rules.spots) if rules.stakes else 0


def _spots_served(decks: int) -> int:
    """The discards come back when needed, so only a shoe that is all on the table runs out.

    It cannot be, while it holds more points than every hand could, however it is split and hit.
    """
    spare = decks * _POINTS_IN_A_DECK - _MOST_POINTS_FOR_THE_DEALER
    return spare // (MAX_HANDS * _MOST_POINTS_IN_A_HAND)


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

_SHOE_GAME = Rules(decks=6, penetration=75, surrender=False, insurance=True, min_bet=5)
_HAND_HELD = replace(_SHOE_GAME, penetration=65, hits_soft_17=True, pitch=True)
WORLD = {
    "strip": replace(_SHOE_GAME, name="Strip", hits_soft_17=True, pays="6:5"),
    "high-limit": replace(
        _SHOE_GAME, name="High Limit", surrender=True, resplit_aces=True, min_bet=25, max_bet=2000
    ),
    "double-deck": replace(_HAND_HELD, name="Double Deck", decks=2),
    "reno": replace(_HAND_HELD, name="Reno", decks=1, double_on="10-11", double_after_split=False),
    "atlantic-city": replace(_SHOE_GAME, name="Atlantic City", decks=8, surrender=True),
    "europe": replace(_SHOE_GAME, name="Europe", hole="enhc", double_on="9-11", max_hands=3),
    "macau": replace(_SHOE_GAME, name="Macau", hole="obo", early_surrender="ten", continuous=True),
}
"""Typical of each place, and no named casino's."""
ALL_TABLES = TABLES | WORLD
