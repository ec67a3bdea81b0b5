"""Choosing a table, and making one."""

from dataclasses import replace

import pytest

from game.cli.blackjack.rule_flags import flags_for
from game.core import Chips
from game.core.blackjack.options import EDITOR_PAGES
from game.core.blackjack.rules import WORLD
from game.store.table_names import MOST_KEPT
from game.ui.kit.button import Button
from game.ui.kit.inputs import Click
from game.ui.kit.scene import Help


def test_the_world_is_one_step_away_and_escape_comes_back(start):
    player = start().press("1")
    assert "Bets 5 to 500" not in player.reads()
    world = player.press("5").reads()
    assert all(fact in world for fact in ("Bets 25 to 2,000", "only 6 to 5", "House edge 0.16%"))
    assert "Plain blackjack" in player.press("Esc").reads()
    assert player.press("5 4 Space").view.rules == WORLD["reno"]
    assert player.view.hands


def test_edges_show_at_once_on_a_second_launch(start, monkeypatch):
    first = start().press("1")
    pages = [first.reads(), first.press("5").reads()]
    player = start().settle()
    monkeypatch.setattr(player.ctx.worker, "deliver", lambda: False)
    assert player.tap("1").reads() == pages[0]
    assert player.wait(1).tap("5").reads() == pages[1]
    assert "Working out" not in "".join(pages)


def test_an_open_round_abroad_is_two_presses_away(start):
    start("--table", "reno", "--seed", 17).press("Space")
    player = start().press("1")
    assert "Your round at Reno is still open" in player.reads()
    assert player.press("Enter Enter").view.legal


def test_f1_gives_the_rules_of_the_table_in_focus(start):
    player = start().press("1 5 Right F1")
    assert player.scene.page == "high-limit"


def test_the_editor_has_every_rule(start):
    player = start().press("1 E")
    rows = {button.detail for page in "12" for button in player.press(page).scene.buttons()}
    assert rows - {""} == {option.label for option in sum(EDITOR_PAGES.values(), ())}


@pytest.mark.parametrize(
    ("table", "choice", "reason"),
    [
        ("casino", "Least bet: 100", "the least bet, 100, is above the greatest, 50"),
        ("open-house", "Resplit aces: On", "cannot have resplitting aces"),
    ],
)
def test_an_impossible_mix_is_refused_with_the_reason(start, table, choice, reason):
    player = start().press("1 E L").click(table).press("2").click("Greatest bet: 50")
    before = player.ctx.profile.custom_rules
    assert reason in player.click(choice).reads()
    assert player.ctx.profile.custom_rules == before
    assert "Not changed" not in player.click("Continuous shuffler: Off").reads()
    assert start().ctx.profile.custom_rules == before


def test_a_custom_table_started_from_open_house_plays_and_spares_the_drills(start):
    start("--scene", "practice").click("custom")
    player = start("--seed", 3).press("1 E L").click("open-house", "Decks: 2")
    assert player.press("Space 4 Space S").view.net == Chips(0)
    flags = flags_for(player.view.rules)
    assert flags[:4] == ["--table", "open-house", "--decks", "2"]
    assert start("--scene", "practice").press("2").at == "StrategyDrill"


def test_a_table_is_kept_loaded_on_a_later_visit_and_forgotten(start):
    player = start().press("1 E L").click("europe", "Decks: 2").press("S").type("  Sam's  place")
    assert "Kept as Sam's place" in player.press("Enter").reads()
    player.click("Decks: 8")
    player = start().press("1 E L").click("Sam's place")
    assert player.ctx.profile.custom_rules == replace(WORLD["europe"], name="Custom", decks=2)
    assert player.press("L").click("Forget").press("N").ctx.profile.kept_tables
    assert "None yet" in player.click("Forget").press("Y").reads()
    assert not start().ctx.profile.kept_tables


def test_a_name_that_cannot_be_kept_says_why_and_one_in_use_warns(start):
    player = start().press("1 E")
    profile = player.ctx.profile
    assert player.type("s").press("Enter").at == "Keep"
    assert not profile.kept_tables
    for number in range(MOST_KEPT):
        profile.keep_table(f"Trip {number}", WORLD["reno"])
    assert "forget one first" in player.type("TRIP ").press("Enter").reads()
    assert "This will replace it" in player.type("3").reads()
    assert player.press("Enter").ctx.profile.kept_tables["TRIP 3"].double_on == "any"
    shelf = player.press("L").reads()
    assert all(name in shelf for name in profile.kept_tables)


def pixels_of(player, text):
    mark = next(mark for mark in player.marks() if mark.text == text)
    return mark.style.size * player.ctx.canvas.scale


def test_a_tall_window_has_large_type_and_each_scene_gets_its_own_scale_back(start):
    player = start("--size", "1000x1400").click("Blackjack")
    assert pixels_of(player, "6 decks") >= 19
    assert player.click("Classic").press("F1").ctx.canvas.box.width < 1000
    player.resize((1000, 1300)).press("Esc Z")
    assert player.ctx.canvas.box.size == pytest.approx((1280 / 1.3, 1280))
    assert player.scene.live.playback.layout.felt.width == pytest.approx(1280 / 1.3)
    assert pixels_of(player, "Discards") >= 18
    assert player.resize((1000, 1400)).ctx.canvas.box.width == pytest.approx(960)


def test_a_double_click_stays_one_click_when_the_scale_changes_under_it(start):
    player = start("--size", "1000x1400", "--table", "classic")
    repeat_guard, other = player.ctx.repeat_guard, Button("other", "Other", print)
    repeat_guard.hear(Click((480, 480)))
    player.ctx.scenes.go(Help())
    repeat_guard.hear(Click((500 / player.ctx.canvas.scale, 500 / player.ctx.canvas.scale)))
    assert not repeat_guard.allows(other)


def test_an_edge_says_what_it_is_and_a_key_is_not_read_as_a_number_of_tables(start):
    said = start().press("1").reads()
    assert "Your edge 0.21% of each bet, with perfect play" in said
    assert "Tables of the world 5" in said
