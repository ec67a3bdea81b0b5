"""Each room, deck, challenge and stake, with stacked cards."""

from collections import Counter

import pytest

from game.core.tower.content.charms import CHARMS, COMMON
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import CHALLENGES, DECKS, STARTS
from game.core.tower.content.deeds import DEEDS
from game.core.tower.content.prizes import PRIZES, prize_behind
from game.core.tower.engine import moves
from game.core.tower.state import Door, Phase
from tests.tower_helpers import after, dealing, names, stacked

BOARD, WIN, LOSS = "7h 7c Kd 4s", "Qs 9h / 9s 8d / 2c 3c 5d Jd 6c", "Qs 6h / Ts Td / Jc"


def count(text):
    return lambda run: names(run.cards).count(text)


def purse(run):
    return run.nerve, run.coins


def picking(run):
    return run.nerve, run.shop.change


def rack(run):
    return run.coins, after(run, "next").play.target, prize_behind(run.door).coins


ROOMS = {  # what to read, and what each gift makes of it, from 20 nerve and 15 coins
    "bar": (picking, (35, ""), (20, "remove")),
    "lender": (purse, (12, 29), (20, 19)),
    "seer": (lambda run: run.levels[3:7], (2, 1, 1, 2), (1, 2, 2, 1)),
    "tattooist": (picking, (16, "lead"), (20, "silver")),
    "laundry": (lambda run: (count("h")(run), count("c")(run)), (26, 13), (13, 26)),
    "headsman": (lambda run: (count("K")(run), count("6")(run)), (0, 4), (4, 0)),
    "alchemist": (lambda run: (count("A")(run), count("Q")(run)), (8, 4), (4, 8)),
    "doctor": (purse, (38, 5), (24, 15)),
    "bookie": (rack, (15, 1100, 16), (10, 340, 0)),
    "well": (lambda run: (*purse(run), min(run.levels)), (20, 3, 2), (18, 21, 1)),
    "conjurer": (lambda run: len(run.tricks), 1, 1),
    "smuggler": (lambda run: (len(run.cards), bool(run.cards[-1].ink)), (53, True), (53, True)),
    "curator": (lambda run: CHARMS[run.charms[0].charm].rarity > COMMON, True, True),
}


def in_the_room(room, **changes):
    turn = moves.QuietEventLog(moves.start(1)[0]._replace(**{"nerve": 20, "coins": 15} | changes))
    moves.enter(turn, Door("shark", room), 1, 2)
    return turn.run


@pytest.mark.parametrize("room", [id for id, prize in PRIZES.items() if prize.is_a_room])
def test_a_room_gives_one_of_two_things_and_then_comes_its_table(room):
    read, *expected = ROOMS[room]
    taken = [after(in_the_room(room), f"buy:{number}") for number in (1, 2)]
    assert [*map(read, taken)] == expected and taken[0] != taken[1]
    assert "buy:2" not in moves.legal(taken[0])
    assert after(in_the_room(room), "next").phase is Phase.TABLE


def test_a_gift_that_costs_coins_is_refused_without_them():
    assert moves.why_not(in_the_room("doctor", coins=7), "buy:1") == "You need 3 coins more"


def test_a_room_never_takes_a_deck_below_its_least():
    cards = moves.start(1)[0].cards
    small = tuple(sorted(cards, key=lambda card: -card.rank)[:32])
    assert len(after(in_the_room("headsman", cards=small), "buy:1").cards) == 30


def test_no_shop_or_room_offers_a_locked_charm():
    offered = set()
    for seed in range(25):
        run = in_the_room("curator", seed=seed, locked=(*DEEDS,), coins=99)
        shop = after(
            stacked(BOARD, dealing(WIN), target=10, seed=seed, locked=(*DEEDS,)), "deal stand"
        )
        offered |= {
            o.ware for each in (run, shop, after(shop, "restock")) for o in each.shop.offers
        }
    charms = {key.removeprefix("charm:") for key in offered} & CHARMS.keys()
    assert len(charms) > 40 and not charms & DEEDS.keys()


def table(deck, play, cards=WIN, **fields):
    return after(stacked(BOARD, dealing(cards), STARTS[deck].charms, deck=deck, **fields), play)


def verbs(deck):
    return " ".join(dict.fromkeys(move.split(":")[0] for move in moves.legal(table(deck, "deal"))))


