"""The Tower's table and shop, as a player meets them."""

import re

import pygame
import pytest

from game.core.tower.state import Held, seen
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.shop import wares
from game.ui.scenes.tower.table.scene import AWAY_AFTER
from tests.tours.tower import sit_down
from tests.tower_helpers import after, dealing, stacked

SIXTEEN = dealing("7d 9h / 9s 8d / Qc", "Ts 6h / Td 7s")


@pytest.fixture
def table(start):
    return sit_down(start(), stacked("7h 7c Kd 4s", SIXTEEN)).press("Space")


def drag(player, name, to):
    start, end = (player.pixel(player.button(each).box.center) for each in (name, to))
    player.post(pygame.MOUSEBUTTONDOWN, button=1, pos=start)
    player.post(pygame.MOUSEMOTION, pos=end)
    player.post(pygame.MOUSEBUTTONUP, button=1, pos=end)
    return player.settle()


def held(player):
    play = player.scene.session.view.play
    return " ".join(map(str, play.hands[0].cards)), " ".join(map(str, play.board))


@pytest.mark.parametrize(
    "swap",
    [
        lambda player: player.press("2 3"),
        lambda player: player.press("W W 3"),
        lambda player: player.click("hand 2", "board 3"),
        lambda player: player.click("board 3", "hand 2"),
        lambda player: drag(player, "hand 2", "board 3"),
        lambda player: drag(player, "board 3", "hand 2"),
    ],
)
def test_every_way_to_swap(table, swap):
    assert held(swap(table)) == ("7d Kd", "7h 7c 9h 4s")


def test_a_drag_that_ends_elsewhere_and_escape_swap_nothing(table):
    drag(table, "hand 2", "deck").press("1 Esc")
    assert (held(table), table.at) == (("7d 9h", "7h 7c Kd 4s"), "TowerTable")


def test_the_odds_are_on_the_table_unless_the_setting_hides_them(table):
    facts = "WINS Three of a kind", "Scores 64", "busts 58%", "Total 11"
    said = table.press("2").reads()
    assert all(fact in said for fact in facts)
    table.ctx.settings.tower_odds = False
    assert not any(fact in table.reads() for fact in (*facts, "%"))


def test_a_swap_says_its_chance_and_what_it_would_leave_on_the_board(table):
    assert re.search(r"Total 19 stand wins \d+% leaves three Total 13", table.press("1").reads())
    promised = re.search(
        r"Total 14 stand wins \d+% leaves no pair.*Total 17 stand wins (\d+%) Total 11 safe to hit",
        table.press("W").reads(),
    )
    assert f"Stand wins {promised[1]}" in table.press("3").reads()


def test_a_swap_that_would_bust_is_refused_with_the_total(start):
    player = sit_down(start(), stacked("Kd 2c 3c 4c", dealing("9d 2h / 9s 8d / 8c")))
    assert "bust you at 27" in player.press("Space H 2").tap("1").reads()


def test_a_win_is_counted_out_charm_by_charm_and_the_score_waits_for_it(start):
    run = stacked("7h 7c Kd 4s", dealing("Td 9h / 9s 8d"), ("horseshoe", "cherries"))
    player = sit_down(start(), run).press("Space")
    steps = []
    player.tap("S")
    while player.scene.busy:
        said = player.wait(0.05).reads()
        steps += [step for step in ("pts", "mult") if f" {step}" in said and step not in steps]
        assert player.scene.playback.score.shown == 0 or len(steps) == 2
    assert steps == ["pts", "mult"]
    assert f"+{player.scene.session.view.play.score}" in player.settle().reads()


def test_the_dealers_last_card_slows_only_when_it_decides_the_table(start):
    def frames(target):
        run = stacked("2h 5c Jd 4s", dealing("Td 9h / 6s 6d / 5s"), target=target)
        player, count = sit_down(start(), run).press("Space").tap("S"), 0
        while len(player.scene.view.play.dealer) < 3:
            count += bool(player.wait(0.05))
        return count

    assert frames(10) > frames(10_000) + 15


