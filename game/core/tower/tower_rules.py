"""The rules that a charm, a boss, a deck or a stake can bend, and the words for each bend."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.core.blackjack.rulebook import Dealer
from game.core.cards import Suit


class TowerRules(NamedTuple):
    hands: int = 8
    swaps: int = 5
    board: int = 4
    lives: int = 3
    coins: int = 4
    target_percent: int = 100
    markup: int = 0
    highest_safe: int = 21
    ties: int = 0
    """Above 0 they win, and below 0 they lose."""
    dealer_stands_on: int = 17
    face_down: int = 1
    """Of the dealer's first two cards."""
    cards_that_win: int = 0
    double_percent: int = 200
    free_splits: int = 0
    flush: int = 5
    straight: int = 5
    two_suits: int = 0
    dead_suit: int = -1
    loss_percent: int = 0
    bust_percent: int = 0
    repeat_percent: int = 100
    least_to_score: int = 0
    sleeping_charms: int = 0
    swap_price: int = 0
    board_moves: int = 0
    drunk: int = 0

    @property
    def dealer(self) -> Dealer:
        return Dealer(self.dealer_stands_on, wins_ties=self.ties < 0)


USUAL = TowerRules()


class RuleChange(NamedTuple):
    """Changes one of the `TowerRules` by so much. Changes add up, so a charm can undo a boss.

    >>> RuleChange("swaps", -1).sentence, RuleChange("highest_safe", 1).sentence
    ('A swap fewer at each table', 'Your 22 is no bust, and beats 21')
    """

    law: str
    by: int

    @property
    def sentence(self) -> str:
        return _WORDS[self.law](self.by, getattr(USUAL, self.law) + self.by)


def bent(bends: Iterable[RuleChange]) -> TowerRules:
    laws: dict[str, Any] = USUAL._asdict()
    for law, by in bends:
        laws[law] += by
    return TowerRules(**laws | {"swaps": max(0, laws["swaps"])})


_NUMBERS = ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "swap"), counted(2, "life", "lives")
    ('a swap', '2 lives')
    """
    return f"a {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def _more(by: int, noun: str, plural: str = "") -> str:
    return f"{counted(abs(by), noun, plural).capitalize()} {'more' if by > 0 else 'fewer'}"


_WORDS: dict[str, Callable[[int, int], str]] = {
    "hands": lambda by, _: f"{_more(by, 'hand')} at each table",
    "swaps": lambda by, _: f"{_more(by, 'swap')} at each table",
    "board": lambda _, now: f"The board has {_NUMBERS[now].lower()} cards",
    "lives": lambda by, _: _more(by, "life", "lives"),
    "coins": lambda _, now: f"Start with {now} coins",
    "target_percent": lambda by, _: f"Targets are {abs(by)}% {'higher' if by > 0 else 'lower'}",
    "markup": lambda by, _: f"Each thing in the shop costs {counted(by, 'coin')} more",
    "highest_safe": lambda _, now: f"Your {now} is no bust, and beats 21",
    "ties": lambda by, _: "You win ties" if by > 0 else "You lose ties",
    "dealer_stands_on": lambda _, now: f"The dealer draws to {now}, not to 17",
    "face_down": lambda by, _: (
        "Both of the dealer's cards are face down"
        if by > 0
        else "The dealer's hole card is face up"
    ),
    "cards_that_win": lambda _, now: f"A hand of {now} or more cards wins, unless it busts",
    "double_percent": lambda _, now: f"A double scores ×{now / 100:g}, not ×2",
    "free_splits": lambda *_: "A split uses no extra hand",
    "flush": lambda _, now: f"{_NUMBERS[now]} cards make a flush",
    "straight": lambda _, now: f"{_NUMBERS[now]} cards make a straight",
    "two_suits": lambda *_: "For flushes, all red cards are one suit, and all black cards another",
    "dead_suit": lambda _, now: f"{Suit(now).name.title()} count for no poker hand",
    "loss_percent": lambda _, now: (
        f"A hand that loses without a bust scores {now}% of what a win would"
    ),
    "bust_percent": lambda _, now: f"A bust scores {now}% of what a win would",
    "repeat_percent": lambda _, now: (
        f"A poker hand that has already won at this table scores only {now}%"
    ),
    "least_to_score": lambda _, now: f"A total under {now} scores nothing",
    "sleeping_charms": lambda *_: "Your leftmost charm sleeps, and does nothing",
    "swap_price": lambda _, now: f"Each swap costs {counted(now, 'coin')}",
    "board_moves": lambda *_: (
        "After each hand, the board loses its leftmost card and gets a new one"
    ),
    "drunk": lambda *_: "The cards sway",
}
