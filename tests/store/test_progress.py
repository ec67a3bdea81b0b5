from contextlib import closing

import pytest

from game.core import Chips
from game.store.database import Database
from game.store.progress import Progress
from game.store.records import Mistake
from tests.helpers import open_profile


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
    assert progress.costliest()[:4] == [made[3], made[1], made[4], made[2]]
    assert len(progress.mistakes()) == 5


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


def test_the_course_keeps_its_best_try_and_weak_spots_until_starting_afresh(tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        for result in [(20, 20, 90, False), (18, 20, 45.5, True), (18, 20, 40, True)]:
            profile.course.record("tags", *result)
        for item in "5A9AA5":
            profile.course.missed("tags", item)
        profile.course.mended("tags", "9")
    with closing(open_profile(tmp_path)) as profile:
        course = profile.course
        assert (course.best("tags")[:4], course.weak("tags")) == ((18, 20, 40, True), ["A", "5"])
        assert (course.best("tray"), course.weak("tray")) == (None, [])
        profile.start_afresh()
        assert (course.best("tags"), course.weak("tags")) == (None, [])