def test_the_lights_stop_when_the_player_is_away(table):
    table.post(pygame.MOUSEMOTION, pos=(500, 10))
    table.ctx.canvas.marks = []
    assert table.wait(1).ctx.canvas.marks
    table.app.step(AWAY_AFTER)
    table.ctx.canvas.marks = []
    assert table.wait(1).ctx.canvas.marks == []


def test_each_hint_is_given_once(start):
    player = sit_down(start(), stacked("7h 7c Kd 4s", SIXTEEN, target=500))
    assert "Score 500 within 8 hands" in player.reads()
    assert "make three of a kind" in player.press("Space").reads()
    assert "within" not in sit_down(start(), stacked("7h 7c Kd 4s", SIXTEEN)).reads()


def test_mashing_space_neither_skips_the_payout_nor_leaves_the_shop(start):
    player = sit_down(start(), stacked("7h 7c Kd 4s", dealing("As Kh / 9s 8d"), target=10))
    for scene in ("TowerTable", "Shop"):
        for _ in range(8):
            player.tap("Space").wait(0.2)
        assert player.wait(0.5).at == scene


@pytest.fixture
def shop(start):
    charms = Held("horseshoe"), Held("cherries")
    run = stacked("7h 7c Kd 4s", dealing("Td Kh / 9s 8d"), charms, target=10, coins=30)
    return sit_down(start(), run).press("Space S Space")


def charms_of(player):
    return [held.charm for held in player.scene.session.view.charms]


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_buying_moving_selling_and_going_on(shop, by):
    bought = shop.scene.view.shop.offers[0].id
    if by == "keys":
        shop.press("1 C D C X")
    else:
        drag(shop.click("offer 1"), "charm 0", "charm 1").click("charm 2", "sell")
    assert bought not in charms_of(shop)
    assert charms_of(shop) == ["cherries", "horseshoe"]
    assert "Sold" in shop.reads()
    assert "Sold" not in (shop.press("R") if by == "keys" else shop.click("restock")).reads()
    assert "table 2 of 3" in (shop.press("Space") if by == "keys" else shop.click("next")).reads()


def test_a_change_to_the_deck_is_free_to_look_at_and_is_picked_even_after_a_restart(shop, start):
    before = shop.scene.view
    assert shop.press("6").at == "Pick"
    assert shop.press("Esc").scene.view == before
    card = next(button for button in shop.press("6").scene.buttons() if not button.disabled_reason)
    shop.click(card.id)
    player = start("--scene", "tower").press("Space")
    assert player.at == "Pick"
    assert player.press("Esc").scene.view.coins == before.coins - before.shop.offers[5].price


def test_large_figures_are_shortened_only_when_they_must_be():
    assert numbers.number(123_456_789_012) == "123,456,789,012"
    assert [numbers.number(n, 5) for n in (99_999, 123_456, 10**30)] == [
        "99,999",
        "123.4K",
        "1.00e30",
    ]
    assert [numbers.mult(n) for n in (150, 123_456)] == ["1.5", "1,234"]


def test_a_shop_that_has_lost_a_charm_still_opens(shop):
    run = shop.scene.session._run
    player = sit_down(shop, run._replace(shop=run.shop._replace(offers=run.shop.offers[1:])))
    assert player.button("offer 2").box.bottom < player.button("offer 3").box.top


def test_all_of_a_price_tag_buys_and_an_offer_says_what_it_adds(shop):
    run = shop.scene.session._run
    offers = (run.shop.offers[0]._replace(id="martini"), *run.shop.offers[1:])
    player = sit_down(shop, run._replace(shop=run.shop._replace(offers=offers)))
    assert f"Adds {run.best_hand.score:,} to your best hand" in player.reads()
    tag = next(mark.box for mark in player.marks() if mark.text.startswith("Buy for"))
    assert charms_of(player.click_at((tag.centerx, tag.bottom + 6)))[-1] == "martini"


