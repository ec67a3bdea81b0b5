from game.core import Chips
from game.core.odds import advise
from game.play.lesson_script import STEPS


def test_the_lesson_by_keyboard_teaches_only_best_plays_and_says_what_happens(start):
    player = start()
    assert "START HERE" in player.reads()
    player.press("4 Enter")
    results = []
    for step in STEPS[:-1]:
        assert step.text in player.reads()
        if step.hint:
            assert "NEXT" not in player.reads()
            assert step.hint in player.press("H").reads()
        (button,) = (button for button in player.scene.buttons() if button.badge)
        if player.view.legal:
            assert button.id == advise(player.view).best
        player.press("4 Y").press(button.caption)  # keys that are not next do nothing
        results += [float(net)] if (net := player.view.net) is not None else []
    assert results == [10, -10, 10, 15, 20, 10, -5, 10]
    assert player.press("Space").scene.sitting.name == "Classic"
    assert "START HERE" not in player.press("Esc").reads()
    assert (player.ctx.profile.bankroll, len(player.ctx.profile.history)) == (Chips(1000), 0)


def test_the_lesson_fits_in_five_minutes():
    """At a slow reader's 180 words a minute, with three seconds a step for the cards."""
    assert sum(len(step.text.split()) / 3 + 3 for step in STEPS) < 300


def test_leaving_the_lesson_half_way_asks_first(start):
    player = start("--scene", "practice").press("1 2 Space H Esc N")
    assert (player.at, player.scene.sitting.steps_taken) == ("Lesson", 3)
    assert player.press("Esc Y").at == "Practice"
