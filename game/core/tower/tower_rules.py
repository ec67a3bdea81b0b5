"""The rules that a charm, a boss, a deck or a stake can change, and the words for each change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.cards import Suit
from game.core.tower.state import CHARM_SLOTS


class TowerRules(NamedTuple):
    nerve: int = 50
    coins: int = 4
    rack_percent: int = 100
    markup: int = 0
    boss_heals: int = 12
    board: int = 4
    board_kept: int = 0
    """Of its cards, after a big win."""
    most_swaps: int = 3
    steal_price: int = 1
    free_steals: int = 0
    paints: int = 0
    leaves_always: int = 0
    clock: int = 1
    """What each hand adds to the loss."""
    highest_safe: int = 21
    ties: int = 0
    """Above 0 they win, and below 0 they lose."""
    dealer_stands_on: int = 17
    hole_up: int = 0
    top_up: int = 0
    cards_that_win: int = 0
    sting: int = 2
    double: int = 2
    swaps_after_double: int = 0
    splits_any: int = 0
    flush: int = 5
    straight: int = 5
    two_suits: int = 0
    dead_suit: int = -1
    up_card_joins: int = 0
    gaps: int = 0
    pictures_match: int = 0
    his_highest_safe: int = 21
    doubles_any: int = 0
    mends_busts: int = 0
    most_loss: int = 24
    """Of one deal, whatever multiplies it."""
    spares: int = 0
    last_call: int = 5
    """From this hand of a table, every win is doubled, so that no table drags."""
    folds_at: int = 10
    """The percent of his rack at which he gives up, so that no hand is risked for a sliver."""
    ink_times: int = 1
    charm_slots: int = CHARM_SLOTS
    silenced: int = 0
    """How many charms, from the left, do nothing."""
    most_interest: int = 3


USUAL = TowerRules()
_LEAST = {"nerve": 5, "most_swaps": 1, "boss_heals": 0, "clock": 0}
"""However the changes add up."""


@dataclass(frozen=True)
class RuleChange:
    """Changes one of the `TowerRules` by so much. Changes add up, so a charm can undo a boss.

    Only those of the racks multiply.

    >>> RuleChange("highest_safe", 1).sentence
    'Your 22 is no bust, and beats 21'
    """

    rule: str
    by: int = 1

    def __post_init__(self) -> None:
        if self.rule not in _WORDS:
            raise ValueError(f"{self.rule!r} is no rule of the Tower")

    @property
    def sentence(self) -> str:
        words = _WORDS[self.rule]
        return (
            words(self.by) if callable(words) else words.format(getattr(USUAL, self.rule) + self.by)
        )


def changed_by(changes: Iterable[RuleChange]) -> TowerRules:
    rules = USUAL._asdict()
    for change in changes:
        now = rules[change.rule]
        rules[change.rule] += now * change.by // 100 if change.rule == "rack_percent" else change.by
    return TowerRules(**rules | {rule: max(rules[rule], least) for rule, least in _LEAST.items()})


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "swap"), counted(2, "coin")
    ('a swap', '2 coins')
    """
    return f"a {noun}" if number == 1 else f"{number} {noun}s"


def _racks(percent: int) -> str:
    if percent >= 200:
        return f"Racks are ×{percent / 100:g}"
    return f"Racks are {abs(percent - 100)}% {'larger' if percent > 100 else 'smaller'}"


_WORDS: dict[str, str | Callable[[int], str]] = {
    "nerve": lambda by: f"Your nerve holds {abs(by)} {'more' if by > 0 else 'less'}",
    "coins": "Start with {} coins",
    "rack_percent": lambda by: _racks(100 + by),
    "markup": lambda by: (
        f"Each thing in the shop costs {counted(abs(by), 'coin')} {'more' if by > 0 else 'less'}"
    ),
    "boss_heals": lambda by: f"A beaten boss gives back {-by} nerve less",
    "board": lambda by: f"The board has one card {'more' if by > 0 else 'fewer'}",
    "board_kept": "After a win with a straight or better, the board keeps its first {} cards",
    "most_swaps": lambda by: f"You can save only {counted(USUAL.most_swaps + by, 'swap')}",
    "steal_price": "A steal costs {} swaps",
    "free_steals": "A steal costs a swap less if it is the hand's first swap",
    "paints": "A card that you swap to the board takes its partner's suit, for good",
    "leaves_always": "You may leave a card on the board after a loss or a tie too",
    "clock": lambda by: f"The loss rises by {abs(by)} {'more' if by > 0 else 'less'} each hand",
    "highest_safe": "Your {} is no bust, and beats 21",
    "ties": lambda by: "You win ties" if by > 0 else "You lose ties below a straight",
    "dealer_stands_on": "The dealer stands on {}",
    "hole_up": "His hole card is face up",
    "top_up": "The pile's top card is face up",
    "cards_that_win": "A hand of {} cards wins, unless it busts",
    "sting": "A sting wins ×{}, not ×2",
    "double": "A double wins ×{}, and still loses ×2",
    "swaps_after_double": "You may swap once after a double",
    "splits_any": "You may split any two cards",
    "flush": "{} cards make a flush",
    "straight": "{} cards make a straight",
    "two_suits": "For flushes, all red cards are one suit, and all black cards another",
    "dead_suit": lambda by: f"{Suit(by - 1).name.title()} count for no poker hand",
    "up_card_joins": "His up card counts for your poker hand",
    "gaps": "A straight may skip one rank",
    "pictures_match": "For pairs and sets, jacks, queens and kings are all one rank",
    "his_highest_safe": lambda by: (
        "His 22 is no bust, and beats 21" if by > 0 else "His 21 is a bust"
    ),
    "doubles_any": "You may double on any number of cards",
    "mends_busts": "A swap can undo a bust",
    "most_loss": "No deal costs more than {} nerve",
    "spares": "A loss never takes your last nerve, unless it is all that you have",
    "last_call": lambda by: (
        f"Last call, when wins double, comes {counted(abs(by), 'hand')}"
        f" {'later' if by > 0 else 'sooner'}"
    ),
    "folds_at": lambda by: f"He folds {by}% of his rack sooner" if by > 0 else "He never folds",
    "ink_times": "Inks act twice, except lead",
    "charm_slots": "You can hold only {} charms",
    "silenced": "Your first charm does nothing",
    "most_interest": lambda by: (
        f"Savings can pay {by} coins more at a table" if by > 0 else "Savings pay nothing"
    ),
}
