from contextlib import closing

import pytest

from game.core import Chips
from game.store.database import Database
from game.store.progress import Mistake, Progress


@pytest.fixture
def progress(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Progress(database)


def test_drill_mistakes_follow_the_priced_ones_newest_first(progress):
    made = [
        Mistake(f"Place {number}", "Td 6c", "Ks", "stand", "hit", Chips(cost))
        for number, cost in enumerate([0, 2, 0, 5, 0])
    ]
    for mistake in made:
        progress.decided("hard 16 v 10", mistake, unaided=True)
    assert progress.costliest(4) == [made[3], made[1], made[4], made[2]]
    assert progress.mistake_count() == 5


def test_missed_plays_are_those_on_a_chart(progress):
    for hand, dealer, action, better in [
        ("Td 6c", "Ks", "stand", "hit"),
        ("9d 7c", "Th", "stand", "surrender"),
        ("8d 8c", "As", "hit", "split"),
        ("Td 9c", "As", "insure", "decline"),
        ("Td 8c", "Ks 9h", "stand", "hit"),
    ]:
        progress.decided(None, Mistake("Drill", hand, dealer, action, better, Chips(0)), True)
    assert progress.missed_plays() == {
        "hard 16 v 10": {"hit", "surrender"},
        "pair 8 v A": {"split"},
    }
