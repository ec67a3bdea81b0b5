from dataclasses import replace

import pytest

from game.ui.kit.scene import Help
from game.ui.scenes.help.page import Example, Page


@pytest.mark.parametrize("page", ["", "no-such-page"])
def test_with_no_page_of_its_own_a_scene_gets_the_aim(start, page):
    player = start()
    player.ctx.scenes.go(Help(page))
    assert "Get closer to 21" in player.settle().reads()


def test_f1_opens_the_scenes_page_and_closes_it_again(start):
    player = start("--scene", "settings").press("F1")
    assert (player.at, player.scene.page) == ("Help", "keys")
    assert player.press("F1").at == "Settings"


def test_pages_turn_by_key_and_click_and_stop_at_the_ends(start):
    player = start().press("F1")
    assert [player.press(key).scene.page for key in ("Up", "Right")] == ["aim", "values"]
    assert player.click("Keys").press("Down Down").scene.page == "gamepad"


@pytest.mark.parametrize("count", [1, 3])
def test_a_page_may_have_an_odd_number_of_examples(start, monkeypatch, count):
    examples = [Example(cards="As Kd", heading=f"Case {n}", text="") for n in range(count)]
    pages = {"Odd": {"aim": Page("Odd", "", examples)}}
    monkeypatch.setattr("game.ui.scenes.help.scene.chapters", lambda tables: pages)
    assert start("--scene", "rules").reads().count("Case ") == count


def test_f1_in_the_replay_of_a_custom_round_gives_that_rounds_rules(start):
    player = start("--table", "custom", "--cards", "Kd 9c Qh Ts").press("Space S Esc")
    profile = player.ctx.profile
    profile.set_custom_rules(replace(profile.custom_rules, pays="6:5"))
    assert "Pays 3 to 2" in player.press("Y Enter F1").reads()
    assert "Pays 6 to 5" in player.press("Esc Esc F1").click("Tables", "custom").reads()
