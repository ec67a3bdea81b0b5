import pygame
import pytest

from game.play import lab_trials
from game.ui.places import Place
from tests.play.labs import made_up_batch


@pytest.fixture
def visit(start, monkeypatch):
    monkeypatch.setattr(lab_trials, "_batch", made_up_batch)

    def open_lab():
        player = start()
        player.app.scenes.go(Place.LAB)
        return player.settle()

    return open_lab


def move_to(player, point):
    player.post(pygame.MOUSEMOTION, pos=player.pixel(point))
    player.app.step(0)
    return str(player.scene.lab.ramp)


def test_a_bar_follows_the_pointer_until_it_is_let_go(visit):
    player = visit()
    before, bar = player.reads(), player.button("bar2").box
    player.click_at(bar.center)
    shown = pygame.image.tobytes(player.ctx.canvas.surface, "RGB")
    assert move_to(player, (bar.centerx + 90, bar.top - 50)) == "0=1,1=2,2=20"
    assert pygame.image.tobytes(player.ctx.canvas.surface, "RGB") != shown
    player.post(pygame.WINDOWLEAVE)
    assert move_to(player, bar.midbottom) == "2=1,3=8,4=12"
    player.post(pygame.MOUSEBUTTONUP, button=1, pos=player.pixel(bar.midbottom))
    assert move_to(player, bar.midtop) == "2=1,3=8,4=12"
    assert player.reads() != before and player.ctx.worker.is_idle


def test_keys_shape_the_ramp_and_choices_are_remembered(visit):
    player = visit().press("R Up Right Down").click("lab_bankroll:more", "lab_system:more")
    before = player.scene.lab.dials
    lab = visit().scene.lab
    assert str(lab.ramp) == "0=1,1=3,3=8,4=12"
    assert lab.dials == before
    assert (lab.game.system, lab.forecast.bankroll) == ("zen", 15_000)


def test_a_suggested_ramp_goes_to_the_tables(visit):
    player = visit().press("S")
    assert "A risk of 5% needs about" in player.reads()
    ramp = str(player.scene.lab.ramp)
    assert "In use: go and play" in player.press("G").reads()
    assert player.press("G").view.rules.name == "Casino"
    assert player.press("Esc").at == "Menu"
    settings = visit().ctx.settings
    assert (settings.judged_by, settings.ramp) == ("count", ramp)


def test_another_table_shows_nothing_of_the_last(visit):
    player = visit()
    assert "This ramp wins" in player.reads()
    player.click_at(player.button("lab_table:more").box.center)
    assert "Working it out" in player.reads() and "give or take" not in player.reads()
    assert "cannot be beaten" in player.settle().reads()


@pytest.mark.parametrize("key", ["Esc", "F1", "C"])
def test_leaving_or_covering_the_lab_stops_its_rounds(visit, monkeypatch, key):
    player = visit()
    lab = player.scene.lab
    monkeypatch.setattr(lab_trials, "MOST_ROUNDS", 10**12)
    lab.start()
    player.tap(key)
    assert player.at != "Lab" and not lab.is_running
    if key != "Esc":
        player.tap("Esc")
        assert lab.is_running


def test_the_chart_has_the_labs_table_and_system(visit):
    player = visit().click("lab_system:more").press("C")
    assert "Casino chart" in player.reads() and "Zen" in player.reads()
    assert player.ctx.settings.system == "hi-lo"
