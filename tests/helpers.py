import json
import time
from pathlib import Path
from random import Random

from game.core import Chips, RandomShuffler, Shoe
from game.store.database import Database
from game.play.profile import Profile
from game.supply.cards import CardSupply

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"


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


def open_profile(folder, seed=1):
    return Profile(Database(folder), CardSupply(seed=seed).for_new_shoe)


def make_move(profile, key, random):
    """Deal, or take any legal action, and save it."""
    table = profile.sit_at(key)
    if legal := table.legal_actions:
        table.act("split" if "split" in legal else random.choice(legal))
    elif table.rules.stakes and profile.bankroll < Chips(1):
        profile.rebuy()
        return
    else:
        table.deal(Chips(min(random.choice([5, 25, 125]), profile.bankroll.hundredths // 100)))
    profile.record(key)


def play_rounds(profile, key, rounds, seed=1):
    random, goal = Random(seed), profile.visit.rounds + rounds
    while profile.visit.rounds < goal:
        make_move(profile, (profile.rules[key].stakes and profile.staked_table) or key, random)
