import pygame
import pytest

from game.core.poker import Category
from game.core.seeds import parse_seed
from game.core.tower.cards import numbered
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.engine import moves
from game.core.tower.state import Phase
from game.play.tower.record import TowerRecord
from game.play.tower.story import share_text
from game.ui.kit.layout import Box
from game.ui.scenes.tower.ascent import AscentScene
from game.ui.scenes.tower.deck import DeckScene, lay_out
from tests.tours.tower import sit_down
from tests.tours.tower_lobby import (
    BIG_DECK,
    WORDIEST,
    ending,
    picking,
    session_with,
    show,
    whole_climb,
)
from tests.tower_helpers import dealing, stacked

IN_A_RUN = ("TowerTable", "Ascent")


@pytest.fixture
def player(start):
    return start("--scene", "tower").settle()


def current(player):
    return TowerRecord(player.ctx.profile).current


def test_two_keys_from_the_menu_start_a_run_and_one_continues_it(start):
    player = start().press("3")
    assert "Blackjack decides who wins" in player.reads()
    assert "next daily run begins at" in player.reads()
    assert player.press("Space").at in IN_A_RUN
    run = current(player)
    player = start().settle()
    assert "Your run is on floor 1" in player.reads()
    assert player.press("Enter").at in IN_A_RUN
    assert current(player) == run


@pytest.mark.parametrize("keys", ["D", "N Space"])
def test_replacing_a_run_asks_first(player, keys):
    session_with(player, floor=4)
    assert "Give up your run?" in player.press(f"Esc 3 {keys}").reads()
    player.press("Enter")
    assert current(player).floor == 4
    assert player.press(f"{keys.split()[-1]} Y").at in IN_A_RUN
    assert current(player).floor == 1


def test_the_daily_button_continues_the_daily_run_in_hand(player):
    TowerRecord(player.ctx.profile).begin_daily().move("deal")
    run = current(player)
    assert player.press("Esc 3 D").at in IN_A_RUN
    assert current(player) == run


def test_the_result_of_the_daily_run_can_be_copied_from_the_lobby(player):
    record = TowerRecord(player.ctx.profile)
    record.begin_daily().retire()
    assert "only for practice" in player.press("Esc 3 R").reads()
    assert pygame.scrap.get_text() == share_text(record.daily)


@pytest.mark.parametrize("text", ["481,516", "lucky cat"])
def test_a_typed_seed_is_the_seed_of_the_run(player, text):
    player.press("N").click("seed").type(text)
    assert player.at == "Setup"
    assert player.press("Enter").at in IN_A_RUN
    assert current(player).seed == parse_seed(text)


def test_a_seed_that_cannot_be_read_says_why_and_starts_nothing(player):
    player.press("N").paste("1.5").press("Enter")
    assert "not a whole number" in player.reads()
    assert current(player) is None


def test_decks_and_stakes_are_locked_until_they_are_earned(player):
    player.press("N").point_at("stake-2")
    assert "Win at stake 1" in player.reads()
    player.click("high-roller", "stake-2").press("Esc")
    assert "High roller" not in player.reads()
    ending(player, won=True)
    assert "stake 2" in player.reads()
    player.press("Esc Y N").click("high-roller", "stake-2", "start")
    assert (current(player).deck, current(player).stake) == ("high-roller", 2)


@pytest.mark.parametrize("key", ["Space", "Esc"])
def test_the_ascent_shows_the_boss(player, key):
    run = moves.start(5)[0]._replace(floor=3)
    words = show(player, AscentScene, run).reads()
    assert BOSSES[run.boss_of(3)].rule_text in words
    assert player.press(key).at == "Lobby"


def test_a_result_outlasts_space_and_enter_and_can_be_copied(player):
    session = ending(player, won=False)
    words = player.press("Space Enter Space").reads()
    assert all(part in words for part in ("Floor 3", "481516", "1,512", CHARMS[WORDIEST[0]].name))
    player.press("C")
    assert pygame.scrap.get_text() == share_text(session.result)


@pytest.mark.parametrize("won", [False, True])
def test_n_starts_again_with_the_same_deck_and_stake(player, won):
    ending(player, won, deck="commoner")
    assert player.press("N").at in IN_A_RUN
    assert (current(player).deck, current(player).floor) == ("commoner", 1)


def test_a_won_run_is_retired_only_on_purpose_and_kept_by_climbing_on(player):
    ending(player, won=True)
    assert current(player.press("F1 Esc")).phase is Phase.WON
    assert current(player.press("Esc Esc Esc Esc").pad("B B")).phase is Phase.WON
    assert "End the run here?" in player.press("Esc").reads()
    assert (current(player.press("Y")), player.at) == (None, "Lobby")
    ending(player, won=True)
    assert current(player.press("E")).phase is Phase.SHOP


def test_the_collection_names_only_what_has_been_met(player):
    ending(player, won=False)
    assert f"5 of {len(CHARMS)}" in player.press("Esc C").reads()
    player.point_at("cactus")
    assert "cactus" in WORDIEST and CHARMS["cactus"].text in player.reads()
    stranger = "horseshoe"
    player.point_at(stranger)
    assert "Not met yet" in player.reads()
    assert CHARMS[stranger].name not in player.reads()
    player.press("2").point_at("auditor")
    assert BOSSES["auditor"].text in player.reads()
    assert "Seed 481516" in player.press("3").reads()


