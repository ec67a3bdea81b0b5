from contextlib import closing

import pytest

from game.core import IllegalActionError
from game.core.blackjack import Action
from game.core.odds import advise
from game.play.blackjack.exam import Exam
from tests.helpers import open_profile, stacked_profile


def test_a_run_is_saved_when_it_is_decided(tmp_path):
    with closing(open_profile(tmp_path, seed=4)) as profile:
        exam = Exam(profile)
        while not exam.is_over:
            profile.worker.run_here()
            exam.deal()
            while exam.table.legal_actions:
                exam.act(advise(exam.table.view).best)
        with pytest.raises(IllegalActionError):
            exam.deal()
    (score,) = open_profile(tmp_path).progress.best_scores(5)
    assert (score.grade, score.score) == ("S", sum(mark.points for mark in exam.marks))
    assert sum(mark.verdict is None for mark in exam.marks) == 20


@pytest.mark.parametrize(
    ("drunk", "by_mouse", "points"), [(True, True, 187), (True, False, 150), (False, True, 150)]
)
def test_the_drunk_bonus_needs_the_mouse(tmp_path, drunk, by_mouse, points):
    profile = stacked_profile(tmp_path, "Ts 9h Td Th")
    exam = Exam(profile)
    exam.drunk = drunk
    exam.deal(by_mouse)
    exam.act(Action.STAND, by_mouse)
    profile.worker.run_here()
    assert (exam.run.score, profile.settings.drunk) == (points, False)
