"""`settle` waits for the worker, which a million deals would keep busy for seconds."""

from unittest.mock import patch

from game.core.odds.holdem import Reckoning


def small_samples():
    sample = Reckoning.sample
    return patch.object(Reckoning, "sample", lambda self, deals=None: sample(self, 20_000))
