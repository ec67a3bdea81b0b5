"""Rounds that the worker plays for the lab, a batch at a time."""

from functools import partial
from typing import NamedTuple

from game.core.blackjack import Rules
from game.core.blackjack.rules import alone
from game.core.counting.indices import playbook_steps
from game.core.counting.outlook import CountResults
from game.core.counting.plays import Indices
from game.core.counting.simulator.lockstep import SHOES_FOR_SHORT_STEPS, prepare_steps, tally_steps
from game.core.counting.simulator.shoes import Counter
from game.core.counting.simulator.tables import Tables
from game.core.counting.systems import System
from game.core.steps import Steps
from game.play.worker import Job, Worker

BATCH = 500_000
MOST_ROUNDS = 100_000_000
_GROUPS = 20
_prepared: "dict[LabGame, tuple[Tables, Counter]]" = {}
"""The last game's look-up tables, which take longer to make than a batch takes to play."""


class LabGame(NamedTuple):
    """All that a tally depends on. Bets and bankrolls are no part of it."""

    rules: Rules
    system: System
    indices: Indices


class LabSample(NamedTuple):
    batches: int = 0
    tally: CountResults = CountResults()
    groups: tuple[CountResults, ...] = ()
    """The same rounds in separate parts, whose disagreement measures an error."""

    def plus(self, batch: CountResults) -> "LabSample":
        if len(self.groups) < _GROUPS:
            groups = (*self.groups, batch)
        else:
            groups = (*self.groups[1:], self.groups[0] + batch)
        return LabSample(self.batches + 1, self.tally + batch, groups)


class Trials:
    """Each batch is filed under its own game, so one game's rounds never pass for another's."""

    def __init__(self, worker: Worker, most_rounds: int = 0) -> None:
        self._worker, self._most_rounds = worker, most_rounds
        self._samples: dict[LabGame, LabSample] = {}
        self._job: Job | None = None

    def sample(self, game: LabGame) -> LabSample:
        return self._samples.get(game, LabSample())

    def run(self, game: LabGame) -> None:
        """Play on at this game, and at no other, up to the most rounds."""
        self.stop()
        played = self.sample(game).batches
        if played * BATCH < (self._most_rounds or MOST_ROUNDS):
            self._job = self._worker.submit(_batch(game, seed=played), partial(self._file, game))

    def stop(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._job = None

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def _file(self, game: LabGame, batch: CountResults) -> None:
        self._samples[game] = self.sample(game).plus(batch)
        self.run(game)


def _batch(game: LabGame, seed: int) -> Steps[CountResults]:
    if (prepared := _prepared.get(game)) is None:
        playbook = yield from playbook_steps(alone(game.rules), game.system, game.indices)
        prepared = yield from prepare_steps(game.rules, game.system, playbook, "half")
        _prepared.clear()
        _prepared[game] = prepared
    return (yield from tally_steps(*prepared, BATCH, seed, SHOES_FOR_SHORT_STEPS))