def test_history_leads_to_the_latest_runs(player):
    ending(player, won=False)
    assert "Seed 481516" in player.press("Esc Esc Y T").reads()


def test_the_deck_shows_every_card_and_dims_those_seen(player):
    run = moves.start(5)[0]
    marks = show(player, DeckScene, run).marks()
    assert sorted(player.cards()) == sorted(map(str, run.cards))
    assert all(hand.label in player.reads() for hand in Category)
    canvas = player.ctx.canvas
    corners = {
        m.text: canvas.rect(m.box.inflate(-6, -12)).topleft for m in marks if m.kind == "card"
    }
    dim = {name for name, at in corners.items() if canvas.surface.get_at(at).r < 150}
    assert dim == set(map(str, run.play.board))
    assert f"{len(run.cards) - len(dim)} still to come" in player.reads()
    assert player.press("I").at == "Lobby"


def test_a_deck_all_of_one_suit_still_fits():
    room = Box(0, 0, 800, 540)
    boxes = lay_out(numbered([BIG_DECK[0].card] * 80), room, 12).values()
    assert len(boxes) == 80
    assert all(room.contains(box) and box.width > 40 for box in boxes)


def test_picks_change_the_cards_chosen_and_then_it_closes_itself(player):
    session = picking(player, "remove")
    before = set(map(str, session.view.cards))
    player.click("2s", "2s", "7h", "Ks")
    assert player.click_at(player.button("Ac").box.center).at == "Pick"
    assert player.wait(1.2).at == "Lobby"
    assert before - set(map(str, session.view.cards)) == {"2s", "7h", "Ks", "Ac"}


def test_picking_by_keyboard_and_stopping_early(player):
    session = picking(player, "copy")
    assert player.press("N Right Right Space Esc").at == "Lobby"
    assert [str(card) for card in session.view.cards].count("3s") == 2
    assert not session.view.shop.change


def test_the_exam_is_in_practice(start):
    assert start().press("4 5").at == "Exam"


def test_the_chosen_deck_and_stake_outlast_a_restart(player, start):
    ending(player, won=True)
    player.press("Esc Y N").click("commoner", "stake-2")
    player = start("--scene", "tower").settle()
    assert "Commoner deck, stake 2" in player.reads()
    player.press("Space")
    assert (current(player).deck, current(player).stake) == ("commoner", 2)


def test_a_result_says_when_it_is_the_best_yet_and_what_to_try_for(player):
    said = []
    for tables in (1, 2, 2):
        ending(player, won=False, floor=1, tables_cleared=tables)
        said.append(player.reads())
        player.press("Esc")
    assert ["best run yet" in each for each in said] == [False, True, False]
    assert "to unlock the Drifter deck" in said[0]


def test_enter_starts_a_run_and_takes_the_seat(player):
    assert player.press("Enter Enter").at == "TowerTable"


def test_giving_up_the_days_first_try_says_that_it_is_the_one_that_counts(player):
    TowerRecord(player.ctx.profile).begin_daily()
    assert "the one that counts" in player.press("Esc 3 N Space").reads()


def test_a_deed_is_announced_and_shown_at_the_end_and_in_the_collection(player, start):
    stings = dealing("Qs 6h / Ts Td / 9c", "Qh 6c / Th Tc / 9d", "Js 6s / Kh Ks / Jc")
    sit_down(player, stacked("7h 7c Kd 4s", stings, opponent="barber", nerve=1))
    assert "UNLOCKED Lifebuoy" in player.press("Space 2 T S").reads()
    assert "UNLOCKED Cactus" in player.press("Space 2 T S").reads()
    assert "UNLOCKED" not in player.press("Space H").reads()
    assert "Unlocked: 2 charms" in player.press("Space").reads()
    player = start("--scene", "tower").settle().press("C")
    player.point_at("cactus")
    assert "To unlock" not in player.reads()
    player.point_at("jellyfish")
    assert "To unlock: Sting 25 times in one run. Your best is 2." in player.reads()


def test_a_past_run_has_its_route_its_coach_and_its_best_hand_after_a_restart(player, start):
    whole_climb(player, "chart")
    (result,) = TowerRecord(player.ctx.profile).latest(1)
    player = start().settle().press("Y T").click("run-1")
    player.point_at("stop 0")
    assert OPPONENTS[result.story.route[0].opponent].name in player.wait(1).reads()
    assert player.press("2").reads().count("Better: ") == 3
    player.press("C")
    assert pygame.scrap.get_text() == share_text(result)
    assert f"{result.best_score:,}" in player.press("W").reads()
    assert set(result.best_cards.split()) <= set(player.cards())
    assert player.press("Space Esc").at == "PastRun" and current(player) is None


def test_history_pages_through_every_run(player):
    for seed in range(1, 11):
        TowerRecord(player.ctx.profile).begin("house", 1, seed).retire()
    first, second = player.press("C 4").reads(), player.press("N").reads()
    assert "Seed 10" in first and "Seed 2" not in first and "Seed 2" in second


def test_a_challenge_starts_at_the_first_stake_and_is_marked_once_won(player):
    ending(player, won=True)
    player.press("Esc Y N").click("stake-2").press("C")
    assert player.button("start").disabled_reason
    player.click("honest", "start")
    assert (current(player).deck, current(player).stake) == ("honest", 1)
    ending(player.press("Esc Esc"), won=True, deck="honest")
    assert "Challenges: 1 of 12" in player.press("Esc Y").click("setup").reads()
