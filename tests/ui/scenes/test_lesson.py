import pytest

from game.core import Chips
from game.core.tower.state import Held
from game.play.lesson.script import HANDS, tip_for
from game.play.tower.record import TowerRecord
from game.ui.table.bar import KEYS


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_newcomer_is_one_press_from_the_lesson_and_it_leads_to_classic(start, by_mouse):
    def use(name, key):
        return player.click(name) if by_mouse else player.press(key)

    player, results = start(), []
    assert "New? Learn blackjack" in player.reads()
    use("First game", "Enter")
    use("deal", "Space")
    for _ in HANDS:
        while player.view.legal:
            assert player.scene.session.page.player.text in player.reads()
            moves = [button for button in player.scene.buttons() if button.id in KEYS]
            assert {button.id for button in moves if not button.disabled_reason} == set(
                player.view.legal
            )
            assert not any(button.primary or button.badge for button in moves)
            move = tip_for(player.view).move
            use(move, KEYS[move])
        assert player.view == player.table.view
        results.append(float(player.view.net))
        use("next", "Space")
    assert results == [10, 10, 10, -10, 20, 10, -5, 15]
    assert "You are ready" in player.reads()
    assert use("classic", "Space").scene.session.name == "Classic"
    assert "First game" not in player.press("Esc").reads()
    assert (player.ctx.profile.bankroll, len(player.ctx.profile.history)) == (Chips(1000), 0)
    assert player.press("Enter").at == "Lobby"


def test_a_poor_move_is_played_out_and_the_hand_can_be_tried_again(start):
    player = start().press("Enter Space S")
    assert "On 13 it was better to hit" in player.reads()
    assert "would have won 10" in player.reads()
    assert "Well played" in player.press("A H S").reads()
    assert player.view.bankroll == Chips(1010)


def test_the_words_wait_for_the_cards(start):
    player = start().press("Enter Space").tap("S")
    assert "would have" not in player.reads()


def test_the_player_chooses_the_bet(start):
    player = start().press("Enter").click("clear").press("Space")
    assert not player.view.hands
    assert player.press("4 3 3 3 Space").view.bet == Chips(50)


def test_leaving_the_lesson_half_way_asks_first(start):
    player = start("--scene", "practice").press("1 Space S Space Esc N")
    assert (player.at, player.scene.session.number) == ("Lesson", 1)
    assert player.press("Esc Y").at == "Practice"


def test_someone_who_has_played_only_the_tower_is_not_new(start):
    player = start().press("3 Space")
    assert player.ctx.profile.tower.run
    player.app.close()
    assert "First game" not in start().reads()


def test_the_first_game_ends_with_a_charm_for_one_run_and_a_door_to_the_tower(start):
    player = start().press("Enter Space")
    while not player.scene.session.is_over:
        player.press("S" if player.view.legal else "Space")
    assert "Horseshoe" in player.reads()
    assert player.click("tower").at == "Lobby"
    record = TowerRecord(player.ctx.profile)
    held = [record.begin("house", 1, seed).view.charms for seed in (7, None, None)]
    assert held == [(), (Held("horseshoe"),), ()]
