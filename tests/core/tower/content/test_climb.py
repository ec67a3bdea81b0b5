from collections import Counter

import pytest

from game.core.errors import InputError
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.climb import DECKS, STAKES, floor_name, rules_of, stake_text, target_at
from game.core.tower.engine import moves
from game.core.tower.state import FLOORS, Phase
from game.core.tower.tower_rules import USUAL
from tests.tower_helpers import after, dealing, stacked


def start(seed=1, **options):
    return moves.start(seed, **options)[0]


def ended(run, target):
    """Its table, cleared or failed with a dealt blackjack."""
    play = stacked("2 4 7 J", dealing("Ks As / T 7"), target=target, hands_left=1).play
    return after(run._replace(play=play), "deal")


def cleared(run):
    return ended(run, 1)


def test_six_floors_of_two_tables_and_a_boss_then_the_endless_climb():
    run = start()
    bosses = run.bosses
    for floor in range(1, FLOORS + 3):
        for table in (1, 2, 3):
            assert (run.floor, run.table, run.has_won) == (floor, table, floor > FLOORS)
            assert run.play.boss == (bosses[(floor - 1) % FLOORS] if table == 3 else "")
            assert run.play.target == target_at(run, floor, table)
            run = cleared(run)
            if (floor, table) == (FLOORS, 3):
                assert (run.phase, moves.legal(run)) == (Phase.WON, ["climb"])
                run = after(run, "climb")
            run = after(run, "next")
    lost = ended(run._replace(lives=1), 10**9)
    assert (lost.phase, lost.has_won) == (Phase.LOST, True)


def test_targets_rise_for_ever():
    targets = [target_at(start(), floor, table) for floor in range(1, 30) for table in (1, 2)]
    assert targets == sorted(set(targets))
    assert len({floor_name(floor) for floor in range(1, 30)}) == FLOORS + 1


def test_a_run_meets_different_bosses_none_too_soon():
    drawn = [start(seed).bosses for seed in range(60)]
    for bosses in drawn:
        assert len(set(bosses)) == FLOORS
        assert all(BOSSES[id].lowest_floor <= floor for floor, id in enumerate(bosses, 1))
    assert {id for bosses in drawn for id in bosses} == set(BOSSES)


@pytest.mark.parametrize(
    ("id", "ranks", "suits"),
    [
        ("house", range(2, 15), [13] * 4),
        ("commoner", [*range(2, 11), 14], [10] * 4),
        ("two-tone", range(2, 15), [26, 26]),
        ("high-roller", range(2, 15), [13] * 4),
    ],
)
def test_each_deck_has_its_cards_and_its_terms(id, ranks, suits):
    run, by = start(deck=id), Counter(dict(DECKS[id].bends))
    assert Counter(card.rank for card in run.cards) == dict.fromkeys(ranks, 4)
    assert Counter(card.suit for card in run.cards) == dict(enumerate(suits))
    assert run.coins == USUAL.coins + by["coins"]
    assert run.play.hands_left == USUAL.hands + by["hands"]
    assert run.play.swaps_left == USUAL.swaps + by["swaps"]
    assert all(bend.sentence[1:] in DECKS[id].text for bend in DECKS[id].bends)


@pytest.mark.parametrize("stake", range(2, len(STAKES) + 1))
def test_each_stake_is_harder_in_some_way_and_easier_in_none(stake):
    def hardships(run):
        prices = sum(offer.price for offer in cleared(run).shop.offers)
        last_target = target_at(run, FLOORS, 1)
        return last_target, prices, -run.lives, -run.play.swaps_left, -run.play.hands_left

    lower, higher = start(stake=stake - 1), start(stake=stake)
    assert hardships(higher) != hardships(lower) and rules_of(higher) != rules_of(lower)
    assert all(a >= b for a, b in zip(hardships(higher), hardships(lower), strict=True))
    assert stake_text(stake) != stake_text(stake - 1)


@pytest.mark.parametrize(
    ("options", "why"),
    [({"deck": "gold"}, "choose house"), ({"stake": 0}, "1 to 5"), ({"stake": 6}, "1 to 5")],
)
def test_an_unknown_deck_or_stake_is_refused(options, why):
    with pytest.raises(InputError, match=why):
        start(**options)


def test_a_seed_is_one_run():
    assert moves.start(7) == moves.start(7)
    assert start(7).play.pile != start(8).play.pile
    assert cleared(start(7)).shop.offers != cleared(start(8)).shop.offers


def test_restocks_and_failures_change_no_later_shuffle_or_stock():
    plain = after(cleared(start()), "next")
    retried = after(ended(start()._replace(coins=99), 10**9), "restock next")
    assert retried.play.pile != start().play.pile
    winding = after(cleared(retried), "restock restock next")
    assert winding.play == plain.play and plain.play.pile != start().play.pile
    assert (
        cleared(winding).shop.offers == cleared(plain).shop.offers != cleared(start()).shop.offers
    )
