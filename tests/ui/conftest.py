from contextlib import ExitStack

import pytest

from game.core.odds.holdem import Reckoning
from tests.player import Player


@pytest.fixture
def start():
    """Opens the game. Opening it again closes the one before, as there is only one window."""
    with ExitStack() as stack:

        def open_game(*arguments):
            stack.close()
            return stack.enter_context(Player("--size", "960x540", *arguments))

        yield open_game


@pytest.fixture(autouse=True)
def small_samples(monkeypatch):
    """`settle` waits for the worker, which a million deals would keep busy for seconds."""
    sample = Reckoning.sample
    monkeypatch.setattr(Reckoning, "sample", lambda self, deals=None: sample(self, 20_000))
