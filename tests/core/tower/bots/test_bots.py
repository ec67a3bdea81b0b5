"""The bots keep the rules, see only what a player sees, and differ in skill."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from game.core.errors import InputError
from game.core.tower.bots import BOTS, play_run, steps
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import DECKS
from game.core.tower.engine import moves
from game.core.tower.state import Held, Offer, Phase, Shop, Ware
from tests.tower_helpers import after, dealing, stacked

BOARD = "2c 4d 7h Js"


@cache
def history(bot, seed=1):
    start = moves.start(seed)[0]
    return [("", start), *steps(bot, start)]


def choice(bot, run):
    return next(steps(bot, run))[0]


def shopping(offers, charms=(), coins=12):
    """The expert's moves in a shop, and the run as it leaves."""
    shop = Shop(tuple(Offer(Ware.CHARM, id, CHARMS[id].price) for id in offers), restocks=99)
    made = []
    for move, run in steps(
        "expert", stacked(BOARD, "", charms, phase=Phase.SHOP, shop=shop, coins=coins)
    ):
        if move == "next":
            return made, [held.charm for held in run.charms]
        made.append(move)
    raise AssertionError("it never left the shop")


@pytest.mark.parametrize("bot", BOTS)
def test_every_move_is_legal_and_the_same_seed_ends_the_same_way(bot):
    (_, run), *rest = history(bot)
    for move, quietly in rest:
        run, _ = moves.play(run, move)
        assert run == quietly
    assert run.phase in (Phase.WON, Phase.LOST) and run == play_run(bot, 1)


@pytest.mark.parametrize("bot", ["chart", "expert"])
def test_moves_are_legal_with_any_charm_boss_and_deck(bot):
    charms, decks = list(CHARMS), list(DECKS)
    for n, boss in enumerate(BOSSES):
        run = moves.start(n, decks[n % len(decks)], 1 + n % 5)[0]
        held = tuple(map(Held, charms[n :: len(BOSSES)][:5]))
        run = run._replace(charms=held, play=run.play._replace(boss=boss))
        for move, quietly in islice(steps(bot, run), 25):
            assert move in moves.legal(run)
            run = quietly


@pytest.mark.parametrize("bot", ["chart", "expert"])
def test_neither_the_hidden_order_nor_the_seed_changes_a_move(bot):
    random, tried = Random(0), 0
    for (_, run), (move, _) in zip(history(bot), history(bot)[1:120], strict=False):
        if not move.startswith("pick") or bot == "expert":  # the chart picks cards at random
            play, backs = run.play, len(run.play.face_down)
            unseen = tuple(random.sample(play.pile + play.face_down, len(play.pile) + backs))
            play = play._replace(face_down=unseen[:backs], pile=unseen[backs:])
            assert choice(bot, run._replace(play=play, seed=999)) == move
            tried += 1
    assert tried > 30


def test_the_expert_climbs_higher_than_the_chart_and_the_chart_than_chance():
    chance, chart, expert = (
        sum(history(bot, seed)[-1][1].tables_cleared for seed in (1, 2, 3)) for bot in BOTS
    )
    assert chance < chart < expert


def test_the_chart_hits_a_stiff_total_that_the_expert_mends():
    run = after(stacked(BOARD, dealing("Ks 5d / T 7"), hands_left=1, target=20), "deal")
    assert (choice("chart", run), choice("expert", run)) == ("hit", "swap:2:4")


def test_on_the_last_hand_the_expert_draws_if_standing_cannot_reach_the_target():
    def last_hand(target):
        table = stacked(BOARD, dealing("Ks 8d / 6 T"), hands_left=1, swaps_left=0, target=target)
        return choice("expert", after(table, "deal"))

    assert (last_hand(18), last_hand(30)) == ("stand", "hit")


def test_the_expert_buys_for_its_own_build():
    offers = ["paintbrush", "trident"]
    assert "paintbrush" in shopping(offers, ["prism", "sunglasses"], coins=5)[1]
    assert "trident" in shopping(offers, ["sleeve", "magnet"], coins=5)[1]


def test_the_expert_sells_what_does_nothing_and_multiplies_last():
    made, charms = shopping(["horseshoe"], ["martini", "razor", "cherries", "rose", "crown"])
    assert made[:2] == ["sell:2", "buy:1"] and charms[-1] == "martini"


def test_an_unknown_bot_is_refused_by_name():
    with pytest.raises(InputError, match=r"'clever' is no bot; choose random, chart, expert"):
        play_run("clever", 1)
