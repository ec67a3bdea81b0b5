from game.core import Chips, parse_cards
from game.core.blackjack.counting import running_count
from game.core.odds import advise, hand_odds
from game.ui.chrome import percent
from game.ui.scenes.practice.script import STEPS
from tests.tour import play_arcade_move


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
        if player.scene.view.legal:
            assert button.name == advise(player.scene.view).best
        player.press("4 Y").press(button.key)  # keys that are not next do nothing
        results += [float(net)] if (net := player.scene.view.net) is not None else []
    assert results == [10, -10, 10, 15, 20, 10, -5, 10]
    assert player.press("Space").scene.title == "Classic"
    assert "START HERE" not in player.press("Esc").reads()
    assert (player.ctx.profile.bankroll, len(player.ctx.profile.history)) == (Chips(1000), 0)


def test_the_lesson_fits_in_five_minutes():
    """At a slow reader's 180 words a minute, with three seconds a step for the cards."""
    assert sum(len(step.text.split()) / 3 + 3 for step in STEPS) < 300


def answer(player, well):
    ranked = [*hand_odds(*player.scene.position[1:3]).ev]
    return player.click(ranked[0 if well else -1])


def test_the_drill_moves_on_when_right_waits_when_wrong_and_marks_the_chart(start):
    player = start("--scene", "practice", "--seed", 1).press("2 4")
    first = player.cards()
    assert "Pair of" in player.reads()
    assert "Right:" in answer(player, True).reads()
    second = player.cards()
    assert "was better" in answer(player, False).reads()
    assert first != second == player.cards()
    assert player.ctx.profile.progress.accuracy() == (1, 2)
    circles = [
        mark
        for mark in player.press("Esc 4").marks()
        if mark.kind == "panel" and mark.box.width < 40
    ]
    assert len(circles) == 2  # one of them is in the key


def test_a_hand_got_wrong_at_the_table_comes_back_until_it_is_learnt(start):
    player = start("--table", "casino", "--cards", "Qh Ks 6c 9d 2s", "--seed", 1).press(
        "Space S Esc 4 2"
    )
    asked = 0
    while player.ctx.profile.progress.owed() != {"hard 16 v 10": 0}:
        answer(player, True)
        asked += 1
        assert asked < 40


def test_the_counting_drill_shows_each_card_and_checks_the_answer(start):
    player = start("--scene", "practice", "--seed", 2).press("3").click("Pace: 0.4").tap("Space")
    shown = {}
    while player.at == "CountingDrill":
        shown |= dict.fromkeys(filter(None, player.cards()))
        player.app.step(0.1)
    count = running_count(parse_cards(" ".join(shown)))
    player.click(*["+1" if count > 0 else "−1"] * abs(count) or ["0"], "Answer", "Go on")
    assert (len(shown), "1 of 1" in player.reads()) == (10, True)


def test_an_arcade_run_scores_saves_and_starts_again_with_one_key(start):
    player = start("--scene", "arcade", "--seed", 4)
    run = player.scene.run
    while player.at == "Arcade":
        assert "Best" not in player.reads()
        play_arcade_move(player, well=run.decisions != 3)
    assert (run.hands, run.mistakes, run.best_combo) == (20, 1, run.decisions - 4)
    assert "was better than" in player.reads()
    assert player.press("Space").scene.run.score == 0
    profile = start().ctx.profile
    assert [score.score for score in profile.progress.best_scores(5)] == [run.score]
    assert profile.bankroll == Chips(1000)


def test_leaving_a_run_asks_first(start):
    player = start("--scene", "arcade", "--seed", 4).press("Space Esc Enter")
    assert player.at == "Arcade"
    assert player.press("Esc Y").at == "Menu"


def test_leaving_the_lesson_half_way_asks_first(start):
    player = start("--scene", "practice").press("1 2 Space H Esc N")
    assert (player.at, player.scene.step) == ("Lesson", 3)
    assert player.press("Esc Y").at == "Practice"


def test_one_space_too_many_is_no_answer_to_the_count(start):
    player = start("--scene", "practice").press("3 Space")
    while player.at != "CountQuestion":
        player.settle()
    assert "Give the count first" in player.tap("Space").reads()
    assert "is the running count" in player.type("0").press("Enter").reads()


def test_a_mistake_can_cost_more_than_the_whole_bet():
    assert [percent(share) for share in (1.4588, 0.036, 0.9996)] == ["146%", "3.6%", "99.96%"]
