import pytest

from game.core.errors import IllegalActionError
from game.core.poker import Category
from game.core.tower.content.changes import CHANGES, LARGEST_DECK, SMALLEST_DECK
from game.core.tower.content.charms import CHARMS
from game.core.tower.engine import moves, shop
from game.core.tower.state import Held, Offer, Phase, Shop, Ware
from tests.tower_helpers import after, dealing, stacked

FIVE = ["gavel", "monocle", "prism", "bridge", "acorn"]


def selling(ware, id, charms=(), cards="", coins=10, **fields):
    """For 4 coins. The deck is sorted, so its first card is the two of spades."""
    offers = Shop((Offer(ware, id, 4),))
    return stacked("", cards, charms, phase=Phase.SHOP, shop=offers, coins=coins, **fields)


def stocked(charms=(), **fields):
    run = stacked("2 4 7 J", dealing("K A / T 7"), charms, target=1, **fields)
    return after(run, "deal")


def assert_refused(run, move, why):
    with pytest.raises(IllegalActionError, match=why):
        moves.play(run, move)


def ids(run):
    return [held.charm for held in run.charms]


def test_a_charm_is_bought_once_and_goes_on_the_right():
    run = after(selling(Ware.CHARM, "rose", ["gavel"]), "buy:1")
    assert (ids(run), run.coins) == (["gavel", "rose"], 6)
    assert_refused(run, "buy:1", "sold")


def test_what_cannot_be_bought_says_why():
    assert after(selling(Ware.CHARM, "rose", coins=4), "buy:1").coins == 0
    assert_refused(selling(Ware.CHARM, "rose", coins=3), "buy:1", "need a coin more")
    assert_refused(selling(Ware.CHARM, "rose", FIVE), "buy:1", "sell one first")
    assert_refused(selling(Ware.CHARM, "rose"), "buy:2", "from buy:1 to buy:1")
    assert_refused(selling(Ware.CHARM, "rose", coins=0), "restock", "you need")
    assert_refused(selling(Ware.CHARM, "rose"), "deal", "choose buy, restock, next")


def test_selling_makes_room_and_pays_less_than_the_price():
    run = after(selling(Ware.CHARM, "rose", FIVE), "sell:2 buy:1")
    assert ids(run) == ["gavel", "prism", "bridge", "acorn", "rose"]
    assert run.coins == 10 + CHARMS["monocle"].resale - 4
    assert all(0 < charm.resale < charm.price for charm in CHARMS.values())


def test_a_charm_keeps_its_growth_when_it_is_moved():
    run = after(selling(Ware.CHARM, "rose", [Held("acorn", 7), "gavel", "prism"]), "move:1:3")
    assert (run.charms, run.coins) == ((Held("gavel"), Held("prism"), Held("acorn", 7)), 10)


def test_a_study_levels_up_one_hand():
    run = after(selling(Ware.STUDY, "FLUSH", FIVE), "buy:1")
    assert run.levels == tuple(1 + (hand is Category.FLUSH) for hand in Category)


@pytest.mark.parametrize(
    ("id", "card", "becomes"),
    [
        ("remove", "9d", []),
        ("copy", "9d", ["9d", "9d"]),
        ("raise", "Kd", ["Ad"]),
        ("raise", "Ad", ["2d"]),
        ("lower", "9d", ["8d"]),
        ("lower", "2d", ["Ad"]),
        ("gild-points", "9d", ["9d points"]),
        ("gild-mult", "9d", ["9d mult"]),
        ("spades", "9d", ["9s"]),
        ("hearts", "9d", ["9h"]),
        ("diamonds", "9s", ["9d"]),
        ("clubs", "9d", ["9c"]),
    ],
)
def test_a_change_alters_the_picked_card_alone_and_the_next_table_has_it(id, card, becomes):
    run = selling(Ware.CHANGE, id)
    before = [str(each) for each in run.cards]
    place = before.index(card)
    run = after(run, f"buy:1 pick:{place + 1}")
    run = after(run, "done next" if run.shop.change else "next")
    now = [f"{each} {each.gild or ''}".strip() for each in run.cards]
    assert now == [*before[:place], *becomes, *before[place + 1 :]]
    assert len({each.id for each in run.cards}) == len(now)
    assert sorted(run.play.pile + run.play.board) == sorted(run.cards)


def test_a_change_ends_with_its_last_pick():
    picks = CHANGES["remove"].picks
    run = after(selling(Ware.CHANGE, "remove"), "buy:1" + " pick:1" * (picks - 1))
    assert_refused(run, "next", "choose pick, done")
    run = after(run, "pick:1")
    assert (len(run.cards), run.coins) == (52 - picks, 6)
    assert "next" in moves.legal(run)
    assert f"up to {picks} cards" in CHANGES["remove"].text


@pytest.mark.parametrize(
    ("id", "size", "limit"),
    [("remove", SMALLEST_DECK + 1, SMALLEST_DECK), ("copy", LARGEST_DECK - 1, LARGEST_DECK)],
)
def test_a_deck_stays_within_its_limits(id, size, limit):
    run = after(selling(Ware.CHANGE, id, cards="9 " * size, rest=""), "buy:1 pick:1")
    assert (len(run.cards), moves.legal(run)) == (limit, ["done"])
    assert_refused(run, "pick:1", f"{limit} cards")
    assert_refused(selling(Ware.CHANGE, id, cards="9 " * limit, rest=""), "buy:1", f"{limit} cards")


def test_a_pick_is_not_wasted_on_a_card_that_it_would_not_change():
    run = after(selling(Ware.CHANGE, "spades"), "buy:1")
    assert_refused(run, "pick:1", "would change nothing")
    assert_refused(run, "pick:53", "from pick:1 to pick:52")


def test_new_stock_costs_more_each_time():
    first = stocked(coins=50)
    second, third = after(first, "restock"), after(first, "restock restock")
    assert len({first.shop.offers, second.shop.offers, third.shop.offers}) == 3
    assert first.coins - second.coins == shop.FIRST_RESTOCK < second.coins - third.coins


def test_a_held_charm_gives_way_to_the_next_and_the_rest_of_the_stock_is_the_same():
    usual = stocked().shop.offers
    again = stocked(charms=[usual[0].id])
    assert usual[0] not in again.shop.offers
    assert [offer for offer in again.shop.offers if offer in usual] == [*usual[1:]]


def test_everything_is_for_sale_some_time():
    run, met = stocked(coins=10**6), set()
    for _ in range(300):
        run = after(run, "restock")
        met |= {offer.id for offer in run.shop.offers}
    assert met == {*CHARMS, *CHANGES, *Category.__members__}
