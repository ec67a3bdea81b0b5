from game.core.blackjack import Action
from game.play.lesson import Lesson
from game.play.lesson_script import ADD_CHIP, DEAL, STEPS
from tests.helpers import open_profile


def test_only_each_steps_own_move_goes_on_and_the_end_is_saved(tmp_path):
    profile = open_profile(tmp_path)
    lesson = Lesson(profile)
    for step in STEPS[:-1]:
        assert lesson.act(Action.INSURE) == ()
        assert (lesson.step, lesson.words) == (step, step.hint or step.text)
        move = {ADD_CHIP: lesson.add_chip, DEAL: lesson.deal}.get(step.press)
        move() if move else lesson.act(step.press)
    profile.close()
    assert (len(lesson.shoe), open_profile(tmp_path).is_new) == (0, False)
