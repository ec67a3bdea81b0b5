"""The other players' chart is worked out on the worker, and never in a frame."""

import threading

import pytest

from game.core.odds import strategy
from game.play import sums
from game.ui import places
from tests.tours.seats import A_FULL_DEAL, FULL, seated


@pytest.fixture
def gate(monkeypatch):
    """No chart is known, and none is worked out until the gate is set. One column does for all."""
    gate, chart_steps, known = threading.Event(), strategy.chart_steps, {}

    def held_back(rules, _):
        assert threading.current_thread() is not threading.main_thread()
        while not gate.wait(0.001):
            yield
        if not known:
            known["ten"] = yield from chart_steps(rules, (10,))
        return known["ten"]

    monkeypatch.setattr(sums, "_remembered", {})
    monkeypatch.setattr(strategy, "chart_steps", held_back)
    return gate


def test_a_deal_waits_in_sight_and_more_presses_do_not_force_it(start, gate):
    player = start("--cards", A_FULL_DEAL)
    player.ctx.profile.override_settings(**FULL)
    player.ctx.scenes.go(places.Table("atlantic-city"))
    player.tap("Space").wait(0.05).tap("S").tap("Space")
    assert "One moment" in player.reads()
    assert not player.table.view.hands
    player.tap("F1").tap("Esc")
    assert not player.scene.busy  # going away drops the deal
    player.wait(0.5).tap("Space")
    gate.set()
    assert len(player.settle().cards()) == 15
    assert not player.table.actions


def test_a_replay_waits_and_can_be_left(start, gate):
    gate.set()
    player = seated(start("--cards", A_FULL_DEAL), "atlantic-city", **FULL).press("Space S S Esc")
    replay = places.RoundReplay(player.ctx.profile.history.latest())
    gate.clear()
    sums._remembered.clear()
    player.ctx.scenes.go(replay)
    assert "One moment" in player.reads()
    assert player.tap("Esc").at == "Menu"
    player.ctx.scenes.go(replay)
    gate.set()
    assert player.settle().at == "Replay"
