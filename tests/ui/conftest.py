from contextlib import ExitStack

import pytest

from tests.player import Player


@pytest.fixture
def start():
    """Opens the game. Opening it again closes the one before, as there is only one window."""
    with ExitStack() as stack:

        def open_game(*arguments):
            stack.close()
            return stack.enter_context(Player("--size", "960x540", *arguments))

        yield open_game
