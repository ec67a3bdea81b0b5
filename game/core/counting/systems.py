"""Counting systems, and the true count."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import floor

from game.core.cards import Card
from game.core.composition import whole_decks
from game.core.errors import InputError, check_numbers, wrong_type
from game.core.notation import Cards, as_blackjack_cards

DECK = 52
HALF_DECK = DECK // 2
ESTIMATES = ("half", "exact")
VALUES = range(1, 11)


@dataclass(frozen=True, slots=True)
class System:
    """A tag for each card value. A whole deck counts to nought.

    >>> SYSTEMS["halves"].running("2 5 9 K 4")
    1.5
    """

    name: str
    key: str
    tags: Mapping[int, float] = field(hash=False)
    """By `Card.points`: 1 is the ace, and 10 any ten-value card."""

    def __post_init__(self) -> None:
        for text in (self.name, self.key):
            if not isinstance(text, str):
                raise wrong_type(text, "a system's name and key as text")
        if not isinstance(self.tags, Mapping) or set(self.tags) != set(VALUES):
            raise wrong_type(self.tags, "a tag for each card value from 1, the ace, to 10")
        check_numbers(*self.tags.values())
        if not any(self.tags.values()):
            raise InputError(f"{self.name} counts nothing: every tag is 0")
        if off := round(self.running(whole_decks(1).cards), 9):
            raise InputError(f"{self.name} has no true count: a deck counts to {off:+g}, not 0")

    @property
    def furthest_index(self) -> int:
        """Larger tags make larger counts: it is 10 for Hi-Lo, and 20 for Zen."""
        return round(10 * max(map(abs, self.tags.values())))

    def tag(self, card: Card) -> float:
        if not isinstance(card, Card):
            raise wrong_type(card, "a Card")
        return self.tags[card.points]

    def running(self, cards: Cards) -> float:
        return sum(self.tags[card.points] for card in as_blackjack_cards(cards))


def _by_value(*tags: float) -> dict[int, float]:
    return dict(zip(VALUES, tags, strict=True))


HI_LO = System("Hi-Lo", "hi-lo", _by_value(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
ZEN = System("Zen", "zen", _by_value(-1, 1, 1, 2, 2, 2, 1, 0, 0, -2))
HALVES = System("Wong Halves", "halves", _by_value(-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1))
SYSTEMS = {system.key: system for system in (HI_LO, ZEN, HALVES)}


def true_count(running: float, unseen_cards: int, estimate: str = "exact") -> int:
    """The running count for each 52 unseen cards, floored.

    With `estimate="half"` the decks left are first judged to the nearest half, as a person does.

    >>> true_count(-1, 104), true_count(6, 110), true_count(6, 110, "half")
    (-1, 2, 3)
    """
    check_numbers(running, unseen_cards)
    return floor(running * DECK / cards_judged(unseen_cards, estimate))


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


def fair_true_counts(running: float, unseen_cards: int) -> set[int]:
    """What the exact figure, or the half deck on either side of it, gives."""
    halves = (unseen_cards // HALF_DECK, -(-unseen_cards // HALF_DECK))
    judged = (unseen_cards, *(HALF_DECK * max(1, half) for half in halves))
    return {true_count(running, cards) for cards in judged}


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
