"""A basic strategy chart, once it has been computed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.blackjack.hand import Action, total
from game.core.blackjack.rulebook import PLAYS
from game.core.cards import Card, spell
from game.core.errors import IllegalActionError, InputError, quote, wrong_type
from game.core.notation import Cards, as_blackjack_cards

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
ROWS: dict[str, Sequence[int]] = {"hard": range(5, 22), "soft": range(13, 22), "pair": UP_CARDS}
LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}


def value_label(points: int) -> str:
    return "A" if points == 1 else str(points)


class Cell(NamedTuple):
    kind: str
    row: int
    """A total, or for a pair the value of its cards."""
    up: int

    @property
    def row_label(self) -> str:
        return value_label(self.row)

    def __str__(self) -> str:
        return f"{self.kind} {self.row_label} v {value_label(self.up)}"


def cell_of(hand: Sequence[Card], up_card: Card) -> Cell:
    if len(hand) == 2 and hand[0].points == hand[1].points:
        return Cell("pair", hand[0].points, up_card.points)
    value, soft = total(hand)
    return Cell("soft" if soft else "hard", value, up_card.points)


@dataclass(frozen=True, repr=False)
class Chart:
    """The best play by total and up card, from a full shoe. `basic_strategy` makes one."""

    _ranked: Mapping[Cell, Sequence[Action]]
    _before_peek: frozenset[Cell] = frozenset()
    """Where to surrender when that is a question of its own."""

    def play(self, hand: Cards, up_card: Cards, legal: Collection[Action] = PLAYS) -> Action:
        """The best of the `legal` actions. It never takes insurance.

        Offered only `surrender` and `decline`, it answers the question that comes before the peek.
        """
        try:
            may_decline = Action.DECLINE in legal
            if may_decline and Action.SURRENDER not in legal:
                return Action.DECLINE
        except TypeError:
            raise wrong_type(legal, "a collection of Actions") from None
        mine, theirs = as_blackjack_cards(hand), as_blackjack_cards(up_card)
        if len(theirs) != 1:
            raise InputError(f"{quote(spell(theirs))}: the dealer shows one card")
        ranked = self._ranked.get(cell_of(mine, theirs[0])) if len(mine) > 1 else None
        if ranked is None:
            raise InputError(f"{quote(spell(mine))}: a hand has two cards or more, and 21 at most")
        if may_decline:
            gives_up = len(mine) == 2 and cell_of(mine, theirs[0]) in self._before_peek
            return Action.SURRENDER if gives_up else Action.DECLINE
        for action in ranked:
            if action in legal and (len(mine) == 2 or action in (Action.HIT, Action.STAND)):
                return action
        if any(action not in tuple(Action) for action in legal):
            raise wrong_type(legal, "a collection of Actions")
        raise IllegalActionError("none of the chart's plays is legal")

    def ranked(self, cell: Cell) -> Sequence[Action]:
        """A cell's plays, the best first."""
        early = (Action.SURRENDER,) if cell in self._before_peek else ()
        return (*early, *self._ranked[cell])

    def row(self, kind: str, row: int) -> list[str]:
        """The plays against 2 to 10 and then the ace, for a `hard`, `soft` or `pair` row.

        A pair's row is the value of its cards, 1 for aces. H is hit, S stand, P split, D double and
        R surrender; a small letter is what to do where that is not allowed.
        """
        if not isinstance(kind, str) or row not in ROWS.get(kind, ()):
            rows = ", ".join(f"{name} {min(span)} to {max(span)}" for name, span in ROWS.items())
            raise InputError(f"{kind!r} {row!r} is no row; the chart has {rows}")
        return [*self._rows[kind, row]]

    @cached_property
    def _rows(self) -> dict[tuple[str, int], list[str]]:
        return {
            (kind, row): [self._code(Cell(kind, row, up)) for up in UP_CARDS]
            for kind, rows in ROWS.items()
            for row in rows
        }

    def _code(self, cell: Cell) -> str:
        ranked, sometimes = self._ranked[cell], (Action.DOUBLE, Action.SURRENDER)
        best = Action.SURRENDER if cell in self._before_peek else ranked[0]
        otherwise = next(action for action in ranked if action not in sometimes)
        return LETTERS[best] + (LETTERS[otherwise].lower() if best in sometimes else "")


TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
HARD_AND_SOFT = "A soft hand has an ace that counts 11. Any other is hard."
BY_LETTER = {letter: action for action, letter in LETTERS.items()}


def row_label(kind: str, row: int) -> str:
    return f"{value_label(row)}, {value_label(row)}" if kind == "pair" else str(row)


def key_to(chart: Chart) -> dict[str, str]:
    """What each code means, for those that this chart uses: single letters first."""
    used = {code for kind, rows in ROWS.items() for row in rows for code in chart.row(kind, row)}
    in_order = sorted(used, key=lambda code: (len(code), [*BY_LETTER].index(code[0]), code))
    return {code: _meaning(code) for code in in_order}


def _meaning(code: str) -> str:
    best, *otherwise = (BY_LETTER[letter] for letter in code.upper())
    return f"{best.title()} if you may, or else {otherwise[0]}" if otherwise else best.title()
