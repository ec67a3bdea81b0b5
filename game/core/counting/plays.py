"""Index plays, and the one definition of what a counter does."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from game.core.blackjack.chart import ROWS, UP_CARDS, Cell, Chart, cell_of, value_label
from game.core.blackjack.hand import ACE, Action, total
from game.core.blackjack.rulebook import EARLY_SURRENDER_ANSWERS
from game.core.cards import Card
from game.core.counting.systems import signed
from game.core.notation import Cards, as_blackjack_cards

INSURANCE = "insurance"
WHICH = ("none", "top", "all")
QUESTIONS = (Action.INSURE, Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)
"""In the order that a player settles them."""


def hand_name(kind: str, row: int) -> str:
    """A row of the chart, as an `IndexPlay` names it."""
    return f"{value_label(row)} {value_label(row)}" if kind == "pair" else f"{kind} {row}"


_CELLS = {
    (hand_name(kind, row), value_label(up)): Cell(kind, row, up)
    for kind, rows in ROWS.items()
    for row in rows
    for up in UP_CARDS
}


@dataclass(frozen=True, slots=True)
class IndexPlay:
    """One play replaces another at a true count of `index` or more.

    >>> IndexPlay("hard 16", "10", 0, Action.STAND, Action.HIT).sentence
    'Stand on hard 16 against 10 at a true count of 0 or more'
    """

    hand: str
    """As "hard 16", "soft 18", "10 10" or "insurance"."""
    dealer: str
    index: int
    at_or_above: Action
    below: Action

    @property
    def question(self) -> Action:
        """What it settles: whether to insure, surrender, split, double or stand."""
        return next(each for each in QUESTIONS if each in (self.at_or_above, self.below))

    @property
    def cell(self) -> Cell | None:
        """Insurance has none."""
        return _CELLS.get((self.hand, self.dealer))

    @property
    def name(self) -> str:
        """The same whatever its index."""
        return f"{self.question} {self.hand} v {self.dealer}"

    def at(self, true_count: int) -> Action:
        return self.at_or_above if true_count >= self.index else self.below

    @property
    def sentence(self) -> str:
        count = f"at a true count of {signed(self.index)} or more"
        if self.hand == INSURANCE:
            return f"Take insurance {count}"
        verb = "Stand on" if self.at_or_above is Action.STAND else self.at_or_above.title()
        return f"{verb} {self.situation} {count}"

    @property
    def situation(self) -> str:
        hand = self.hand if self.hand[0].islower() else self.hand.replace(" ", ", ")
        up = "an ace" if self.dealer == "A" else self.dealer
        return f"{'aces' if self.hand == 'A A' else hand} against {up}"


Indices = str | tuple[IndexPlay, ...]
"""One of `WHICH`, or the very plays that a player knows."""


class Playbook:
    """A chart, and the index plays that overrule it."""

    def __init__(self, chart: Chart, plays: Iterable[IndexPlay] = ()) -> None:
        self.chart = chart
        self.plays = tuple(plays)
        self._by_question = {(play.hand, play.dealer, play.question): play for play in self.plays}

    def play(
        self, hand_cards: Cards, up_card: Cards, legal: Collection[Action], true_count: int
    ) -> Action:
        """Surrender is settled first, then splitting, doubling, and last hitting or standing."""
        return _Decision(self, hand_cards, up_card, legal, true_count).action

    def index_for(
        self, hand_cards: Cards, up_card: Cards, legal: Collection[Action], true_count: int = 0
    ) -> IndexPlay | None:
        """The index that bears on a decision.

        Of several, it is the one that overrules the chart at `true_count`, or else the nearest.
        """
        decision = _Decision(self, hand_cards, up_card, legal, true_count)
        by_chart = self.chart.play(hand_cards, up_card, legal)

        def remoteness(play: IndexPlay) -> tuple[bool, bool, int]:
            chosen = play.at(true_count)
            overrules = by_chart is not decision.action and by_chart is not chosen
            settles = overrules and (chosen is decision.action or play.question is by_chart)
            return not settles, not overrules, abs(play.index - true_count)

        return min(decision.consulted, key=remoteness, default=None)

    def plays_in(self, cell: Cell) -> list[IndexPlay]:
        """A cell's index plays, in the order that they are settled."""
        where = hand_name(cell.kind, cell.row), value_label(cell.up)
        return [play for each in QUESTIONS if (play := self.find(*where, each))]

    def cells(self) -> list[Cell]:
        """Those that have an index, in the order of the plays."""
        return [*dict.fromkeys(play.cell for play in self.plays if play.cell)]

    def find(self, hand: str, dealer: str, question: Action) -> IndexPlay | None:
        return self._by_question.get((hand, dealer, question))


