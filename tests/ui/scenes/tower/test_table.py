"""The Tower's table, doors and shop, by real events."""

import pygame
import pytest

from game.core.tower import bots
from game.core.tower.content.lessons import LESSONS
from game.core.tower.content.wares import WARES
from game.core.tower.engine import moves
from game.core.tower.state import Offer
from game.play.tower.record import TowerRecord
from game.ui.kit.controls import neighbour
from game.ui.kit.inputs import DIRECTIONS
from tests import invariants
from tests.effort import sized
from tests.tours.tower import sit_down
from tests.tower_helpers import dealing, names, stacked

BOARD = "7h 7c Kd 4s"


@pytest.fixture
def table(start):
    def sit(cards="Qs 6h / 9s Td / Ac Jc", opponent="shark", **fields):
        return sit_down(start(), stacked(BOARD, dealing(cards), opponent=opponent, **fields))

    return sit


def drag(player, name, to):
    start, end = (player.pixel(at) for at in (player.button(name).box.center, to))
    player.post(pygame.MOUSEBUTTONDOWN, button=1, pos=start)
    player.post(pygame.MOUSEMOTION, pos=end)
    player.app.step(0)
    player.post(pygame.MOUSEBUTTONUP, button=1, pos=end)
    return player.settle()


def hand(player):
    return names(player.scene.view.play.hands[0].cards)


@pytest.mark.parametrize(
    ("target", "key", "cards"),
    [("board 3", "3", "Qs Kd"), ("up", "T", "Qs 9s"), ("pile", "L", "Qs Ac")],
)
def test_each_swap_by_dragging_by_clicks_and_by_keys(table, target, key, cards):
    player = table().press("Space")
    assert hand(drag(player, "hand 2", player.button(target).box.center)) == cards
    assert hand(table().press("Space").click(target, "hand 2")) == cards
    assert hand(table().press(f"Space 2 {key}")) == cards


def test_a_card_dropped_nowhere_goes_back_and_costs_nothing(table):
    player = drag(table().press("Space"), "hand 2", (100, 300))
    assert (hand(player), player.scene.view.play.swaps_left) == ("Qs 6h", 1)


def test_the_figures_are_after_his_cheat_and_a_held_card_shows_no_chance(table):
    player = table().press("Space")
    words = player.reads()
    assert all(part in words for part in ("9, then 10", "Win 48", "Lose 4", " king", "wins "))
    assert "Td" not in player.cards()
    held = player.press("2").reads()
    assert "Total 20" in held and held.count("%") == words.count("%")
    assert player.press("Esc").at == "TowerTable" and "Total 20" not in player.reads()


def test_a_sure_tie_does_not_read_as_a_loss(table):
    assert "ties 100%" in table("Qs Jh / Ts Td", charms=["monocle"]).press("Space").reads()


def test_the_swaps_button_picks_no_card(table):
    player = table().press("Space W")
    assert (player.focus, player.scene.playback.staging.lifted) == ("hand 1", None)


def test_a_bust_waits_for_a_trick_and_says_so(table):
    player = table("Qs 6h / 9s Td / Jc", tricks=["burn"]).press("Space H")
    assert "could still undo it" in player.reads()
    assert hand(player.press("Q 2")) == "Qs Jc"


def test_a_result_is_not_shown_before_his_cards_are(table):
    player = table("Qs 6h / 9s Td").press("Space").tap("S")
    assert player.scene.busy and "50 nerve" in player.reads()
    assert "46 nerve" in player.settle().reads()


def test_mashing_space_deals_one_hand_and_leaves_the_shop_open(table):
    player = table("Qs Jh / Ks 8d", target=10)
    for key in ["Space"] * 8 + ["S"] + ["Space"] * 8:
        player.tap(key).wait(0.1)
    assert player.ctx.profile.tower.run.run.play.dealt == 1
    assert player.ctx.profile.tower.run.run.phase in ("table", "shop")


def test_a_first_run_is_taught_once(start):
    player = start("--scene", "tower").settle().press("Space Space")
    assert LESSONS[0].text[:30] in player.reads() and "SWAPS" not in player.reads()
    player.press("S Space Space").click("skip").press("Space 1")
    assert "Plant" in player.reads()
    assert not TowerRecord(player.ctx.profile).begin("house", 1).view.has_lessons


