"""The shop, the doors and the rooms behind them."""

import pytest

from game.core import IllegalActionError
from game.core.tower.content import wares
from game.core.tower.content.opponents import BOSSES, DEALERS
from game.core.tower.content.prizes import PRIZES
from game.core.tower.content.wares import WARES
from game.core.tower.engine import moves, route
from game.core.tower.state import Door, Held, Offer, Phase
from tests.tower_helpers import after, dealing, names, stacked


def shop(*keys, charms=(), opponent="", **fields):
    fields = {"coins": 14, "stage": int(opponent in BOSSES)} | fields
    run = stacked("7h 7c Kd 4s", dealing("Qs 9h / 9s 8d"), charms, opponent, target=57, **fields)
    run = after(run, "deal stand", honest=True)
    offers = tuple(Offer(key, WARES[key].price) for key in keys) or run.shop.offers
    return run._replace(shop=run.shop._replace(offers=offers))


def test_a_table_pays_its_prize_and_interest_and_a_boss_heals_and_offers_his_card():
    assert shop().shop.earned == (("Table", 3), ("Interest", 2))
    run = shop(opponent="auditor", nerve=10)
    assert (run.nerve, run.shop.offers[-1]) == (22, Offer("card:auditor", 0))
    assert after(run, "restock").shop.offers[-1] == Offer("card:auditor", 0)
    card = after(run, "buy:6").cards[-1]
    assert (str(card), card.ink, card.id) == ("Ts", "silver", 52)


def test_buying_selling_and_moving_charms():
    run = after(shop("charm:rose", "charm:owl"), "buy:1 buy:2 move:2:1")
    assert (run.charms, run.coins) == ((Held("owl"), Held("rose")), 19 - 4 - 9)
    assert after(run, "sell:1").coins == 6 + 4
    with pytest.raises(IllegalActionError, match="sell one first"):
        after(shop("charm:rose", charms=["gavel", "mouse", "crown", "owl", "razor"]), "buy:1")


def test_a_third_trick_replaces_the_oldest_and_tricks_recharge_at_the_next_table():
    run = after(shop("trick:peek", tricks=["burn", "palm"], table=2), "buy:1 next deal use:2")
    assert run.tricks == (("palm", False), ("peek", True))
    run = stacked("7h 7c Kd 4s", dealing("Qs 9h / 9s 8d"), tricks=["peek"], target=57)
    assert after(run, "deal use:1 stand").tricks == (("peek", False),)


def test_no_card_takes_two_picks_and_a_change_reaches_the_board():
    run = shop("ink:wine", table=2)
    place = 1 + run.cards.index(run.play.board[0])
    run = after(run, f"buy:1 pick:{place}")
    assert f"pick:{place}" not in moves.legal(run)
    assert after(run, "done next").play.board[0].ink == "wine"
    copied = after(shop("change:copy"), "buy:1 pick:1")
    assert names(copied.cards[::52]) == "2s 2s"
    assert not {"pick:1", "pick:53"} & set(moves.legal(copied))


def test_a_ware_that_is_new_or_held_changes_no_other(monkeypatch):
    stock = [offer.ware for offer in shop().shop.offers]
    held = [offer.ware for offer in shop(charms=[stock[0].partition(":")[2]]).shop.offers]
    assert (held[:2], held[3:]) == (stock[1:3], stock[3:])
    new = WARES["charm:rose"]._replace(id="new", weight=1e-9)
    monkeypatch.setitem(wares.WARES, new.key, new)
    assert [offer.ware for offer in shop().shop.offers] == stock


def test_the_harder_door_pays_more_and_a_room_gives_one_gift_before_its_table():
    run = after(shop(floor=2, nerve=10), "next")
    easy, hard = run.doors
    assert (run.phase, easy.prize, PRIZES[hard.prize].rack_percent) == (Phase.DOOR, "bar", 135)
    bar = after(run, "door:1 buy:1")
    assert (bar.nerve, moves.legal(bar)) == (25, ["next"])
    assert after(bar, "next").play.opponent == easy.dealer
    assert (after(bar, "next").table, after(run, "door:2").table) == (2, 2)
    won = shop()
    rich = stacked("7h 7c Kd 4s", dealing("Qs 9h / 9s 8d"), target=57, coins=14)
    rich = after(rich._replace(door=Door("shark", "charm")), "deal stand")
    assert (rich.coins - won.coins, rich.shop.offers[0].price) == (4, 0)


def test_every_route_has_six_bosses_and_no_dealer_before_his_floor():
    for seed in range(40):
        run = moves.start(seed)[0]
        assert len(set(run.bosses)) == 6 and run.bosses[-1] in ("mirror", "owner")
        assert all(BOSSES[id].lowest_floor <= n for n, id in enumerate(run.bosses, 1))
        for floor, table in ((f, t) for f in range(1, 8) for t in (1, 2)):
            doors = route.doors_to(run, floor, table)
            assert all(DEALERS[door.dealer].lowest_floor <= floor for door in doors)


def test_the_sixth_boss_wins_the_run_and_the_climb_goes_on():
    run = shop(opponent="auditor", floor=6, tables_cleared=17)
    assert (run.phase, run.has_won, moves.legal(run)) == (Phase.WON, True, ["climb"])
    seventh = after(run, "climb next door:2")
    seventh = after(seventh, "next") if seventh.shop else seventh
    assert seventh.floor == 7 and seventh.play.target > route.rack_behind(run, seventh.door, 6, 1)


def test_a_coupon_changes_the_prices_as_it_is_bought_and_sold():
    def prices(run):
        return [offer.price for offer in run.shop.offers[1:]]

    run = shop("charm:coupon", "charm:rose", "charm:owl", "charm:gavel")
    *offers, last = run.shop.offers
    run = run._replace(shop=run.shop._replace(offers=(*offers, last._replace(price=0))))
    assert prices(after(run, "buy:1")) == [2, 7, 0]
    assert prices(after(run, "buy:1 sell:1")) == prices(run) == [4, 9, 0]


def test_a_stake_enlarges_any_decks_racks_by_what_it_says():
    first, second = (moves.start(1, "pinochle", stake)[0].play.target for stake in (1, 2))
    assert second / first == pytest.approx(1.15, abs=0.03)


@pytest.mark.parametrize(("deck", "is_kept"), [("house", True), ("drifter", False)])
def test_the_board_lasts_into_the_next_table_unless_each_deal_changes_it(deck, is_kept):
    run = after(shop()._replace(deck=deck), "next door:2 deal", honest=False)
    assert (run.table, names(run.play.board).startswith("7h 7c Kd 4s")) == (2, is_kept)
