"""Counting systems, and the true count."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import floor, trunc
from statistics import correlation

from game.core.cards import Card
from game.core.composition import whole_decks
from game.core.errors import InputError, check_numbers, quote, wrong_type
from game.core.notation import Cards, as_blackjack_cards

DECK = 52
HALF_DECK = DECK // 2
ESTIMATES = ("half", "exact")
ROUNDINGS = ("floor", "truncate", "round")
VALUES = range(1, 11)
FURTHEST_COUNT = 39
OWN = "own"
"""The key of a system that a player has typed."""
_LARGEST_TAG, _MOST_IMBALANCE = 5, 6
_TAG = re.compile(r"[+-]?(\d{1,3}(\.\d{0,3})?|\.\d{1,3})")


@dataclass(frozen=True, slots=True)
class System:
    """A tag for each card value, and the count that its player goes by.

    That is the true count if a whole deck counts to nought, and otherwise the running count.

    >>> SYSTEMS["halves"].running("2 5 9 K 4")
    1.5
    """

    name: str
    key: str
    tags: Mapping[int, float] = field(hash=False)
    """By `Card.points`: 1 is the ace, and 10 any ten-value card."""
    rounding: str = "floor"
    """Of the true count."""

    def __post_init__(self) -> None:
        for text in (self.name, self.key):
            if not isinstance(text, str):
                raise wrong_type(text, "a system's name and key as text")
        if not isinstance(self.tags, Mapping) or set(self.tags) != set(VALUES):
            raise wrong_type(self.tags, "a tag for each card value from 1, the ace, to 10")
        check_numbers(*self.tags.values())
        if not any(self.tags.values()):
            raise InputError(f"{self.name} counts nothing: every tag is 0")
        if abs(self.imbalance) > _MOST_IMBALANCE:
            raise InputError(
                f"{self.name} is too lopsided to follow: a deck counts to {self.imbalance:+g}"
            )
        _check_rounding(self.rounding)

    @property
    def saved_as(self) -> str:
        """What is kept for one set of typed tags says nothing of another."""
        tags = ",".join(f"{self.tags[value]:g}" for value in VALUES)
        return f"{OWN} {tags}" if self.key == OWN else self.key

    @property
    def imbalance(self) -> float:
        """What a whole deck counts to."""
        return round(4 * (sum(self.tags.values()) + 3 * self.tags[10]), 9)

    @property
    def has_halves(self) -> bool:
        return any(tag % 1 for tag in self.tags.values())

    def fitted(self, text: str) -> str:
        """The words for a counter say "true count", and an unbalanced system has none."""
        if not self.imbalance:
            return text
        return text.replace("true", "running").replace("True", "Running")

    def start(self, decks: int) -> float:
        """The running count after a shuffle. Any shoe then ends on the `imbalance`."""
        return self.imbalance * (1 - decks) + 0

    def count(self, running: float, unseen_cards: int, estimate: str = "exact") -> int:
        """The one to bet and play by.

        >>> SYSTEMS["hi-lo"].count(7, 104), SYSTEMS["ko"].count(7, 104)
        (3, 7)
        """
        if self.imbalance:
            return floor(running)
        return true_count(running, unseen_cards, estimate, self.rounding)

    def fair_counts(self, running: float, unseen_cards: int) -> set[int]:
        """What the exact figure, or the half deck on either side of it, gives."""
        halves = (unseen_cards // HALF_DECK, -(-unseen_cards // HALF_DECK))
        judged = (unseen_cards, *(HALF_DECK * max(1, half) for half in halves))
        return {self.count(running, cards) for cards in judged}

    def count_like(self, true: float, decks: int) -> int:
        """The count that says as much as this true count, half way through the shoe."""
        return (
            floor(self.imbalance + (true - self.imbalance) * decks / 2 + 0.5)
            if self.imbalance
            else round(true)
        )

    def tags_to_come(self, count: int, decks: int) -> float:
        """What each 52 unseen cards add up to, on average, at this count."""
        if self.imbalance:
            return (self.imbalance - count) / (decks / 2)
        towards = {"floor": 0.5, "round": 0, "truncate": 0.5 * ((count > 0) - (count < 0))}
        return -count - towards[self.rounding]

    def index_counts(self, decks: int) -> range:
        """Those at which an index is worth knowing: within 10 for Hi-Lo, and 20 for Zen."""
        furthest = round(10 * max(map(abs, self.tags.values())))
        low, high = (self.count_like(true, decks) for true in (-furthest, furthest))
        return range(max(low, -FURTHEST_COUNT), min(high, FURTHEST_COUNT) + 1)

    def betting_correlation(self, effects: Mapping[int, float]) -> float:
        """How nearly the tags follow the cards' effects of removal; 1 is perfectly."""
        points = [card.points for card in whole_decks(1).cards]
        return correlation([self.tags[p] for p in points], [effects[p] for p in points])

    def tag(self, card: Card) -> float:
        if not isinstance(card, Card):
            raise wrong_type(card, "a Card")
        return self.tags[card.points]

    def running(self, cards: Cards) -> float:
        return sum(self.tags[card.points] for card in as_blackjack_cards(cards))


