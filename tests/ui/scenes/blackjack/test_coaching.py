import threading

import pygame
import pytest

from game.core.counting.systems import HI_LO
from game.play import odds_jobs
from game.ui.table import advice

SIXTEEN = ("--table", "casino", "--cards", "Qh Ks 6c 9d 2s")


def badges(player):
    return [button.id for button in player.scene.buttons() if button.badge]


def test_a_new_player_gets_a_sentence_and_one_press_gives_the_figures(start):
    player = start(*SIXTEEN).press("Space")
    assert "Best: surrender Hitting loses" in player.reads() and "5.35" not in player.reads()
    player.click("why")
    assert (
        "Best: surrender Average result of your 10 bet Surrender −5.00 Hit −5.35 Stand −5.41"
        in player.reads()
    )
    assert badges(player) == ["surrender"]


@pytest.mark.parametrize(
    ("keys", "told", "accuracy"),
    [
        ("Space W H", True, (0, 0)),
        ("C Space H", False, (0, 1)),
        ("C C Space H", True, (0, 1)),
        ("C C Space R", False, (1, 1)),
        ("Space C R", False, (0, 0)),  # it was showing, though it is off now
        ("X Space H", False, (0, 1)),
    ],
)
def test_what_each_mode_says_and_counts(start, keys, told, accuracy):
    player = start(*SIXTEEN).press(keys)
    assert ("Surrendering was better Hard 16 against 10: cost 0.35" in player.reads()) == told
    assert player.ctx.profile.progress.accuracy() == accuracy


def test_who_played_with_the_full_coach_before_why_keeps_its_figures(start):
    player = start()
    player.ctx.settings.lesson_done = True
    player.ctx.settings.coach_figures = None  # as an older version leaves it
    player.ctx.profile.save_settings()
    assert "Hit −5.35" in start(*SIXTEEN).press("Space").reads()


def test_a_newcomer_gets_only_the_charts_advice(start):
    player = start("--table", "classic", "--cards", "Ts 2d 3h 9d 5c 9s").press("Space")
    words = player.reads()
    assert "Best: stand" in words
    assert "Average result" not in words and "favour" not in words
    assert "Well played" in player.press("S").reads()


def test_a_play_that_suits_the_cards_is_called_that_and_costs_nothing(start):
    player = start("--table", "casino", "--cards", "7s Ts 8h 9d 2c").press("Space H")
    assert "Best for these cards" in player.reads()
    assert not player.ctx.profile.progress.mistakes()


def test_a_bar_shows_the_chance_beside_it(start, monkeypatch):
    bars = []
    monkeypatch.setattr(advice, "_draw_bar", lambda *bar: bars.append(bar[:3]))
    player = start("--table", "open-house", "--cards", "5s Ts 8h 9d").press("Space W")
    assert "0%" in player.reads()
    (hit, *scale), (stand, *_) = bars[-2:]
    assert (scale, stand) == ([0, 1], 0) and 0 < hit < 0.5


def test_blackjack_and_video_poker_each_have_their_own_coach(start):
    assert "Coach: off" in start("--table", "classic").press("C").reads()
    assert "Coach: full" in start("--scene", "poker").press("V").reads()


def test_the_tables_sign_says_whether_a_split_hand_may_double(start):
    assert "Double after split" in start("--table", "classic").press("Z").reads()


def test_play_never_waits_and_old_advice_is_never_shown(start, monkeypatch):
    ready, advice = threading.Event(), odds_jobs.advice

    def slow(position):
        while not ready.wait(0.001):
            yield
        return (yield from advice(position))

    monkeypatch.setattr(odds_jobs, "advice", slow)
    ready.set()
    player = start("--table", "casino", "--cards", "2h Ks 3c 9d 2s").press("Space")
    assert "Best: hit" in player.reads()
    ready.clear()
    player.tap("H").wait(0.6)
    assert (len(player.cards()), badges(player), "Best" in player.reads()) == (5, [], False)
    player.tap("S").tap("Esc")
    ready.set()
    assert player.settle().ctx.profile.progress.missed_plays() == {"hard 7 v 10": {"hit"}}


def test_open_house_advice_is_a_chance_to_win(start):
    player = start("--table", "open-house", "--cards", "T T 9 9").press("Space W")
    assert "Chance to win Hit 17% Stand 0%" in player.reads()


def test_the_count_strip_counts_only_what_is_face_up(start):
    player = start("--table", "classic", "--cards", "2h 5s 3c Kd").press("T Space")
    assert "Running count +3    True +3" in player.reads()


def test_rehearsal_hides_the_figures_and_asks_for_the_count(start):
    player = start("--table", "casino", "--seed", 3).press("T X Space")
    table = player.scene.live
    assert not any(word in player.reads() for word in ("cards left", "Best", "Running count"))
    assert str(table.view.hand.total) not in [mark.text for mark in player.marks()]
    while player.at != "CountQuestion":
        player.press("N S Space")
    player.type(str(HI_LO.running(table.view.seen))).press("Enter")
    assert "Right" in player.reads()
    before = len(table.view.seen)
    assert len(player.press("Space").click("It is 0").press("Space").view.seen) > before


def test_the_chooser_and_the_editor_show_the_exact_edge(start):
    player = start().press("1")
    assert all(edge in player.reads() for edge in ("Your edge 0.21%", "House edge 0.53%"))
    player.press("E").click("Decks: 6", "Dealer on soft 17: Stands", "Blackjack pays: 6 to 5")
    assert "House edge 1.69%" in player.reads()


def test_the_focus_ring_passes_behind_the_badge(start):
    player = start("--table", "casino", "--cards", "2h Ks 3c 9d").press("Space")
    canvas, badge = player.ctx.canvas, next(m.box for m in player.marks() if m.text == "BEST")

    def pixels(box):
        player.app.draw()
        return pygame.image.tobytes(canvas.surface.subsurface(canvas.rect(box)), "RGB")

    beside = badge.move(badge.width, 0)
    player.ctx.settings.reduced_motion = True
    before = pixels(badge), pixels(beside)
    player.press("Tab")
    assert (pixels(badge) == before[0], pixels(beside) == before[1]) == (True, False)


def test_advice_that_is_ahead_of_the_cards_marks_no_button(start):
    player = start("--table", "casino", "--cards", "2h As 3c 9d").press("Space")
    for key in ("N", "F1"):
        player.post_key(key)
    player.settle().scene.back()
    player.scene.session.advice()
    player.ctx.worker.wait()
    player.ctx.worker.deliver()
    assert (badges(player), badges(player.settle())) == ([], ["hit"])
