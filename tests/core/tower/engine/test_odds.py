"""The odds against every order of a small deck, played through the real moves."""

from collections import Counter, defaultdict
from itertools import permutations, product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.cards import deck
from game.core.tower.cards import total
from game.core.tower.content.climb import rules_of
from game.core.tower.engine import moves, odds, table
from game.core.tower.state import seen
from tests.tower_helpers import after, dealing, stacked

BOARD = "2s 4s 7s Jh"


def every_deal(run):
    """Each order of the pile but for the player's own two, with each order of the reshuffle."""
    pile, discards = run.play.pile, run.play.discards
    unknown = pile[1:2] + pile[3:]
    for order, reshuffled in product(permutations(unknown), permutations(discards)):
        stack = pile[:1] + order[:1] + pile[2:3] + order[1:]
        yield run._replace(play=run.play._replace(pile=stack)), reshuffled


def check_every_decision(run):
    """Deals that have looked alike so far are equally likely. Returns how many looks there were."""
    ends, hits = defaultdict(list), defaultdict(list)
    shuffler = SimpleNamespace()
    with patch.object(table, "stream", lambda *_: shuffler):
        for start, reshuffled in every_deal(run):
            shuffler.sample = lambda *_, order=reshuffled: order
            now, sights = moves.play(start, "deal")[0], ()
            while now.play.active is not None:
                sights += (seen(now),)
                ends[sights].append(moves.play(now, "stand")[0].play.hands[0].outcome)
                if "hit" not in moves.legal(now):
                    break
                now = moves.play(now, "hit")[0]
                hand = now.play.hands[0]
                poker = (hand.tally or odds.preview(seen(now))).poker
                hits[sights].append((hand.outcome == "bust", total(hand.cards).value, poker))
    for sights, outcomes in ends.items():
        chances, deals = odds.chances(sights[-1]), len(outcomes)
        assert chances.stand_wins == pytest.approx(outcomes.count("win") / deals)
        if drawn := hits[sights]:
            held = odds.preview(sights[-1]).poker
            made = Counter(poker for is_bust, _, poker in drawn if not is_bust and poker != held)
            assert chances.hit_busts == pytest.approx(sum(hit[0] for hit in drawn) / deals)
            assert chances.hit_makes_21 == pytest.approx(sum(hit[1] == 21 for hit in drawn) / deals)
            assert chances.hit_makes == pytest.approx({k: n / deals for k, n in made.items()})
    return len(ends)


def small(pile, discards, charms=(), boss=""):
    return stacked(BOARD, pile, charms, boss, rest="", discards=discards)


@pytest.mark.parametrize(
    ("charms", "boss"), [([], ""), ([], "magician"), (["monocle"], ""), (["monocle"], "magician")]
)
@pytest.mark.parametrize(
    ("pile", "discards"),
    [
        pytest.param("9s Ad 3s Kh 5s 9d Tc", "", id="the peek tells"),
        pytest.param("5s Kd 3h 6c 4d", "As Ts 9c", id="a reshuffle after a hit"),
        pytest.param("5s Kd 3h 6c", "As Ts 9c 2d", id="a reshuffle for the first hit"),
        pytest.param("9s Kd 3h", "As Ts 9c 5d", id="a reshuffle for the hole card"),
        pytest.param("9s Kd", "As Ts 7c 5d", id="a reshuffle between the dealer's two"),
        pytest.param("2d As 2h 2c Td", "", id="the peek rules a card out of the pile"),
        pytest.param("2d 3d 2h 3c 4d", "", id="no card left for the dealer"),
    ],
)
def test_the_chances_equal_a_brute_force(pile, discards, charms, boss):
    assert check_every_decision(small(pile, discards, charms, boss)) > 0


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(deck()), min_size=6, max_size=6),
    st.integers(2, 6),
    st.sets(st.sampled_from(["monocle", "safety-net", "gavel", "pillow", "prism", "bridge"])),
    st.sampled_from(["", "magician", "shark", "auditor", "widow"]),
)
def test_the_chances_equal_a_brute_force_for_any_cards_and_laws(cards, cut, charms, boss):
    check_every_decision(small(cards[:cut], cards[cut:], sorted(charms), boss))


def test_a_long_hand_is_sure_to_win_with_the_starfish():
    run = stacked(BOARD, dealing("2 2 / T 7 / 2 3 3"), ["starfish"])
    hits = rules_of(run).cards_that_win - 2
    short, long = (odds.chances(seen(after(run, "deal" + " hit" * n))) for n in (hits - 1, hits))
    assert short.stand_wins < 0.5 and long.stand_wins == pytest.approx(1)


def test_a_hit_from_a_full_deck_is_counted_by_its_outs():
    chances = odds.chances(seen(after(stacked(BOARD, dealing("Ks 6d / 9c 7c")), "deal")))
    # Of the 45 unseen, 18 are 5 or lower, four of them fives, and three of them spades.
    assert chances.hit_busts == pytest.approx(27 / 45)
    assert chances.hit_makes_21 == pytest.approx(4 / 45)
    assert {hand.name: round(45 * chance, 9) for hand, chance in chances.hit_makes.items()} == {
        "PAIR": 6,
        "FLUSH": 3,
    }
