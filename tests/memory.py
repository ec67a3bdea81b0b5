"""Trades memory for time, in tests that draw the same things over and over."""

from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from unittest.mock import patch

from game.play import odds_jobs
from game.ui.art import cards
from game.ui.kit import lettering, shapes
from game.ui.scenes.poker.hands import evaluate

_KEPT = [
    (shapes, "backdrop", 16),
    (shapes, "_panel", 2000),
    (cards, "_picture", 1500),
    (lettering, "line", 10_000),
    (lettering, "width_of", 50_000),
    (lettering, "wrap", 5000),
    (lettering, "arched", 100),
]


@contextmanager
def long_memory():
    """Pictures outlive a resize, and far more are kept than the game could afford."""
    rasterised = lru_cache(2000)(shapes.svg)
    with ExitStack() as patches:
        for module, name, most in _KEPT:
            patches.enter_context(patch.object(module, name, lru_cache(most)(vars(module)[name])))
        patches.enter_context(patch.object(shapes, "svg", lambda *what: rasterised(*what).copy()))
        patches.enter_context(patch.object(odds_jobs, "_MOST_REMEMBERED", 100_000))
        patches.enter_context(
            patch.object(evaluate, "census", partial(odds_jobs._once, evaluate.census))
        )
        yield
