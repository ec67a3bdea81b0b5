from dataclasses import replace

import pytest

from game.core.blackjack import CASINO
from game.core.blackjack.rules import WORLD
from game.core.counting.outlook import outlook
from game.core.counting.plays import Playbook
from game.core.counting.simulator.lockstep import prepare_steps, tally_steps
from game.core.steps import finish
from game.play import odds_jobs
from game.play.course.questions import play_item
from game.play.trip.own_indices import choose, ranking_steps
from game.store.settings import Settings

RENO = WORLD["reno"]
METHOD = Settings().method(CASINO.decks)


@pytest.fixture(scope="module")
def ranked():
    return finish(ranking_steps(CASINO, METHOD))


def test_insurance_is_worth_most_and_about_what_the_simulator_gains_by_it(ranked):
    best, chart = ranked[0], finish(odds_jobs.chart(CASINO))
    wins = []
    for plays in ([], [best.computed]):  # insurance draws no card, so the rounds are the same
        prepared = finish(prepare_steps(CASINO, METHOD.system, Playbook(chart, plays), "half"))
        wins.append(outlook(finish(tally_steps(*prepared, 6_000_000, 1)), METHOD.ramp, 1000).win)
    assert best.computed.hand == "insurance"
    assert best.worth == pytest.approx(100 * METHOD.smallest_bet * (wins[1] - wins[0]), rel=0.4)


def test_a_play_is_ticked_overwritten_and_forgotten(ranked):
    settings, first, second = Settings(), ranked[0].computed, ranked[1].computed
    choose(settings, 6, (first,), second, 7)
    assert settings.method(6).indices == (first, replace(second, index=7))
    choose(settings, 6, settings.method(6).indices, first, None)
    assert settings.method(6).indices == (replace(second, index=7),)
    settings.system = "zen"
    assert settings.method(6).indices == "top"


def test_only_the_plays_that_a_table_allows_are_taken_to_it(ranked):
    known = tuple(each.computed for each in ranked)
    here, there = (finish(odds_jobs.playbook(r, METHOD.system, known)) for r in (CASINO, RENO))
    assert here.plays == known
    left_behind = {play.name for play in known} - {play.name for play in there.plays}
    assert {"surrender hard 15 v 10", "double hard 9 v 2"} <= left_behind
    assert not left_behind & {"stand hard 16 v 10", "double hard 10 v 10", "split 10 10 v 6"}


def test_every_index_has_a_question_of_its_own(ranked):
    assert len({play_item(each.computed) for each in ranked}) == len(ranked)


def test_new_tags_start_afresh_and_the_old_keep_what_they_had(ranked):
    first, second = "1 1 1 1 1 0 0 0 -1 -1", "1 1 2 2 2 1 0 0 -2 -1"
    settings = Settings(system="own", own_tags=first)
    choose(settings, 6, (), ranked[0].computed, 3)
    settings.set_ramp("0=1,1=9", 6)
    kept, settings.own_tags = settings.method(6), second
    assert settings.method(6)[1:3] == Settings(system="zen").method(6)[1:3]
    settings.own_tags = first
    assert settings.method(6) == kept


def test_an_early_surrender_is_taken_to_a_table_with_no_late_one():
    rules = replace(CASINO, surrender=False, early_surrender="ten")
    known = finish(odds_jobs.playbook(rules, METHOD.system, "top")).plays
    assert "surrender hard 14 v 10" in {play.name for play in known}
    assert finish(odds_jobs.playbook(rules, METHOD.system, known)).plays == known
