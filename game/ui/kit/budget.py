"""Spreads slow painting over several frames.

Drawing code asks for its pictures as if they were all there. Once a frame has spent its time on
painting, asking for one more breaks the drawing off, and the window keeps the frame before. The
next attempt starts from the top and gets further, since the caches have kept what was painted.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from time import perf_counter

PAINT_TIME = 0.005
"""Seconds of painting, after which a frame starts no more."""


class _OutOfTimeError(Exception):
    pass


class Budget:
    in_force: "Budget | None" = None

    def __init__(self) -> None:
        self._left = math.inf
        self._painted: set[Hashable] = set()
        """Since the last attempt that needed nothing."""
        self._has_painted = False

    def attempt(self, draw: Callable[[], object], seconds: float) -> bool:
        """Returns whether `draw` got to its end."""
        self._left, Budget.in_force = seconds, self
        self._has_painted = False
        try:
            draw()
        except _OutOfTimeError:
            return False
        finally:
            Budget.in_force = None
        if not self._has_painted:
            self._painted.clear()
        return True

    @contextmanager
    def spending(self, what: Hashable) -> Iterator[None]:
        if what in self._painted:  # its cache is too small, so no later attempt would get further
            self._left = math.inf
        if self._left <= 0:
            raise _OutOfTimeError
        self._painted.add(what)
        self._has_painted = True
        start, Budget.in_force = perf_counter(), None  # what has been begun is finished
        try:
            yield
        finally:
            self._left -= perf_counter() - start
            Budget.in_force = self


class Frames:
    """A frame that runs out of time is rehearsed until all its pictures are there."""

    def __init__(self, draw: Callable[[], None], rehearse: Callable[[], None]) -> None:
        self._draw, self._rehearse = draw, rehearse
        self._budget = Budget()
        self._is_behind = self._is_rehearsed = False

    def advance(self, seconds: float) -> bool:
        """Returns whether the frame has been drawn. A first attempt may paint for `seconds`."""
        if self._is_behind and not self._is_rehearsed:
            self._is_rehearsed = self._budget.attempt(self._rehearse, PAINT_TIME)
        else:
            seconds = math.inf if self._is_rehearsed else seconds
            self._is_behind = not self._budget.attempt(self._draw, seconds)
            self._is_rehearsed = False
        return not self._is_behind


def painting(what: Hashable) -> AbstractContextManager[None]:
    """Goes round slow work whose result is kept, and which `what` names."""
    return Budget.in_force.spending(what) if Budget.in_force else nullcontext()


def ahead(draw: Callable[[], object]) -> Iterator[None]:
    """For a `warm_up`: takes as many idle frames as `draw` needs."""
    budget = Budget()
    while not budget.attempt(draw, PAINT_TIME):
        yield
    yield
