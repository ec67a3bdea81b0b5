"""The counting course."""

from game.play.course.steps import STEPS


def answer(player, well=True):
    problem = player.scene.drill.problem
    return player.click(next(c for c in problem.choices if (c in problem.right) == well))


def play_to_the_report(player):
    """Standing on everything, and saying that every count is 0."""
    while player.at != "Outcome":
        if player.at != "FinalShoe":
            player.click("zero", "go-on")
        elif player.view.legal:
            player.press("N" if "decline" in player.view.legal else "S")
        else:
            player.press("Space")
    return player


def course(start):
    with start("--scene", "practice") as player:
        yield "course", player.press("3")
        yield "course-indices", player.press("8")
        yield "course-wrong", answer(player.press("Space"), well=False)
        yield "course-halves", player.press("Esc Esc S S 2")


def every_step(start):
    """Too long for the suite."""
    with start("--scene", "practice") as player:
        yield "course-practice", player
        yield "course-page", player.press("3")
        for number in range(1, len(STEPS) + 1):
            yield f"course-{number:02}-teach", player.press(str(number % 10))
            yield f"course-{number:02}-try", player.press("Space")
            if player.at == "Quiz":
                yield f"course-{number:02}-wrong", answer(player, well=False)
                player.press("Space")
                while player.at == "Quiz":
                    answer(player)
                yield f"course-{number:02}-outcome", player
                player.press("Esc")
            elif player.at == "FinalShoe":
                yield "course-10-round", player.press("Space")
                yield "course-10-report", play_to_the_report(player)
            player.press("Esc Esc" if player.at != "Step" else "Esc")
        yield "course-results", player
