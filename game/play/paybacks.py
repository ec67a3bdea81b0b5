"""The video poker games' exact returns, worked out once and then kept in the save."""

from functools import partial

from game import __version__
from game.core.poker.games import MOST_CHIPS
from game.play import odds_jobs
from game.play.worker import Worker
from game.store.database import Database, Put


class Paybacks:
    """One game is worked out at a time, in the order asked, so that they come in one by one."""

    def __init__(self, database: Database, worker: Worker) -> None:
        known = database.get("paybacks", dict[str, float], {})
        self._database, self._worker = database, worker
        # A name has the version in it, as another's odds may be more exact.
        self._known = {name: known[name] for name in known if name.startswith(f"{__version__} ")}
        self._wanted: list[tuple[str, int]] = []

    def of(self, key: str, bet: int) -> float | None:
        """In percent, under best play. None until the worker has found it."""
        terms = key, MOST_CHIPS if bet == MOST_CHIPS else 1
        percent = self._known.get(_name(*terms))
        if percent is None and terms not in self._wanted:
            self._wanted.append(terms)
            if len(self._wanted) == 1:
                self._start_next()
        return percent

    def _start_next(self) -> None:
        terms = self._wanted[0]
        self._worker.submit(odds_jobs.payback(*terms), partial(self._remember, _name(*terms)))

    def _remember(self, name: str, percent: float) -> None:
        self._known[name] = percent
        self._database.write([Put("paybacks", self._known)])
        del self._wanted[0]
        if self._wanted:
            self._start_next()


def _name(key: str, bet: int) -> str:
    return f"{__version__} {key} {bet}"
