"""The judge, the count panel, the ramp and rehearsal's report, as a player meets them."""

import pytest

from game.core.counting.systems import SYSTEMS
from tests.tours.counter import A_RICH_SHOE, judged_by_the_count, reach_the_question
from tests.tours.seats import seated


def test_a_newcomer_sees_none_of_it_until_they_ask(start):
    player = start("--table", "classic", "--cards", A_RICH_SHOE)
    seen = player.reads() + player.press("Space S").reads() + player.press("O").reads()
    seen += player.press("Esc Esc").click("History").reads()
    assert "bet 10" in seen
    assert not [
        word for word in ("ramp", "at a count of", "Decks left", "Indices", "Zen") if word in seen
    ]
    seated(player, "classic").press("O J").click(
        "Judged by: The chart", "System: Zen", "Indices: None"
    )
    player.click("Smallest bet: 25", "Count details: On")
    assert "25 at 0 or less, 50 at +2, 100 at +3, 200 at +5, 300 at +7 or more" in player.reads()
    settings = player.ctx.settings
    assert (settings.judged_by, settings.system, settings.indices) == ("chart", "zen", "none")
    assert "Side bet" in player.press("J").reads()


def test_the_count_judges_the_bet_and_the_play_and_history_keeps_it(start):
    player = judged_by_the_count(start("--table", "classic", "--cards", A_RICH_SHOE))
    assert "Your ramp bets 10 next." in player.reads()
    assert "Right bet for a count of 0" in player.press("Space").reads()
    assert "+4 Running 0.9 Decks left +4 True Your edge" in player.press("S").reads()
    assert "Your ramp bets 120 next." in player.reads()
    words = player.press("Space").reads()
    assert "Bet too low for a count of +4 Your ramp bets 120 here. You bet 10." in words
    assert "Best: stand" in words
    assert "Stand on hard 12 against 2 at a true count of" in words
    assert [button.id for button in player.scene.buttons() if button.badge] == ["stand"]
    assert "roughly Your ramp bets 120 here. You bet 10." in player.press("C C").reads()
    assert "Standing was better Hard 12 against 2 (index +5): cost" in player.press("H").reads()
    assert "Bet too low for a count of +4: your ramp bets 120" in player.reads()
    assert "ramp" not in player.press("C C").reads()
    player.press("Esc").click("History")
    assert "bet 10 at a count of +4" in player.reads()
    assert "Hi-Lo at the bet: +4, true +4" in player.press("Enter").reads()


@pytest.mark.parametrize(
    ("judge", "best", "key", "better"),
    [("chart", "surrender", "S", "Surrendering"), ("cards", "hit", "R", "Hitting")],
)
def test_the_badge_and_the_note_follow_the_judge(start, judge, best, key, better):
    player = seated(start("--cards", "7s Ts 8h 9d 2c"), "casino", judged_by=judge).press("Space")
    assert f"Best: {best}" in player.reads()
    assert [button.id for button in player.scene.buttons() if button.badge] == [best]
    assert f"{better} was better" in player.press(key).reads()


def test_the_panel_counts_no_card_before_it_is_shown(start):
    player = start("--cards", "2h 5s 3c Kd")
    seated(player, "classic", count_strip=True, count_details=True, coach="off", system="halves")
    assert "0 Running 1 Decks left" in player.tap("Space").reads()
    assert "Wong Halves Count +3 Running" in player.settle().reads()


def test_rehearsal_asks_both_counts_and_reports_when_it_is_switched_off(start):
    player = reach_the_question(seated(start("--seed", 3), "casino", system="halves").press("X"))
    seen = player.ctx.profile.state.seats["casino"].table.view.seen
    running, rounds = SYSTEMS["halves"].running(seen), len(player.ctx.profile.history)
    assert "Right" in player.type(f"{running:.1f}").press("Enter").reads()
    assert "What is the true count?" in player.press("Space").reads()
    assert "is a whole number" in player.type("2.5").tap("Enter").reads()
    assert "you said +29" in player.press("Backspace").type("9").press("Enter").reads()
    player.press("Space")
    while player.view.legal:
        player.press("S" if "stand" in player.view.legal else "N")
    words = player.press("X").reads()
    assert "1 of 2 Counts right" in words
    assert f"Your result in {rounds + 1} rounds" in words
    assert player.press("Space").at == "BankrollSession"
    assert player.press("Esc").at == "Menu"


