from game.core import Chips
from game.play.course import steps
from game.play.pages import page_in_documents
from tests.tours.course import answer, play_to_the_report
from tests.ui.test_layout import faults


def test_by_mouse_a_newcomer_passes_the_first_step_and_is_led_to_the_second(start):
    player = start("--scene", "practice").click("course", "Next: What is a count?")
    assert "To pass: 5 of 6 right" in player.reads() and "Kd" in player.cards()
    answer(player.click("start"), well=False)
    assert "have gone" in player.reads()
    player.click("go-on")
    while player.at == "Quiz":
        answer(player)
    assert "Passed 5 of 6" in player.reads()
    assert player.click("next").scene.step is steps.TAGS
    assert "Best: 5 of 6" in player.click("back").reads()
    assert player.button("next").label == "Next: Card tags"


def test_by_keyboard_a_deck_is_counted_down_in_halves_and_a_slow_one_is_tried_again(start):
    player = start("--scene", "practice", "--seed", 1).press("3 S S 5 Space")
    for delay, verdict, key in ((40, "Too slow", "Space"), (0, "Passed", "Space")):
        drill = player.scene.drill
        player.app.step(delay)
        while player.at == "Countdown":
            player.tap("Space")
        player.type(f"{drill.count:g}").press("Enter Space")
        assert verdict in player.reads()
        player.tap(key)
    assert player.scene.step is steps.TRAY


def test_the_course_leads_on_to_the_printed_indices_and_the_lab(start, browser):
    player = start("--scene", "practice").press("3 C P")
    assert browser.get(timeout=5).endswith(".html")
    page = page_in_documents("chart").read_text(encoding="utf-8")
    assert "true count" in page
    assert player.press("Esc Esc L").at == "Lab"


def test_the_final_shoe_ends_in_a_report_and_stakes_nothing(start):
    player = start("--scene", "practice", "--seed", 2).press("3 0 Space")
    assert "Luck" in play_to_the_report(player).reads()
    assert "Not yet" in player.reads()
    assert (player.ctx.profile.bankroll, len(player.ctx.profile.history)) == (Chips(1000), 0)


def test_the_course_warns_that_a_shuffler_cannot_be_counted(start):
    player = start("--scene", "practice")
    assert "shuffler" not in player.press("3").reads()
    assert "Macau has a shuffler" in player.press("Esc W").click("macau", "course").reads()
    assert "shuffler" in next(
        b.disabled_reason for b in player.press("C").scene.buttons() if b.caption == "I"
    )
    assert not [*faults(player)]