def cards_of(deck, part):
    return Counter(getattr(card, part) for card in moves.start(1, deck)[0].cards)


def full_of_charms(deck):
    run = stacked(BOARD, dealing(WIN), [*CHARMS][:4], deck=deck, target=10, coins=30)
    return moves.why_not(after(run, "deal stand"), "buy:1")


STARTING = {
    "house": (lambda deck: cards_of(deck, "rank"), dict.fromkeys(range(2, 15), 4)),
    "drifter": (lambda deck: names(table(deck, "deal", dealt=1).play.board), "Qs 9s 9h 8d 2c"),
    "commoner": (lambda deck: sorted(cards_of(deck, "rank")), [*range(2, 11), 14]),
    "marked": (lambda deck: names(table(deck, "deal").play.showing), "9s 8d"),
    "two-tone": (lambda deck: cards_of(deck, "suit"), {0: 26, 1: 26}),
    "tattooed": (
        lambda deck: (cards_of(deck, "ink")["lead"], full_of_charms(deck)),
        (4, "You hold 4 charms: sell one first"),
    ),
    "high-roller": (lambda deck: purse(moves.start(1, deck)[0]), (38, 20)),
    "pinochle": (lambda deck: cards_of(deck, "rank"), dict.fromkeys(range(9, 15), 8)),
    "honest": (verbs, "hit stand double"),
    "stand-pat": (
        lambda deck: (verbs(deck), table(deck, "deal").play.swaps_left),
        ("stand swap steal plant", 2),
    ),
    "light-fingers": (verbs, "hit stand double steal"),
    "green-fingers": (verbs, "hit stand double plant"),
    "glass-house": (lambda deck: cards_of(deck, "ink")["glass"], 24),
    "last-legs": (
        lambda deck: (moves.start(1, deck)[0].nerve, table(deck, "deal stand", nerve=5).nerve),
        (12, 7),
    ),
    "window-shopping": (lambda deck: table(deck, "deal stand", target=9).shop.offers[3].price, 14),
    "small-change": (lambda deck: cards_of(deck, "points"), dict.fromkeys(range(1, 8), 8)),
    "going-gone": (lambda deck: len(table(deck, "deal hit", LOSS).cards), 49),
    "rush-hour": (lambda deck: table(deck, "deal stand", LOSS, dealt=1).play.hands[0].lost, 8),
    "two-timer": (lambda deck: table(deck, "deal stand").play.score, 57 // 4),
    "wrecking-ball": (
        lambda deck: table(deck, "deal hit", LOSS, nerve=9, target=100).play.score,
        15,
    ),
}


@pytest.mark.parametrize("deck", STARTS)
def test_each_deck_and_challenge_changes_the_game(deck):
    read, expected = STARTING[deck]
    assert read(deck) == expected
    assert deck == "house" or read("house") != expected


def at(stake, play, cards=WIN, **fields):
    return after(stacked(BOARD, dealing(cards), stake=stake, **fields), play, honest=True)


HARDSHIPS = {  # each is less at its stake than at the one below
    2: lambda stake: -moves.start(1, stake=stake)[0].play.target,
    3: lambda stake: at(stake, "deal stand", opponent="auditor", stage=1, target=9, nerve=9).nerve,
    4: lambda stake: -at(stake, "deal stand", target=9).shop.offers[0].price,
    5: lambda stake: at(stake, "deal stand", target=60).tables_cleared,
    6: lambda stake: moves.start(1, stake=stake)[0].nerve,
    7: lambda stake: at(stake, "deal stand", dealt=4).play.score,
    8: lambda stake: at(stake, "deal stand", target=57, coins=20).coins,
}


@pytest.mark.parametrize("stake", range(2, len(STAKES) + 1))
def test_each_stake_adds_a_hardship_and_keeps_those_below(stake):
    read = HARDSHIPS[stake]
    assert read(len(STAKES)) <= read(stake) < read(stake - 1)


def test_there_is_enough_for_a_hundred_runs():
    events = [id for id, prize in PRIZES.items() if prize.is_a_room and id != "bar"]
    assert [*map(len, (events, DECKS, STAKES, CHALLENGES))] == [12, 8, 8, 12]
    assert 2 * len(DEEDS) == len(CHARMS) and DEEDS.keys() <= CHARMS.keys()
