"""Caches of pictures, which can all be dropped at once."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

_P = ParamSpec("_P")
_R = TypeVar("_R")
_clearers: list[Callable[[], None]] = []


def cached(most: int) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]:
    def decorate(make: Callable[_P, _R]) -> Callable[_P, _R]:
        remembering = lru_cache(most)(make)
        _clearers.append(remembering.cache_clear)
        return cast(Callable[_P, _R], remembering)

    return decorate


def forget_all() -> None:
    for clear in _clearers:
        clear()
