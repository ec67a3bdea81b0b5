"""One thread for slow calculations, so that the frames never wait for them."""

import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NoReturn, TypeVar

from game.core.steps import Steps

_T = TypeVar("_T")


@dataclass(eq=False)
class Job:
    steps: Steps[Any]
    on_done: Callable[[Any], None]
    owed: bool
    """Its result is to be saved, so it is finished even if the game closes."""
    cancelled: bool = False


class Worker:
    """Jobs take turns, a step each, so that a long one never holds up a short one.

    A job must touch only immutable values; its `on_done` runs in the frame loop.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: deque[Job] = deque()
        self._finished: deque[tuple[Job, Callable[[], None]]] = deque()
        self._thread = threading.Thread(target=self._work, name="worker", daemon=True)
        self._stopped = self._held = False
        self._stepping: Job | None = None

    @property
    def is_idle(self) -> bool:
        return not (self._jobs or self._finished)

    def start(self) -> None:
        self._thread.start()

    def finish(self) -> None:
        """Stop the thread, and do here whatever is owed."""
        with self._changed:
            self._stopped = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not (self._stepping and self._stepping.owed))
        self.run_here(only_owed=True)

    def run_here(self, only_owed: bool = False) -> None:
        """Run the jobs and hand over their results, for when the thread is not running."""
        while True:
            self.deliver()
            with self._changed:
                job = next((job for job in self._jobs if job.owed or not only_owed), None)
                if job is None:
                    return
                self._jobs.remove(job)
            while not job.cancelled and self._step(job):
                pass

    @contextmanager
    def held(self) -> Iterator[None]:
        """No new step starts meanwhile, as it would take half of the interpreter's time."""
        self._held = True
        try:
            yield
        finally:
            with self._changed:
                self._held = False
                if self._jobs:
                    self._changed.notify_all()

    def submit(self, steps: Steps[_T], on_done: Callable[[_T], None], owed: bool = False) -> Job:
        job = Job(steps, on_done, owed)
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()
        return job

    def deliver(self) -> bool:
        """Hand over the results that are ready. Returns whether there were any."""
        delivered = bool(self._finished)
        while self._finished:
            job, hand_over = self._finished.popleft()
            if not job.cancelled:
                hand_over()
        return delivered

    def wait(self, seconds: float | None = None) -> bool:
        """Until no job is left. Returns whether that is so."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._jobs, seconds)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: (self._jobs and not self._held) or self._stopped)
                if self._stopped:
                    return
                job = self._stepping = self._jobs[0]
            more = not job.cancelled and self._step(job)
            with self._changed:
                self._jobs.popleft()
                self._stepping = None
                if more:
                    self._jobs.append(job)
                self._changed.notify_all()

    def _step(self, job: Job) -> bool:
        try:
            next(job.steps)
        except StopIteration as done:
            self._finished.append((job, partial(job.on_done, done.value)))
        except Exception as error:  # a bug: raise it where it will be seen
            self._finished.append((job, partial(_raise, error)))
        else:
            return True
        return False


def _raise(error: Exception) -> NoReturn:
    raise error


class LatestResult(Generic[_T]):
    """The answer for one position at a time. An answer for any other can never be read."""

    def __init__(self, worker: Worker, solve: Callable[..., Steps[_T]]) -> None:
        self._worker = worker
        self._solve = solve
        self._position: tuple[Hashable, ...] | None = None
        self._job: Job | None = None
        self._answer: _T | None = None

    def about(self, *position: Hashable) -> _T | None:
        """The answer if it is ready. Asking about a new position abandons the last."""
        if position != self._position:
            self.forget()
            self._position = position
            self._job = self._worker.submit(self._solve(*position), self._take)
        return self._answer

    def forget(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._position = self._job = self._answer = None

    def _take(self, answer: _T) -> None:
        self._answer = answer
