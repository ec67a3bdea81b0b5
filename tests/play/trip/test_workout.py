from contextlib import closing
from datetime import timedelta

import pytest
from msgspec.structs import replace

from game.play.trip import workout
from game.play.trip.workout import QUESTIONS, Workout
from game.store import training
from tests.helpers import open_profile
from tests.play.trip.erring import PLAN


@pytest.fixture
def profile(tmp_path):
    with closing(open_profile(tmp_path)) as profile:
        yield profile


@pytest.fixture
def wait(monkeypatch):
    def days(how_many):
        then = workout.now() + timedelta(how_many)
        monkeypatch.setattr(workout, "now", lambda: then)

    return days


def work_out(profile, plan=PLAN, misses=0):
    """Gives what was asked. The first few are answered wrongly."""
    sitting, asked = Workout(profile, plan), []
    while not (quiz := sitting.quiz()):
        profile.worker.run_here()
    while not quiz.outcome:
        asked.append(quiz.item)
        choices, right = quiz.problem.choices, quiz.problem.right
        quiz.answer(next(c for c in choices if (c in right) == (len(asked) > misses)))
        quiz.go_on()
    return asked


def test_what_was_missed_comes_back_the_next_day_and_what_was_known_waits(profile, wait):
    first = work_out(profile, misses=5)
    assert len(set(first)) == QUESTIONS
    wait(1)
    assert set(work_out(profile)) & set(first) == set(first[:5])


def test_all_that_was_learnt_is_due_again_before_the_trip(profile, wait):
    plan = replace(PLAN, day=training.today() + timedelta(2))
    first = work_out(profile, plan)
    wait(1)
    assert set(work_out(profile, plan)) == set(first)


@pytest.mark.parametrize(
    ("counts", "system", "skills"),
    [
        (False, "hi-lo", "plays"),
        (True, "ko", "plays index_plays bets"),
        (True, "hi-lo", "plays index_plays bets true_counts"),
    ],
)
def test_it_asks_only_what_the_plan_calls_for(profile, counts, system, skills):
    profile.settings.system = system
    asked = work_out(profile, replace(PLAN, counts=counts))
    assert {item.split()[0] for item in asked} == set(skills.split())