def _check_rounding(rounding: str) -> None:
    if rounding not in ROUNDINGS:
        raise InputError(f"{rounding!r} is no rounding: give {', '.join(ROUNDINGS)}")


def _by_value(*tags: float) -> dict[int, float]:
    return dict(zip(VALUES, tags, strict=True))


HI_LO = System("Hi-Lo", "hi-lo", _by_value(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
ZEN = System("Zen", "zen", _by_value(-1, 1, 1, 2, 2, 2, 1, 0, 0, -2))
HALVES = System("Wong Halves", "halves", _by_value(-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1))
KO = System("KO", "ko", _by_value(-1, 1, 1, 1, 1, 1, 1, 0, 0, -1))
OMEGA_2 = System("Omega II", "omega-2", _by_value(0, 1, 1, 2, 2, 2, 1, 0, -1, -2))
HI_OPT_1 = System("Hi-Opt I", "hi-opt-1", _by_value(0, 0, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = {system.key: system for system in (HI_LO, ZEN, HALVES, KO, OMEGA_2, HI_OPT_1)}


def read_tags(text: str) -> System:
    """Ten tags, from the 2 to the ace.

    >>> read_tags("+1 +1 +1 +1 +1 0 0 0 −1 −1").tags == HI_LO.tags
    True
    """
    words = text.replace("\N{MINUS SIGN}", "-").replace(",", " ").replace(";", " ").split()
    if len(words) != len(VALUES):
        raise InputError(f"Give 10 tags, from the 2 to the ace; this has {len(words)}")
    for word in words:
        if not _TAG.fullmatch(word) or float(word) % 0.5 or abs(float(word)) > _LARGEST_TAG:
            limits = f"from -{_LARGEST_TAG} to {_LARGEST_TAG}"
            raise InputError(f"{quote(word)} is no tag: give a whole number or a half, {limits}")
    *others, ace = (float(word) if float(word) % 1 else int(float(word)) for word in words)
    system = System("Your count", OWN, _by_value(ace, *others))
    if sum(system.tag(card) * HI_LO.tag(card) for card in whole_decks(1).cards) <= 0:
        raise InputError("Low cards must raise the count, and tens lower it. Begin with the 2")
    return system


def true_count(
    running: float, unseen_cards: int, estimate: str = "exact", rounding: str = "floor"
) -> int:
    """The running count for each 52 unseen cards, floored unless another `rounding` is given.

    With `estimate="half"` the decks left are first judged to the nearest half, as a person does.

    >>> true_count(-1, 104), true_count(6, 110), true_count(6, 110, "half")
    (-1, 2, 3)
    """
    check_numbers(running, unseen_cards)
    _check_rounding(rounding)
    exact = running * DECK / cards_judged(unseen_cards, estimate)
    return trunc(exact) if rounding == "truncate" else floor(exact + 0.5 * (rounding == "round"))


def signed(count: float) -> str:
    """A count or a tag as counters write it: +2, -0.5, 0."""
    return f"{count:+g}" if count else "0"


def cards_judged(unseen_cards: int, estimate: str) -> int:
    """How many cards a counter takes to be left, which is never none."""
    if estimate not in ESTIMATES:
        raise InputError(f"{estimate!r} is no way to judge the decks left: give half or exact")
    if estimate == "half":
        return HALF_DECK * max(1, (unseen_cards + HALF_DECK // 2) // HALF_DECK)
    return max(1, unseen_cards)


def edge_now_percent(
    rules_edge_percent: float, effects: Mapping[int, float], seen_cards: Iterable[Card], decks: int
) -> float:
    """A linear estimate of the player's edge on the next round, with `seen_cards` gone.

    `rules_edge_percent` is the house's edge off the top, as `house_edge_percent` gives it, and
    `effects` is what `effects_of_removal` gives.
    """
    shoe, seen = whole_decks(decks), list(seen_cards)
    # Best play gains a little from any card gone. That part does not add up card by card.
    average = sum(effects[value] * shoe.values[value - 1] for value in VALUES) / shoe.size
    gained = sum(effects[card.points] - average for card in seen)
    return gained * (shoe.size - 1) / max(1, shoe.size - len(seen)) - rules_edge_percent
