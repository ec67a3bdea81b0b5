"""The options panel, and the bets that follow from it."""

from game.core import Chips
from game.core.blackjack.side_bets import house_edge_percent
from game.core.cards import deck


def test_the_keys_work_with_no_buttons_at_the_table_and_in_the_panel(start):
    player = start("--table", "classic")
    settings = player.ctx.settings
    assert not {"T", "X"} & {button.key for button in player.scene.buttons()}
    player.press("C T K X")
    assert (settings.coach, settings.count_strip) == ("off", True)
    assert (settings.drunk, settings.rehearsal) == (True, True)
    assert "the count is yours to keep" in player.press("T").reads()
    assert player.press("X K O").at == "BankrollSession"
    assert (settings.count_strip, settings.drunk, settings.rehearsal) == (True, False, False)


def test_seats_that_the_shoe_cannot_serve_are_off_with_the_reason(start):
    player = start("--table", "classic").press("O")
    player.click_at(player.button("Other players: 4").box.center)
    assert "could run out of cards" in player.reads()
    assert player.ctx.settings.others == 0
    assert len(player.click("Other players: 1").press("Esc Space").view.others) == 1
    player = start("--table", "open-house").press("O").click("Your spots: Two", "Pairs: 5")
    assert (player.ctx.settings.spots, player.ctx.settings.side_pairs) == (1, 0)


def test_deal_says_all_that_it_stakes(start):
    player = start("--table", "classic", "--cards", "Kd 8h 9c 5h 7d Ts").press("O")
    assert "Deal 30 " in player.click("Your spots: Two", "Pairs: 5").press("Space").reads()
    assert player.press("Space").ctx.profile.bankroll == Chips(970)


def test_a_change_of_seats_waits_for_the_round_and_is_priced_in(start):
    player = start("--table", "casino", "--cards", "Kd 9c Qh Ts  2d 3d 9h 4d 5d Tc").press(
        "Space O"
    )
    assert "from the next round" in player.click("Your spots: Two").reads()
    assert len(player.press("Esc").view.hands) == 1
    assert "Deal 20 " in player.press("S").reads()
    assert len(player.press("Space").view.hands) == 2


def test_a_side_bet_shows_its_edge_for_the_cards_left_only_between_rounds(start):
    player = start("--table", "classic", "--cards", "Kd Kc Kh Ks").press("O").click("Pairs: 1")
    assert "House edge 47.06% from a full shoe" in player.reads()
    assert "Pairs for 1" not in player.press("Esc Space").reads()
    edge = house_edge_percent("pairs", [card for card in deck() if str(card)[0] != "K"])
    assert f"Pairs for 1 House edge {edge:.2f}%" in " ".join(_left_to_right(player.press("S")))
    assert "Pairs for 1" not in player.press("X").reads()


def _left_to_right(player):
    texts = [mark for mark in player.marks() if mark.kind == "text"]
    return [mark.text for mark in sorted(texts, key=lambda m: (round(m.box.centery), m.box.x))]


def test_the_limits_hold_and_a_player_short_of_the_least_is_shown_the_way(start):
    player = start("--table", "high-limit")
    assert "The least bet here is 25" in player.press("Delete 2").tap("Space").reads()
    assert not player.view.hands
    player.ctx.profile.state.bankroll = Chips(20)
    assert "you have 20" in player.press("Esc 1 5 2").reads()
    assert player.press("Space").at == "Chooser"


def test_the_count_is_called_useless_at_a_continuous_shuffler(start):
    assert "count useless" in start("--table", "macau").press("T").reads()


def test_help_in_the_number_dialog_is_that_of_the_scene_beneath(start):
    player = start("--table", "casino").press("O").click("Other")
    assert (player.at, player.press("F1").scene.page) == ("Amount", "seats")
    assert player.press("Esc").at == "Amount"