class _Decision:
    """One walk through the questions, which notes the indices that it consults."""

    def __init__(
        self, book: Playbook, hand: Cards, up: Cards, legal: Collection[Action], true_count: int
    ) -> None:
        self._by_chart = book.chart.play(hand, up, legal)  # which also checks the arguments
        self._book, self._count = book, true_count
        self._hand, self._up = as_blackjack_cards(hand), as_blackjack_cards(up)[0]
        self.consulted: list[IndexPlay] = []
        self.action = self._settle(legal) if book.plays else self._by_chart

    def _settle(self, legal: Collection[Action]) -> Action:
        if Action.INSURE in legal:
            insures = self._up.points == ACE and self._by_index(INSURANCE, Action.INSURE)
            return Action.INSURE if insures else Action.DECLINE
        if Action.DECLINE in legal:
            return self._before_peek() if Action.SURRENDER in legal else Action.DECLINE
        has_two = len(self._hand) == 2
        left = [each for each in legal if has_two or each in (Action.HIT, Action.STAND)]
        splits = Action.SPLIT in left and self._splits(left)
        name = _pair_name(self._hand) if splits else _total_name(self._hand)
        if Action.SURRENDER in left and self._surrenders(name, left):
            return Action.SURRENDER
        if splits:
            return Action.SPLIT
        left = [each for each in left if each not in (Action.SURRENDER, Action.SPLIT)]
        for question in (Action.DOUBLE, Action.STAND):
            if question in left and len(left) > 1:
                if self._chooses(name, question, left):
                    return question
                left.remove(question)
        return left[0] if left else self._by_chart

    def _before_peek(self) -> Action:
        splits = self._splits([Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT])
        name = _pair_name(self._hand) if splits else _total_name(self._hand)
        gives_up = self._chooses(name, Action.SURRENDER, EARLY_SURRENDER_ANSWERS)
        return Action.SURRENDER if gives_up else Action.DECLINE

    def _splits(self, legal: Collection[Action]) -> bool:
        if cell_of(self._hand, self._up).kind != "pair":
            return False
        plays = [each for each in legal if each is not Action.SURRENDER]
        return self._chooses(_pair_name(self._hand), Action.SPLIT, plays)

    def _surrenders(self, name: str, legal: Collection[Action]) -> bool:
        # Where it was asked before the peek, the index is for that, and a late one is worth less.
        was_asked = self._book.chart.play("10 6", [self._up], EARLY_SURRENDER_ANSWERS)
        if was_asked is Action.SURRENDER and self._by_chart is not Action.SURRENDER:
            return False
        return self._chooses(name, Action.SURRENDER, legal)

    def _chooses(self, name: str, question: Action, legal: Collection[Action]) -> bool:
        answer = self._by_index(name, question)
        if answer is None:
            return self._book.chart.play(self._hand, [self._up], legal) is question
        return answer

    def _by_index(self, name: str, question: Action) -> bool | None:
        if not (play := self._book.find(name, value_label(self._up.points), question)):
            return None
        self.consulted.append(play)
        return play.at(self._count) is question


def _pair_name(hand: Sequence[Card]) -> str:
    return hand_name("pair", hand[0].points)


def _total_name(hand: Sequence[Card]) -> str:
    value, soft = total(hand)
    return hand_name("soft" if soft else "hard", value)
