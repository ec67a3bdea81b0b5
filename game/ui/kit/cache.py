"""Caches of pictures, which can all be dropped at once. A miss is paid for out of the `budget`."""

from collections.abc import Callable, Generator
from functools import lru_cache, wraps
from typing import Any, Generic, ParamSpec, TypeVar, cast

from game.ui.kit.budget import painting

_P = ParamSpec("_P")
_R = TypeVar("_R")
Strokes = Generator[None, None, _R]
"""Painting that yields wherever it may pause until the next frame."""
MOST_SCENERY = 3
"""Pictures as large as the window, of all kinds together: the one on show, and two for next."""
_scenery: dict[tuple[object, ...], "_Easel[Any]"] = {}
"""The last to be used comes last."""
_clearers: list[Callable[[], None]] = [_scenery.clear]


def cached(most: int) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]:
    def decorate(make: Callable[_P, _R]) -> Callable[_P, _R]:
        @lru_cache(most)
        @wraps(make)
        def remembering(*args: _P.args, **named: _P.kwargs) -> _R:
            with painting((make, args, *named.items())):
                return make(*args, **named)

        _clearers.append(remembering.cache_clear)
        return cast(Callable[_P, _R], remembering)

    return decorate


def cached_in_strokes(most: int) -> Callable[[Callable[_P, Strokes[_R]]], Callable[_P, _R]]:
    """For a picture too slow for one frame. It is kept half done, too."""

    def decorate(paint: Callable[_P, Strokes[_R]]) -> Callable[_P, _R]:
        @cached(most)
        def easel(*args: _P.args, **named: _P.kwargs) -> _Easel[_R]:
            return _Easel(paint(*args, **named))

        return lambda *args, **named: easel(*args, **named).finish()

    return decorate


def scenery(most: int) -> Callable[[Callable[_P, Strokes[_R]]], Callable[_P, _R]]:
    """Like `cached_in_strokes`, for pictures of megabytes: one place's make way for another's."""

    def decorate(paint: Callable[_P, Strokes[_R]]) -> Callable[_P, _R]:
        def picture(*args: _P.args, **named: _P.kwargs) -> _R:
            key = paint, args, *named.items()
            if key not in _scenery:
                with painting(key):
                    _make_way(paint, most)
                _scenery[key] = _Easel(paint(*args, **named))
            easel = _scenery[key] = _scenery.pop(key)  # to the end
            return cast(_R, easel.finish())

        return picture

    return decorate


def _make_way(paint: object, most: int) -> None:
    alike = [key for key in _scenery if key[0] is paint]
    if len(alike) >= most:
        del _scenery[alike[0]]
    elif len(_scenery) >= MOST_SCENERY:
        del _scenery[next(iter(_scenery))]


def forget_all() -> None:
    for clear in _clearers:
        clear()


class _Easel(Generic[_R]):
    _picture: _R

    def __init__(self, strokes: Strokes[_R]) -> None:
        self._strokes: Strokes[_R] | None = strokes

    def finish(self) -> _R:
        while self._strokes:
            with painting(object()):
                try:
                    next(self._strokes)
                except StopIteration as end:
                    self._strokes, self._picture = None, end.value
        return self._picture
