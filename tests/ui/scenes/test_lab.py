import pygame
import pytest

from game.play.lab import trials as lab_trials
from game.play.pages import page_in_documents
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
    assert move_to(player, bar.midbottom) == "2=0,3=8,4=12"
    player.post(pygame.MOUSEBUTTONUP, button=1, pos=player.pixel(bar.midbottom))
    assert move_to(player, bar.midtop) == "2=0,3=8,4=12"
    assert player.reads() != before and player.scene.lab.rules.others == 1, "nobody sits out alone"


def test_keys_shape_the_ramp_and_choices_are_remembered(visit):
    player = visit().press("R Up Right Down").click("lab_bankroll:more", "lab_system:more")
    before = player.scene.lab.dials
    lab = visit().scene.lab
    assert player.ctx.settings.lab_ramps == {"hi-lo": "0=1,1=3,3=8,4=12"}
    assert lab.dials == before
    assert (lab.game.system.key, lab.forecast.bankroll) == ("zen", 15_000)


def test_a_suggested_ramp_goes_to_the_tables(visit):
    player = visit().press("S")
    assert "5% needs about" in player.reads()
    ramp = str(player.scene.lab.ramp)
    assert "Play it at Casino" in player.press("G").reads()
    assert player.press("G").view.rules.name == "Casino"
    assert player.press("Esc").at == "Menu"
    settings = visit().ctx.settings
    assert (settings.judged_by, str(settings.method(6).ramp)) == ("count", ramp)


def test_sums_can_be_typed_and_a_bad_one_changes_nothing(visit):
    player = visit().click("lab_bankroll").type("12.345").press("Enter")
    player.type("$12 345").press("Enter")  # in place of what was refused
    assert "ever losing all 12,345" in player.reads()
    player.click("lab_smallest_bet").type("501").press("Enter")
    assert "from 1 to 500" in player.reads()
    player.press("Esc").click("lab_rounds_an_hour").paste("65").press("Enter")
    settings = visit().ctx.settings
    assert (settings.lab_bankroll, settings.lab_rounds_an_hour) == (12_345, 65)
    assert settings.lab_smallest_bet == 0


def test_a_pad_picks_a_sum_from_the_digits(visit):
    player = visit().click("lab_hours").pad("UP")
    digit = player.scene.controls.focus
    player.pad("A A START")
    assert player.ctx.settings.lab_hours == int(digit * 2)


def test_the_table_is_reached_with_the_ramps_bet_and_a_word_on_its_depth(visit):
    player = visit().click("lab_smallest_bet:more", "lab_depth:more")
    assert "Casino itself deals 75%, not 80%" in player.press("G").reads()
    assert "Deal 15" in player.press("G").reads()


def test_the_lab_follows_the_practice_table_and_has_a_page(visit):
    player = visit().press("Esc").click("Practice").press("W")
    assert "No double after split. Bets 5 to 500. Deals 65%" in player.reads()
    lab = player.click("Reno", "course").press("L").scene.lab
    assert (lab.rules.name, lab.rules.penetration) == ("Reno", 65)
    assert player.press("F1").scene.page == "lab"
    assert player.press("Esc Esc F1").scene.page == "course"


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


def test_the_printed_ramp_is_the_one_that_the_table_allows(start, browser):
    player = start().settle()
    player.ctx.settings.lab_smallest_bet = 100
    player.press("4 3 L C P")
    page = page_in_documents("chart").read_text("utf-8")
    assert "500 from +3" in page and "800" not in page
