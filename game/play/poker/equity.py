"""Hold'em equity for the window: a first figure soon, and sharper ones as the work goes on."""

from collections.abc import Iterable, Iterator

from game.core import Card
from game.core.odds import Equity
from game.core.odds.holdem.equity import prepare
from game.core.poker.holdem import Player
from game.core.poker.ranges import Range
from game.core.steps import Steps
from game.play.worker import Job, Worker

_Table = tuple[tuple[Player, ...], tuple[Card, ...], tuple[Card, ...]]
_LONG_COUNT = 30_000_000  # hands to judge: a few tenths of a second
_FIRST_DEALS = 20_000
_STEPS_BETWEEN_FIGURES = 100


class LiveEquity:
    """The answer for one table at a time. An answer for any other can never be read."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._table: _Table | None = None
        self._job: Job | None = None
        self._answer: Equity | None = None

    def about(
        self, players: Iterable[Player], board: Iterable[Card] = (), dead: Iterable[Card] = ()
    ) -> "Equity | None":
        """The sharpest answer so far, for a table that `check_players` allows."""
        seats = (each if isinstance(each, str | Range | Card) else tuple(each) for each in players)
        table = tuple(seats), tuple(board), tuple(dead)
        if table != self._table:
            self.forget()
            self._table = table
            self._go_on(_figures(table))
        return self._answer

    def forget(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._table = self._job = self._answer = None

    def _go_on(self, figures: Iterator["Equity | None"]) -> None:
        def take(answer: "Equity | None") -> None:
            if answer:
                self._answer = answer
            if answer and not answer.exact:
                self._go_on(figures)

        self._job = self._worker.submit(_next_figure(figures), take)


def _next_figure(figures: Iterator["Equity | None"]) -> Steps["Equity | None"]:
    for figure in figures:
        if figure:
            return figure
        yield
    return None


def _figures(table: _Table) -> Iterator["Equity | None"]:
    """None for each step that brings no new figure."""

    job = yield from prepare(*table)
    if job.can_count and job.work > _LONG_COUNT:
        yield from (None for _ in job.sample(_FIRST_DEALS))
        if job.has_deals:
            yield job.result()
    for step, _ in enumerate(job.run(), _STEPS_BETWEEN_FIGURES * 3 // 4):
        is_due = not job.can_count and step % _STEPS_BETWEEN_FIGURES == 0
        yield job.result() if is_due and job.has_deals else None
    if job.has_deals:
        yield job.result()
