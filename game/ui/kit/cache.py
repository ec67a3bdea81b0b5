"""Caches of pictures, which are all dropped when the window changes size."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

_F = TypeVar("_F", bound=Callable[..., object])
_clearers: list[Callable[[], None]] = []


def cached(most: int) -> Callable[[_F], _F]:
    """As `functools.lru_cache`."""

    def decorate(paint: _F) -> _F:
        remembering = lru_cache(most)(paint)
        _clearers.append(remembering.cache_clear)
        return cast(_F, remembering)

    return decorate


def forget_all() -> None:
    for clear in _clearers:
        clear()
