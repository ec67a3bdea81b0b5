"""`settle` waits for the worker, which a million deals would keep busy for seconds."""

from unittest.mock import patch

from game.core.odds.holdem.equity import EquityJob


def small_samples():
    sample = EquityJob.sample
    return patch.object(EquityJob, "sample", lambda self, deals=None: sample(self, 20_000))
