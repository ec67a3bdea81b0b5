"""Hold'em equity for the window: a first figure soon, and sharper ones as the work goes on."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.core.notation import Cards
from game.core.odds import Equity
from game.core.odds.holdem.equity import prepare
from game.core.poker.holdem import Player
from game.core.steps import Steps
from game.play.worker import LatestResult, Worker

_Figures = Iterator[Equity | None]
"""None for each step that brings no new figure."""
_LONG_COUNT = 30_000_000  # hands to judge: a few tenths of a second
_FIRST_DEALS = 20_000
_STEPS_BETWEEN_FIGURES = 100


class LiveEquity(LatestResult[Equity | None]):
    """`about(players, board, dead)` is the sharpest answer so far, for a legal table."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker, self._first_figure)
        self._figures: _Figures = iter(())

    def _first_figure(self, *table: Any) -> Steps[Equity | None]:
        self._figures = _figures(*table)
        return _next_figure(self._figures)

    def _take(self, answer: Equity | None) -> None:
        self._answer = answer or self._answer
        if answer and not answer.exact:
            self._job = self._worker.submit(_next_figure(self._figures), self._take)


def _next_figure(figures: _Figures) -> Steps[Equity | None]:
    for figure in figures:
        if figure:
            return figure
        yield
    return None


def _figures(players: Iterable[Player], board: Cards = (), dead: Cards = ()) -> _Figures:
    job = yield from prepare(players, board, dead)
    if job.can_count and job.work > _LONG_COUNT:
        yield from (None for _ in job.sample(_FIRST_DEALS))
        if job.has_deals:
            yield job.result()
    for step, _ in enumerate(job.run(), _STEPS_BETWEEN_FIGURES * 3 // 4):
        is_due = not job.can_count and step % _STEPS_BETWEEN_FIGURES == 0
        yield job.result() if is_due and job.has_deals else None
    if job.has_deals:
        yield job.result()