def test_leaving_reports_only_on_what_was_rehearsed(start):
    player = start("--table", "classic", "--cards", "Kd 9c Qh Ts  Kh 9d Qs Tc 5d")
    assert player.press("Space S X Esc").at == "Menu"
    words = seated(player, "classic").press("Space H Esc").reads()
    assert "0 of 1 Plays right" in words
    assert "−10.00 Your result in 1 round" in words
    assert player.press("Space").at == "Menu"


def test_after_a_right_bet_a_missed_index_is_given_in_full(start):
    player = judged_by_the_count(start("--table", "classic", "--cards", A_RICH_SHOE))
    words = player.press("Space S 4 2 2 Space H").reads()
    assert "Standing was better Stand on hard 12 against 2 at a true" in words
    assert "Bet too" not in words


def test_the_report_names_the_errors_and_they_add_up_to_its_cost(start):
    player = judged_by_the_count(start("--table", "classic", "--cards", A_RICH_SHOE))
    player.press("X Space S Space H")
    report, words = player.scene.session.report, player.press("X").reads()
    assert "Bet 10 at true +4, where your ramp bets 120" in words
    assert "12 against 2: standing beats hitting at true +" in words
    costs = [sum(costs) for _, costs in report.costliest(9)]
    assert costs == sorted(costs, reverse=True) and sum(costs) == pytest.approx(report.cost)
    assert player.press("F1").scene.page == "rehearsal"


def test_a_side_bet_takes_any_stake_up_to_the_limit(start):
    player = seated(start(), "casino").press("O").click("side_pairs=other")
    assert "from 0 to 500" in player.type("501").press("Enter").reads()
    player.click("Erase", "Erase", "Erase", "1", "5").press("Enter")
    assert player.button("side_pairs=other").primary
    assert "Deal 25" in player.press("Esc").reads()


def test_the_end_of_a_shoe_reports_once_and_then_shuffles(start):
    player = seated(start("--seed", 3), "classic", rehearsal=True)
    while player.at != "Report":
        if player.at == "BankrollSession":
            legal = player.view.legal
            player.press("S" if "stand" in legal else "N" if legal else "Space")
        else:
            player.click("It is 0").press("Space")
    assert f"in {len(player.ctx.profile.history)} rounds" in player.reads()
    assert player.press("Space").view.cards_left == 52
    assert player.press("Esc").at == "Menu"


@pytest.mark.parametrize("answers", [1, 2])
def test_backing_out_of_a_question_never_stakes_chips(start, answers):
    player = reach_the_question(seated(start("--seed", 3), "casino").press("X"))
    profile = player.ctx.profile
    before = profile.bankroll, len(profile.history)
    player.type("3").press("Enter")
    if answers == 2:
        player.press("Space").type("1").press("Enter")
    assert player.press("Esc").at == "BankrollSession"
    assert (profile.bankroll, len(profile.history)) == before
    assert player.scene.session.report.counts == answers


def test_history_marks_a_wrong_bet_and_gives_the_count_of_a_missed_index(start):
    player = judged_by_the_count(start("--table", "classic", "--cards", A_RICH_SHOE))
    player.press("Space S Space H")
    while player.view.legal:
        player.press("S")
    assert "bet 10 at a count of +4, not 120" in player.press("Esc").click("History").reads()
    assert ", index +" in player.click("Decisions").reads()


def test_watching_a_round_is_the_right_bet_where_the_ramp_sits_out(start):
    player = judged_by_the_count(start("--table", "casino", "--seed", 1))
    player.ctx.settings.set_ramp("0=0,5=1", 6)
    seated(player, "casino", others=2)
    assert "Right bet" in player.press("V").reads()
    assert len(player.view.seen) >= 6 and not len(player.ctx.profile.history)
