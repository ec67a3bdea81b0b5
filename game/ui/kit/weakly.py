"""Callbacks that keep nothing alive.

A scene that hands its own method to one of its parts is in a circle of references. Its pictures
would outstay it until the next full garbage collection, which may be minutes away.
"""

from collections.abc import Callable
from typing import ParamSpec, TypeVar
from weakref import WeakMethod

_P = ParamSpec("_P")
_R = TypeVar("_R")


def weakly(method: Callable[_P, _R]) -> Callable[_P, _R]:
    reference = WeakMethod(method)

    def call(*args: _P.args, **named: _P.kwargs) -> _R:
        alive = reference()
        assert alive, "a part has outlived its owner"
        return alive(*args, **named)

    return call
