"""Painting over several frames, with a clock by which every picture takes a whole frame's time."""

from itertools import count

import pygame
import pytest

from game.ui.kit import budget, cache
from game.ui.kit.canvas import Canvas
from game.ui.scenes.tower.ascent import AscentScene
from tests.player import FRAME


@pytest.fixture(autouse=True)
def slow_painting(monkeypatch):
    monkeypatch.setattr(budget, "perf_counter", count(step=1).__next__)


def frames_needed(draw):
    frames = budget.Frames(draw, draw)
    return next(number for number in range(1, 50) if frames.advance(budget.PAINT_TIME))


def test_each_frame_paints_one_more_picture_and_none_twice():
    painted = []
    picture = cache.cached(9)(painted.append)
    assert frames_needed(lambda: [picture(name) for name in "abc"]) == 4
    assert painted == ["a", "b", "c"]
    assert frames_needed(lambda: [picture(name) for name in "abc"]) == 1


def test_a_cache_too_small_for_the_scene_holds_up_only_its_first_frame():
    picture = cache.cached(2)(str)

    def draw():
        return [picture(number) for number in range(3)]

    frames = budget.Frames(draw, draw)
    shown = [frames.advance(budget.PAINT_TIME) for _ in range(8)]
    assert shown == [False] * 3 + [True] * 5


def test_a_picture_in_strokes_carries_on_where_it_paused():
    strokes = []

    @cache.cached_in_strokes(1)
    def picture():
        for stroke in range(3):
            strokes.append(stroke)
            yield
        return "whole"

    idle_frames = budget.ahead(picture)
    assert [len(strokes) for _ in idle_frames] == [0, 1, 2, 3, 3]
    assert (picture(), strokes) == ("whole", [0, 1, 2])


@pytest.mark.parametrize("keep", [cache.cached_in_strokes, cache.scenery])
def test_two_slow_pictures_that_push_each_other_out_are_still_drawn(keep):
    @keep(1)
    def picture(name):
        yield
        return name

    assert frames_needed(lambda: [picture(name) for name in "ab"]) < 10


def on_a_budget(player):
    """Returns a list that grows with each frame shown."""
    shown = []
    player.post(pygame.WINDOWEXPOSED)
    player.app.step(0)  # a frame that paints nothing, or the emptied caches would seem too small
    player.app.paint_time = budget.PAINT_TIME
    player.app.display.show = lambda: shown.append(player.at)
    cache.forget_all()
    return shown


def pixels(player):
    return pygame.image.tobytes(player.ctx.canvas.surface, "RGB")


def test_a_table_painted_over_many_frames_looks_as_if_drawn_at_once(start, monkeypatch):
    monkeypatch.setattr(budget, "PAINT_TIME", 20)
    player = start().press("1")
    player.ctx.settings.speed = 0
    shown = on_a_budget(player)
    player.tap("3")
    assert not shown
    while not shown:
        player.app.step(FRAME)
    spread = pixels(player)
    player.marks()
    assert shown[0] == "OwnSeat"
    assert spread == pixels(player)


def test_presses_made_before_a_scene_is_shown_all_reach_it(start):
    player = start().settle()
    shown = on_a_budget(player)
    player.tap("1").tap("3").tap("Space")
    assert not shown
    assert player.at == "OwnSeat"
    assert player.table.view.hands


def test_a_press_during_the_painting_has_its_effect_in_the_first_frame_shown(start):
    player = start().settle()
    player.ctx.settings.speed = 0
    shown = on_a_budget(player)
    player.tap("1").tap("3").tap("Space")
    while not shown:
        player.app.step(FRAME)
    assert player.view == player.table.view


def test_a_scene_that_another_opens_on_arriving_gets_to_paint_ahead(start, monkeypatch):
    painted = []
    monkeypatch.setattr(AscentScene, "warm_up", lambda scene: map(painted.append, ["room"]))
    assert start("--scene", "tower").press("Space").wait(0.1).at == "Ascent"
    assert painted == ["room"]


def test_drawing_stays_unseen_to_the_end_of_the_outermost_rehearsal():
    canvas = Canvas(pygame.Surface((16, 9)))
    with canvas.unseen():
        with canvas.unseen():
            pass
        assert not canvas.is_seen
    assert canvas.is_seen
