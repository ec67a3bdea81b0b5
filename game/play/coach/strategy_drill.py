"""Quick decisions on two cards, with the answer at once."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from game.core import Chips, IllegalActionError
from game.core.blackjack import Action, Rules, words
from game.core.blackjack.chart import BY_LETTER, ROWS, UP_CARDS, Cell, Chart
from game.core.blackjack.drill import cards_for, decisions_on, next_cell
from game.core.blackjack.position import Position, position_of
from game.core.blackjack.rulebook import actions_of
from game.play.coach.coach import Coach, Decision, Verdict
from game.play.profile import Profile


class StrategyDrill:
    """A right answer brings the next hand straight away; a wrong one waits to be read."""

    position: Position
    _move: Position
    """The same, unless early surrender is being asked first."""

    def __init__(self, profile: Profile, rules: Rules) -> None:
        self.rules = rules
        self.kind = "all"
        self.verdict: Verdict | None = None
        """On this hand if it was got wrong, or on the last if that was got right."""
        self.dealt = self.asked = self.right = self.streak = 0
        self._profile = profile
        self._coach = Coach(profile, "Drill")
        self._cell: Cell | None = None
        self.deal()

    @property
    def actions(self) -> Sequence[Action]:
        """Those to show, allowed or not."""
        return self.position.legal if self.position.is_early_surrender else actions_of(self.rules)

    @property
    def mistake(self) -> Verdict | None:
        return self.verdict if self.verdict and self.verdict.cost else None

    def why_not(self, action: Action) -> str:
        return words.why_not_at(self.position, action)

    def deal(self) -> None:
        """A hand whose answer is still being judged stays."""
        if self._coach.unjudged:
            return
        random, owed = self._profile.supply.random, self._profile.progress.owed()
        if self.mistake:
            self.verdict = None
        self._cell = next_cell(random, self.kind, owed, self._cell)
        hand, up = cards_for(random, self._cell)
        decisions = decisions_on(position_of(hand, (up,), self.rules))
        self.position, self._move = decisions[0], decisions[-1]
        if Action.INSURE in self.position.legal:  # which has no place on the chart
            self.position = self._move
        self.dealt += 1
        self._coach.advice(self.position)  # so that it is ready before it is needed

    def choose(self, kind: str) -> None:
        """One of the chart's kinds of row, or "all"."""
        self.kind = kind
        self.deal()

    def answer(self, action: Action, hear: Callable[[Verdict], None]) -> None:
        """Only a hand's first answer counts. It has been saved by the time that it is heard."""
        if refusal := self.why_not(action):
            raise IllegalActionError(refusal)
        if not (self._coach.unjudged or self.mistake):
            self._coach.judge(Decision(self.position, action, Chips(0)), partial(self._mark, hear))

    def _mark(self, hear: Callable[[Verdict], None], verdict: Verdict) -> None:
        self.verdict = verdict
        self.asked += 1
        if verdict.cost:
            self.streak = 0
        else:
            self.right += 1
            self.streak += 1
            if verdict.action is Action.DECLINE:  # the same hand plays on, after the peek
                self.position = self._move
            else:
                self.deal()
        hear(verdict)


def missed_cells(chart: Chart, missed_plays: Mapping[str, Collection[str]]) -> set[Cell]:
    """Where the player has missed the very play that this chart gives. Other rules may differ."""
    return {
        cell
        for kind, rows in ROWS.items()
        for row in rows
        for up, code in zip(UP_CARDS, chart.row(kind, row), strict=True)
        if BY_LETTER[code[0]] in missed_plays.get(str(cell := Cell(kind, row, up)), ())
    }
