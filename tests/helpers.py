import json
import time
from pathlib import Path
from random import Random

from game.core import RandomShuffler, Shoe

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent


def cases(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def seeded_shoe(decks=1, seed=1):
    return Shoe(decks, RandomShuffler(Random(seed)))


def eventually(condition, seconds=30):
    """Wait for another thread or process. The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the awaited thing never happened"
        time.sleep(0.003)
    return result
