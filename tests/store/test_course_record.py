import shutil
from contextlib import closing

import pytest

from game.store.course import Result
from game.store.files import SAVE_NAME
from tests.helpers import DATA, open_profile, play_rounds
from tests.store.spoiling import first_page_of, launch, tamper, zero_page

STUDIED = Result(18, 20, 40, True), ["A", "5"]


def study(folder):
    with closing(open_profile(folder)) as profile:
        for result in [(20, 20, 90, False), (18, 20, 45.5, True), (18, 20, 40, True)]:
            profile.course.record("tags", *result)
        for item in "5A9A7":
            profile.course.missed("tags", item)
        for item in "59":
            profile.course.mended("tags", item)
        profile.course.missed("tags", "5")
        profile.course.missed("tags", "A")
        profile.course.mended("tags", "7")


def found_in(folder, step="tags"):
    with closing(open_profile(folder)) as profile:
        return (profile.course.best(step), profile.course.weak(step)), profile.database.notices


def test_the_best_try_and_the_weak_spots_are_kept_until_starting_afresh(tmp_path):
    study(tmp_path)
    assert (found_in(tmp_path), found_in(tmp_path, "tray")) == ((STUDIED, []), ((None, []), []))
    with closing(open_profile(tmp_path)) as profile:
        profile.start_afresh()
    assert found_in(tmp_path) == ((None, []), [])


@pytest.mark.parametrize("began_as", [None, "format-1-split", "format-3-split"])
def test_salvage_finds_the_course_without_the_first_page(tmp_path, began_as):
    if began_as:
        shutil.copy(DATA / "saves" / f"{began_as}.sqlite3", tmp_path / SAVE_NAME)
    study(tmp_path)
    zero_page(tmp_path, 0)
    found, (notice,) = found_in(tmp_path)
    assert found == STUDIED
    assert "Nothing seems to be lost" in notice


def test_a_lost_table_is_named_and_costs_only_itself(tmp_path):
    study(tmp_path)
    zero_page(tmp_path, first_page_of(tmp_path, "course_results"))
    found, (notice,) = found_in(tmp_path)
    assert found == (None, STUDIED[1])
    assert "Lost: all course results." in notice


def test_a_spoiled_result_is_skipped(tmp_path):
    study(tmp_path)
    tamper(tmp_path, "UPDATE course_results SET answered_right = 21 WHERE id = 3")
    (best, _), (notice,) = found_in(tmp_path)
    assert best.seconds == 45.5
    assert "Lost: 1 course result." in notice


@pytest.mark.parametrize("change", ["system = '=1'", "true_count = NULL", "running_count = 'x'"])
def test_a_round_with_a_spoiled_count_is_skipped(tmp_path, change):
    with closing(open_profile(tmp_path)) as profile:
        play_rounds(profile, "classic", 2)
    tamper(tmp_path, f"UPDATE rounds SET {change} WHERE id = 1")
    assert [record.number for record in launch(tmp_path).rounds] == [2]


@pytest.mark.parametrize(
    ("name", "value"), [("ramps", '{"zen": "0=0"}'), ("ramps", "4"), ("system", "[]")]
)
def test_a_spoiled_setting_takes_its_default(tmp_path, name, value):
    before = launch(tmp_path).state.settings
    tamper(tmp_path, f"INSERT INTO state VALUES ('setting.{name}', '{value}')")
    opened = launch(tmp_path)
    assert opened.state.settings == before
    assert "Lost: a setting." in opened.notices[0]