def test_a_change_is_paid_for_only_at_its_first_pick(table):
    player = table("Qs Jh / Ks 8d", target=10, coins=20).press("Space S")
    session = player.scene.session
    session.keep(
        session._run._replace(shop=session._run.shop._replace(offers=(Offer("ink:lead", 5),)))
    )
    coins = session.view.coins
    assert player.press("Space 1 1").at == "Pick"
    assert player.press("Esc").scene.view.coins == coins
    assert player.press("1").click("Ts").press("Esc").scene.view.coins == coins - 5


@pytest.mark.parametrize(("nerve", "then_at"), [(50, "TowerTable"), (20, "Shop")])
def test_the_bar_lets_you_pass_unless_a_drink_would_help(table, nerve, then_at):
    player = table("Qs Jh / Ks 8d", target=10, floor=2, nerve=nerve)
    assert player.press("Space S Space Space 1 Space").at == then_at


def buttons_for(move, view):
    name, *numbers = move.split(":")
    first, second = [*numbers, "", ""][:2]
    zone = "board" if name == "use" and view.tricks[int(first) - 1].trick == "stack" else "hand"
    return {
        **dict.fromkeys(("swap", "leave"), (f"hand {first}", f"board {second}")),
        "steal": (f"hand {first}", "up"),
        "plant": (f"hand {first}", "pile"),
        "use": (f"trick {first}", f"{zone} {second}")[: len(numbers)],
        "buy": (f"offer {first}",),
        "door": (f"door {first}",),
        "sell": (f"charm {int(first or 1) - 1}", "sell"),
        "move": (f"charm {int(first or 1) - 1}", "right"),
        "pick": (f"card-{view.cards[int(first) - 1].id}",) if name == "pick" else (),
    }.get(name, (name,))


def walk_to(player, name):
    """The directions that take the focus to a button."""
    buttons = player.scene.buttons()
    here = player.scene.controls.focused(buttons)
    reached = [(here, [])]
    for button, ways in reached:
        if button and button.id == name:
            return ways
        for way in DIRECTIONS:
            if (found := neighbour(button, way, buttons)) not in [each for each, _ in reached]:
                reached.append((found, [*ways, way.name]))
    pytest.fail(f"{name} cannot be reached")


def by_keyboard(player, name):
    player.press(" ".join([*map(str.title, walk_to(player, name)), "Enter"]))


def by_pad(player, name):
    player.pad(" ".join([*walk_to(player, name), "A"]))


@pytest.mark.parametrize(
    "press", [lambda p, name: p.click(name), by_keyboard, by_pad], ids=["mouse", "keys", "pad"]
)
def test_a_run_can_be_played_on_one_device(start, press):
    """With a strong build, to keep it short. The thorough size plays it to the win."""
    run = moves.start(2)[0]._replace(levels=(sized(40, 150),) * 10, coins=20)
    player = sit_down(start(), run)
    session, verbs = player.scene.session, set()
    if press is by_pad:
        player.pad("UP")
    for move, following in bots.steps("expert", run):
        for way_on in ("on", "shop"):
            if way_on in [button.id for button in player.scene.buttons()]:
                press(player, way_on)
        if player.at in ("TowerTable", "Shop"):
            invariants.check_screen(player)
        for name in buttons_for(move, session.view):
            press(player, name)
        verbs.add(move.partition(":")[0])
        if player.at == "Pick" and not following.shop.change:
            player.wait(1.2)
        if not (following.shop and following.shop.change and move.startswith("buy")):
            assert session._run == following, move
        if following.floor > sized(2, 6):
            break
    assert verbs >= {"deal", "stand", "buy", "door", "next"} and verbs & {"swap", "steal"}
    assert following.has_won == sized(False, True)


def test_an_offers_key_says_what_it_does_before_it_buys(start):
    run = stacked("7h 7c Kd 4s", dealing("Qs 9h / 9s 8d"), target=57, coins=20)
    player = sit_down(start(), run).press("Space S Space")
    ware = WARES[player.scene.view.shop.offers[0].ware]
    assert ware.text not in player.reads()
    assert ware.text in player.tap("1").wait(0.2).reads() and not player.scene.view.charms
    assert [held.charm for held in player.tap("1").scene.view.charms] == [ware.id]


def test_pointing_at_the_win_says_where_each_part_comes_from(start):
    run = stacked("7h 7c Kd 4s", dealing("Qs 9h / 9s 8d"), ["rose"], has_tied=True)
    player = sit_down(start(), run).press("Space")
    player.point_at("sum")
    assert "Your total of 19, ×3 for a pair, Rose +12 points, Tie ×2" in player.wait(1).reads()
