"""The player's own seat, with something happening at an awkward moment."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from game.core import Chips
from game.core.blackjack import OPEN_HOUSE
from game.store.files import SAVE_NAME
from tests.player import FRAME


def test_new_custom_rules_wait_for_the_result_to_be_seen(start):
    player = start("--table", "custom", "--cards", "Ts Th 6d Td 6s 9h 5d Tc 9s")
    profile = player.press("Delete 4 4 4 4 Space S 4 Space").ctx.profile
    profile.set_custom_rules(replace(profile.custom_rules, pays="6:5"))
    player.tap("S").tap("F1").settle().press("Esc")
    assert "You lose 500" in player.reads()
    assert (player.press("Space").view.bet, player.view.rules.pays) == (
        Chips(10),
        "6:5",
    )


def test_a_round_without_stakes_leaves_the_bankroll_chart_level(start):
    player = start("--table", "open-house", "--cards", "Ts 9h Td 9d  2s 3s 4s 5s")
    profile = player.press("Space Esc 1 2 Delete 4 4 4 4 Space S Space Esc").ctx.profile
    assert (profile.wallet.staked_at, profile.bankroll) == ("classic", Chips(1000))
    player.press("1 1 S")
    assert profile.history.bankrolls(9) == [1000, 1400, 1400]


def test_a_late_verdict_is_recorded_but_not_shown_beside_the_next_round(start, monkeypatch):
    player = start("--table", "casino", "--cards", "8s 6h 8d Td 9c Ts 5h Td 9d")
    with monkeypatch.context() as slow:
        slow.setattr(player.ctx.worker, "deliver", lambda: False)
        for key in ("Space", "Tab", "S", "Tab", "Space"):
            player.tap(key).app.step(0.5)
    assert "Best: stand" in player.settle().reads()
    assert "was better" not in player.reads()
    assert player.ctx.profile.progress.costliest()[0].better == "split"


def test_advice_read_before_leaving_still_counts_as_read(start):
    start("--table", "classic", "--seed", 17).press("Space C")
    player = start("--table", "classic")
    assert player.view.legal
    assert player.press("S").ctx.profile.progress.accuracy() == (0, 0)


def test_a_player_sent_back_to_an_open_round_is_told_why(start):
    player = start("--table", "casino", "--cards", "2s 7d 3h Ks 4c").press("Space Esc")
    assert "A round is open" in player.reads()
    assert "Finish this round" in player.press("1 2").reads()
    assert "Finish this round" not in player.press("H").reads()


def test_the_cut_card_shows_and_the_shuffle_comes_before_the_bet(start):
    player = start("--table", "classic", "--seed", 4).press("T Z")
    while "Cut card" not in player.reads():
        player.press("Space S")
    assert "True" not in player.reads()
    assert "before the bet" in player.tap("2").reads()
    bankroll = player.ctx.profile.bankroll
    shuffled = player.press("Space").reads()
    assert all(fact in shuffled for fact in ("52 cards left", "True 0", "Bet 10"))
    assert player.ctx.profile.bankroll == bankroll
    assert "52 cards left" in start("--table", "classic").reads()


def test_going_broke_is_said_and_the_bet_starts_small_again(start):
    player = start("--table", "classic", "--cards", "9d Kc 9h Ts  8d Qc 8h Td")
    player.press("Delete 4 4 4 4 4 Space S Delete 4 4 4 4 4 Space S")
    assert "Out of chips 16 loses to 20" in player.reads()
    assert "Deal 10 " in player.press("Space").reads()


def test_a_failure_to_save_stays_in_sight_until_saving_resumes(start, tmp_path):
    player = start("--table", "classic", "--seed", 1)
    with closing(sqlite3.connect(tmp_path / "data" / SAVE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.press("Space")
        while player.at == "Dialog":
            player.press("Space")
        assert "Not saving" in player.press("S").reads()
    assert "Not saving" not in player.settle().reads()
    assert len(start().ctx.profile.history) == 1


def test_a_press_in_the_frame_that_shows_the_result_finds_the_player_broke(start):
    player = start("--table", "classic", "--cards", "9d Kc 9h Ts  8d Qc 8h Td")
    player.press("Delete 4 4 4 4 4 Space S Delete 4 4 4 4 4 Space").tap("S")
    while player.scene.busy:
        player.wait(FRAME)
    assert "CHIPS 1,000 Deal" in player.press("Space").reads()


def test_keys_that_come_together_cannot_bet_chips_just_lost(start):
    player = start("--table", "classic", "--cards", "9d Kc 9h Ts  8d Qc 8h Td  5d 9c 5h Th")
    player.press("Delete 4 4 4 4 4 Space S Delete 4 4 4 4 Space").tap("S")
    for key in ("S", "Backspace"):
        player.post_key(key)
    assert player.settle().scene.session.bet < player.ctx.profile.bankroll == Chips(100)


def test_no_bet_made_on_one_shoe_is_dealt_from_another(start):
    player = start("--table", "custom", "--seed", 17).press("Space")
    profile = player.ctx.profile
    profile.set_custom_rules(replace(profile.custom_rules, decks=8))
    assert player.press("S").view.net is not None
    assert (player.press("Space").view.hands, player.view.rules.decks) == ((), 8)
    assert player.press("Space").view.hands


def test_only_the_player_puts_every_chip_in_the_bet(start):
    player = start("--table", "classic", "--cards", "9d Kc 9h Ts  8d Qc 8h Td")
    player.press("Delete 4 4 4 4 4 Space S")
    assert (player.ctx.profile.bankroll, player.button("deal").label) == (Chips(500), "Deal 10")
    assert player.press("Delete 4 4 4 4 4").button("deal").label == "All in"
    player.press("Space S Space Esc Y")
    assert "1,000 chips now, after 1 rebuy" in player.reads()
    assert player.scene._bankrolls == [1000, 500, 0, 1000]


def test_a_table_that_gains_stakes_waits_for_the_round_open_elsewhere(start):
    player = start("--table", "classic", "--cards", "Ts 9h Td 9d").press("Space Esc")
    profile = player.ctx.profile
    staked = profile.custom_rules
    profile.set_custom_rules(replace(OPEN_HOUSE, name=staked.name))
    player.press("1 4 E")
    profile.set_custom_rules(staked)
    player.press("Esc Space")
    assert (player.scene.session.key, profile.wallet.staked_at) == ("custom", "classic")
    assert "Finish your round at Classic first" in player.button("deal").disabled_reason
