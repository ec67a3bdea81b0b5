"""`python -m tests.core.counting.test_indices` checks every table's effects of removal."""

from dataclasses import replace

import pytest

from game.core import InputError
from game.core.blackjack import CASINO, OPEN_HOUSE, Action, Rules
from game.core.blackjack.chart import value_label
from game.core.blackjack.rules import WORLD
from game.core.counting import SYSTEMS
from game.core.counting.index_search import average_shoe
from game.core.counting.indices import index_steps, indices, removal_steps
from game.core.odds import hand_odds
from game.core.steps import finish
from tests.helpers import cases

CASES = cases("counting")
S17 = replace(CASINO, hits_soft_17=False)


def by_play(plays):
    return {(play.hand, play.dealer, play.at_or_above, play.below): play.index for play in plays}


def test_the_top_indices_are_within_one_of_those_published():
    published = {
        (case["hand"], case["dealer"], case["at_or_above"], case["below"]): case["index"]
        for case in CASES["indices_six_decks_s17"]
    }
    assert by_play(indices(S17)) == pytest.approx(published, abs=1)


def check_effects(case):
    rules = Rules(
        decks=case["decks"],
        hits_soft_17=case["h17"],
        double_after_split=case["das"],
        surrender=case["surrender"],
        max_hands=case["max_hands"],
    )
    effects = {value_label(value): gain for value, gain in finish(removal_steps(rules)).items()}
    assert effects == pytest.approx(case["effect_percent"], abs=0.001)
    return max(abs(effects[card] - gain) for card, gain in case["effect_percent"].items())


def test_effects_of_removal_are_the_analyzers():
    check_effects(CASES["effects_of_removal"][3])


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
@pytest.mark.parametrize("count", [-7, 0, 4])
def test_an_average_shoe_has_the_count_that_was_asked_for(system, count):
    unseen = average_shoe(replace(CASINO, decks=1), system, [0, 0, 0, 0, 0, 1, 0, 0, 0, 2], count)
    running = -sum(system.tags[value] * cards for value, cards in enumerate(unseen, 1))
    if system.imbalance:  # half way through, the rest brings the count to its end
        assert count - running * 26 / unseen.sum() == pytest.approx(system.imbalance)
    else:  # the middle of all that floor to it
        assert running * 52 / unseen.sum() == pytest.approx(count + 0.5)


def test_a_table_lists_only_the_plays_that_it_offers_and_that_pay():
    europe = by_play(indices(replace(WORLD["europe"], insurance=False, double_on="10-11")))
    assert not {Action.SURRENDER, Action.INSURE} & {play[2] for play in europe}
    assert not any(hand == "hard 9" for hand, *_ in europe)
    # With no hole card, a natural takes the doubled bet too.
    assert ("hard 11", "A", "double", "hit") not in europe


def test_an_early_surrender_turns_where_the_exact_odds_do():
    rules = replace(S17, early_surrender="ten")
    index = by_play(indices(rules))["hard 14", "10", "surrender", "hit"]
    for running, gives_up in ((index * 5 + 8, True), (index * 5 - 8, False)):
        # A deck's worth is gone, and the three cards in view count -1.
        low, high = 20 + (running + 1) // 2, 20 - (running + 1) // 2
        seen = ("23456" * 9)[:low] + ("TTATT" * 9)[:high] + "789" * 4
        worth = hand_odds("10 4", "10", rules, " ".join(seen)).before_peek
        assert (worth["surrender"] > worth["play_on"]) == gives_up


def test_the_work_comes_in_steps_and_is_done_once_for_the_same_game():
    rules, zen = replace(CASINO, decks=3, max_hands=2), SYSTEMS["zen"]
    assert len([*index_steps(rules, zen)]) > 100
    assert [*index_steps(replace(rules, name="Mine", penetration=50, others=1), zen)] == []


def test_a_continuous_shuffler_has_nothing_to_count():
    assert indices(WORLD["macau"], which="all") == ()
    assert set(finish(removal_steps(WORLD["macau"])).values()) == {0}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((OPEN_HOUSE,), "shows both cards"),
        ((CASINO, "zen"), "a System"),
        ((CASINO, SYSTEMS["zen"], "some"), "none, top, all"),
        (("casino",), "Rules"),
    ],
)
def test_misuse_is_told_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        indices(*arguments)


if __name__ == "__main__":
    for table in CASES["effects_of_removal"]:
        print(f"{table['decks']} decks: at most {check_effects(table):.6f} points off")