def test_after_a_split_the_hand_that_scored_stays_on_show(start):
    run = stacked("2h 5c Jd 4s", dealing("9s 9h / Ts 8d / Kd 5d"))
    assert "19 beats 18" in sit_down(start(), run).press("Space P S S").reads()


def test_a_studied_hand_that_outpays_a_higher_one_says_so(start):
    run = stacked("7h 7c Kd 4s", SIXTEEN, levels=(1, 9, *[1] * 8))
    assert (
        "Pair, level 9 pays more than three of a kind"
        in sit_down(start(), run).press("Space").reads()
    )


def banner(player):
    """What is said once the cards have all been shown, before the eye has had its time."""
    while player.scene.busy:
        player.app.step(0.2)
    return player.reads()


def test_a_dealers_blackjack_and_a_tie_are_announced_until_the_next_deal(start):
    cards = dealing("Td 9h / As Kh", "Ts 8h / Tc 8d", "2s 3s / 9c 9d")
    player = sit_down(start(), stacked("7h 7c Kd 4s", cards))
    assert "House blackjack" in banner(player.tap("Space"))
    said = banner(player.settle().press("Space").tap("S"))
    assert all(words in said for words in ("Stand-off", "+1 hand", "You get the hand back"))
    player.tap("Space")
    assert "Stand-off" not in player.wait(0.05).reads()


@pytest.mark.parametrize(("refunds", "says"), [(0, "the hand back"), (3, "No more hands back")])
def test_a_tie_says_the_same_when_the_run_is_continued(start, refunds, says):
    run = after(stacked("7h 7c Kd 4s", dealing("Ts 8h / Tc 8d"), refunds=refunds), "deal stand")
    assert says in sit_down(start(), run).reads()


def test_the_poker_hands_give_every_chance_and_five_of_a_kind_only_if_the_deck_has_it(start):
    player = sit_down(start(), stacked("As 4h 7s 5s", dealing("3d Ts / 9c 8d"))).press("Space")
    assert re.search(r"Flush ×6 \d+% Straight ×6 \d+% .* Pair ×2 \d+% High", player.reads())
    assert "Five of a kind" not in player.reads()
    assert "Five of a kind" in sit_down(player, stacked("As As 7s 5s", "3d")).reads()


def test_a_hand_says_when_it_is_enough(start):
    player = start()
    for target, is_enough in ((64, True), (65, False)):
        sit_down(player, stacked("7h 7c Kd 4s", SIXTEEN, target=target)).press("Space")
        assert ("enough to clear" in player.reads()) == is_enough


def test_the_results_of_split_hands_keep_off_the_cards(start):
    run = stacked("2h 5c Jd 4s", dealing("9s 9h / Ts 8d / Kd 5d"))
    marks = sit_down(start(), after(run, "deal split stand stand")).marks()
    results = [mark.box for mark in marks if mark.text in ("19  ·  +19", "14  ·  Lost")]
    cards = [mark.box for mark in marks if mark.kind == "card"]
    assert [box.collidelist(cards) for box in results] == [-1, -1]


def test_a_tall_window_draws_the_table_larger_and_clicks_still_land(table):
    assert table.resize((1000, 1400)).ctx.canvas.scale > 1
    assert held(table.settle().click("hand 2", "board 3")) == ("7d Kd", "7h 7c 9h 4s")
    assert table.press("Esc").click("Blackjack").at == "Chooser"


def test_a_charm_for_the_last_hand_is_not_priced_as_if_every_hand_were(shop):
    run = shop.scene.session._run
    view = seen(run._replace(play=run.play._replace(hands_left=0)))
    assert wares.worth(view, run.shop.offers[0]._replace(id="hourglass")) == ""
