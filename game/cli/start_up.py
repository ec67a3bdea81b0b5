"""Keeps the garbage collector out of the launch."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting_up() -> Iterator[None]:
    """What start-up makes lives for good: looking through it would only slow that, and frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
