from itertools import pairwise

import pygame

from game.core import Chips
from tests.tours.tables import play_arcade_move


def test_an_arcade_run_scores_saves_and_starts_again_with_one_key(start):
    player = start("--scene", "arcade", "--seed", 4)
    run = player.scene.session.run
    while player.at == "Exam":
        assert "Best" not in player.reads()
        play_arcade_move(player, well=run.decisions != 3)
    assert (run.hands, run.mistakes, run.best_combo) == (20, 1, run.decisions - 4)
    assert "was better than" in player.reads()
    assert player.press("Space Space").press("N").scene.session.run.score == 0
    profile = start().ctx.profile
    assert [score.score for score in profile.progress.best_scores(5)] == [run.score]
    assert profile.bankroll == Chips(1000)


def test_leaving_a_run_asks_first(start):
    player = start("--scene", "arcade", "--seed", 4).press("Space Esc Enter")
    assert player.at == "Exam"
    assert player.press("Esc Y").at == "Menu"


def test_space_in_rhythm_never_dismisses_the_result(start):
    player = start("--scene", "arcade", "--seed", 4)
    while player.at == "Exam":
        play_arcade_move(player)
    assert "GRADE S" in player.press("Space Space Enter").reads()


def test_closing_the_window_during_the_last_hand_keeps_the_run(start):
    player = start("--scene", "arcade", "--seed", 4)
    exam = player.scene.session
    while exam.dealt < 20:
        play_arcade_move(player)
    assert player.view.legal
    while exam.table.legal_actions:
        player.settle().tap("S")
    player.post(pygame.QUIT)
    assert len(start().ctx.profile.progress.best_scores(5)) == 1


def test_drunk_mode_ends_with_the_run_and_its_bonus_needs_the_mouse(start):
    player = start("--scene", "arcade", "--cards", "Ts 9h Td Th  Ts 9h Td Th").press("K Space S")
    run = player.scene.session.run
    assert run.score == 150
    player.press("Space").wait(0.5).click("stand")
    assert run.score == 150 + 300 * 1.25
    assert player.press("Esc Y 1 2").button("deal").label == "Deal 10"


def test_a_long_hands_soft_20_keeps_clear_of_the_score(start):
    player = start("--scene", "arcade", "--cards", "9s Ad 9h Ac  As Ah Ad Ac 4d").press("Space N S")
    for size in [(960, 540), (1000, 1400), (1100, 1000)]:
        marks = player.resize(size).marks()
        beneath = {mark.text: under.box for under, mark in pairwise(marks) if under.kind == "panel"}
        assert not beneath["soft 20"].colliderect(beneath["SCORE"])
