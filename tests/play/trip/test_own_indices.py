from dataclasses import replace

import pytest

from game.core.blackjack import CASINO
from game.core.counting.outlook import outlook
from game.core.counting.plays import Playbook
from game.core.counting.simulator.lockstep import prepare_steps, tally_steps
from game.core.steps import finish
from game.play import odds_jobs
from game.play.trip.own_indices import choose, ranking_steps
from game.store.settings import Settings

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
