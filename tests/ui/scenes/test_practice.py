from dataclasses import replace

import pytest

from game.core import parse_cards
from game.core.blackjack import CLASSIC
from game.core.counting.systems import HI_LO
from game.core.odds import basic_strategy, hand_odds
from game.play.coach.chart_page import chart_page
from game.play.pages import page_in_documents
from game.ui.kit.layout import Box
from game.ui.table.count_question import CountQuestionScene
from tests.tours.practice import answer, reach_the_count_question


def circles(player):
    """On a chart, leaving out the one in its key."""
    return sum(mark.kind == "panel" and mark.box.width < 40 for mark in player.marks()) - 1


def test_the_drill_moves_on_when_right_waits_when_wrong_and_marks_the_chart(start):
    player = start("--scene", "practice", "--seed", 1).press("2 4")
    first = player.cards()
    assert "Pair of" in player.reads()
    assert "Right:" in answer(player, True).reads()
    second = player.cards()
    assert "was better" in answer(player, False).reads()
    assert first != second == player.cards()
    assert player.ctx.profile.progress.accuracy() == (1, 2)
    assert circles(player.press("Esc 4")) == 1


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_wrong_answer_outlasts_the_burst_that_gave_it(start, by_mouse):
    player = start("--scene", "practice", "--seed", 1).press("2 2")
    while "double" not in [*hand_odds(*player.scene.drill.position[1:3]).ev][1:]:
        player.press("2")
    player.scene.controls.focus, double = "double", player.button("double").box.center
    for _ in range(6):
        (player.click_at(double) if by_mouse else player.tap("Enter")).wait(0.2)
        player.ctx.worker.wait()
    assert "was better" in player.settle().reads()
    assert player.button("next").box.collidepoint(double)
    assert "Your move?" in (player.click("next") if by_mouse else player.press("Enter")).reads()


def test_a_hand_got_wrong_at_the_table_comes_back_until_it_is_learnt(start):
    player = start("--table", "casino", "--cards", "Qh Ks 6c 9d 2s", "--seed", 1)
    player.press("Space S Esc 4 2")
    while player.ctx.profile.progress.owed() != {"hard 16 v 10": 0}:
        assert answer(player, True).scene.drill.asked < 40


def test_a_chart_marks_a_mistake_only_where_the_right_play_is_the_same(start):
    player = start("--table", "casino", "--cards", "Qh Ks 6c 9d 2s").press("Space S Esc 4")
    assert circles(player.press("4")) == 1
    profile = player.ctx.profile
    profile.set_custom_rules(replace(profile.custom_rules, surrender=False))
    assert circles(player.press("Esc").click("custom").press("4")) == 0


def test_the_counting_drill_shows_each_card_and_checks_the_answer(start):
    player = start("--scene", "practice", "--seed", 2).press("3 D").click("Pace: 0.4").tap("Space")
    shown = {}
    while player.at == "CountingDrill":
        shown |= dict.fromkeys(filter(None, player.cards()))
        player.app.step(0.1)
    count = HI_LO.running(parse_cards(" ".join(shown)))
    player.click("+1", "−1", *["+1" if count > 0 else "−1"] * abs(count), "answer", "go-on")
    assert (len(shown), "1 of 1" in player.reads()) == (10, True)


def test_one_space_too_many_is_no_answer_to_the_count(start):
    player = reach_the_count_question(start("--scene", "practice").press("3 D Space"))
    assert "Give the count first" in player.tap("Space").reads()
    assert player.scene.typing
    assert "is the running count" in player.type("0").press("Enter").reads()
    assert not player.scene.typing


def ask(start, count):
    player, heard = start(), []
    player.ctx.scenes.go(CountQuestionScene(player.ctx, count, heard.append))
    return player.settle(), heard


@pytest.mark.parametrize(
    ("typed", "keys", "shown"),
    [
        ("", "", None),
        ("-", "", None),
        ("7", "Backspace", None),
        ("0", "", "0"),
        ("-0", "", "0"),
        ("", "Up Down", "0"),
        ("−12", "Backspace", "−1"),
        ("199", "Up", "+199"),
    ],
)
def test_the_count_question_never_shows_what_it_would_refuse(start, typed, keys, shown):
    player, _ = ask(start, 50)
    texts = {mark.text for mark in player.type(typed).press(keys).marks() if mark.box.height > 30}
    assert {text for text in texts if text.lstrip("+−").isdigit()} == {shown} - {None}
    assert "0" not in [button.label for button in player.scene.buttons()]
    reply = f"you said {shown}" if shown else "Give the count first"
    assert reply in player.tap("Space").reads()


