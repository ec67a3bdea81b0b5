from contextlib import ExitStack

import pytest

from tests.player import Player
from tests.small_samples import small_samples


@pytest.fixture
def start():
    """Opens the game. Opening it again closes the one before, as there is only one window."""
    with ExitStack() as stack:

        def open_game(*arguments):
            stack.close()
            return stack.enter_context(Player("--size", "960x540", *arguments))

        yield open_game


@pytest.fixture(autouse=True)
def _with_small_samples():
    with small_samples():
        yield
