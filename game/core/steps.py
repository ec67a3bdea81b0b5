"""Slow calculations are generators that pause often, so a caller can interleave or drop them."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")
Steps = Generator[None, None, _T]


def finish(steps: Steps[_T]) -> _T:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: _T = done.value
        return result