def test_zero_is_one_click_and_the_verdict_outlasts_a_burst(start):
    player, heard = ask(start, 0)
    assert "Right" in player.click("zero").reads()
    assert (player.press("Space").at, heard) == ("Menu", [True])
    player, heard = ask(start, 3)
    player.type("2")
    for _ in range(5):
        player.tap("Space").wait(0.2)
    assert ("Not quite" in player.reads(), heard) == (True, [])


def test_the_chart_writes_its_page_says_where_and_opens_it(start, tmp_path, browser, monkeypatch):
    player, file = start("--scene", "practice").click("classic"), tmp_path / "Soft 17 chart 2.html"
    monkeypatch.setattr("game.play.pages.user_documents_path", lambda: tmp_path)
    (tmp_path / "Soft 17 chart.html").write_text("Not ours")
    assert str(file).replace(" ", "") in player.press("4 P").reads().replace(" ", "")
    assert browser.get(timeout=10) == file.as_uri()
    assert file.read_text("utf-8") == chart_page(CLASSIC, basic_strategy(CLASSIC))
    file.unlink()
    file.mkdir()
    assert "cannot write" in player.press("Space P").reads()
    assert browser.empty()


def test_the_coach_answers_alike_for_cards_typed_picked_and_pasted(start):
    player = start("--scene", "practice").type("6")
    player.ctx.settings.details = True  # or a click would hide the names of the keys
    typed = player.type("10, 6").press("Enter").type("K").reads()
    assert all(words in typed for words in ("Hard 16 against 10", "Best: surrender", "−5.35"))
    assert player.click("clear", "10", "7", "undo", "6", "5", "K").reads() == typed
    assert player.click("clear").paste("ten, six\nking").reads() == typed
    assert "Best: hit" in player.click("table", "strip").reads()
    assert "Best: stand" in player.press("Enter Enter").type("2 3 4 5").reads()
    assert player.ctx.profile.progress.accuracy() == (0, 0)


def test_the_coach_can_be_asked_with_arrows_and_enter(start):
    player = start("--scene", "practice").press("6 Down Enter Right Enter Right Enter")
    assert player.scene.asking.advice[0].odds.best == "hit"


def test_asking_names_a_fault_and_reads_a_whole_shoe_of_seen_cards(start):
    player = start("--scene", "practice").press("6").type("K Q 5").press("Enter").type("6")
    assert "Your hand: that hand is bust at 25" in player.reads()
    assert "bust at" not in player.click("Your hand", "undo").reads()
    player.click("Other cards seen").paste("2c 3c 4c 5c 7c 8c 9c 2h 3h 4h 5h 7h 8h 9h " * 6)
    assert "seen: 84" in player.reads()
    assert "seen: 168" in player.paste(" 2d 3d 4d 5d 7d 8d 9d Ad Ac Ah As Jd Jc Jh" * 6).reads()
    assert "too long" in player.paste("2 " * 1000).reads()


def test_the_worlds_rules_reach_the_drill_and_the_chart_and_are_kept(start):
    start("--scene", "practice").press("W").click("reno")
    player = start("--scene", "practice")
    assert "Reno chart" in player.press("4").reads()
    assert "Surrender" not in player.reads()
    player.press("Esc 2 3")
    assert "only on a hard" in player.button("double").disabled_reason


def test_the_chart_shows_explains_and_prints_its_indices(start, tmp_path, browser):
    player = start("--scene", "practice").press("4")
    assert "Take insurance" not in player.reads()
    assert "With no surrender, stand at 0 or more" in player.press("I").reads()
    assert "Hard 15 against 10: surrender at 0" in player.press("N").reads()
    four = max((mark.box for mark in player.marks() if mark.text == "4"), key=lambda box: box.x)
    assert "10, 10 against 6: split at +4" in player.click_at(four.center).reads()
    player.press("P")
    assert browser.get(timeout=10)
    assert "120 from +4" in page_in_documents("chart").read_text("utf-8")
    assert "Take insurance" in player.press("Space Esc 4").reads()
    assert (
        "no indices"
        in player.press("Esc W").click("macau").press("4").button("indices").disabled_reason
    )


def test_the_strategy_drill_is_dealt_on_its_tables_cloth_and_says_whose_cards_are_whose(start):
    player = start().press("4").click("classic").press("2")
    assert "DEALER YOU" in player.reads()
    felt = player.ctx.canvas.surface
    red, green, blue, _ = felt.get_at((felt.width // 6, felt.height * 2 // 3))
    assert green > blue > red
    red, green, blue, _ = felt.get_at(player.ctx.canvas.rect(Box(400, 240, 1, 1)).center)
    assert red > green > blue  # the walnut rail
