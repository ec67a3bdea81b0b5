"""The window against a service that misbehaves."""

from collections import Counter

import pytest

from game.cli import launch
from game.core import deck
from game.supply.prefetch import RetryPolicy
from tests.fake_api import FAULTS
from tests.helpers import eventually


def play_round(player):
    if player.scene.session.must_shuffle:
        player.press("Space")
    player.press("Space")
    while player.table.legal_actions:
        player.press("S")
    view = player.view
    assert len(view.seen) + view.cards_left == 52
    assert not Counter(view.seen) - Counter(deck())


@pytest.mark.parametrize("fault", FAULTS)
def test_play_goes_on_says_so_and_returns_to_the_api(start, api, monkeypatch, fault):
    monkeypatch.setattr(launch, "RetryPolicy", lambda: RetryPolicy(0.3, 0.01, 0.02))
    api.fault = fault
    player = start("--api-url", api.url, "--table", "classic")
    eventually(lambda: player.ctx.supply.trouble)
    play_round(player)
    assert "Local shuffle: API unavailable" in player.reads()

    api.fault = None
    eventually(lambda: not player.ctx.supply.trouble)
    player.press("Z")
    while not player.table.shuffle_due:
        play_round(player)
        assert "Local shuffle" in player.reads()
    play_round(player)
    assert "Shuffled by 127.0.0.1" in player.reads()
    assert player.view.hand.cards[0] in [shoe[0] for shoe in api.served]


def test_the_shuffle_covers_a_slow_request_for_a_second_and_a_half(start, api):
    api.fault = "hang"
    player = start("--api-url", api.url, "--table", "open-house").tap("Space")
    eventually(lambda: api.requests)
    assert "Shuffling" in player.wait(1.4).reads()
    assert not player.table.legal_actions
    assert player.wait(0.2).table.legal_actions
    assert "Local shuffle" in player.settle().press("Z").reads()
    assert len(api.requests) == 1  # all of that while the one request still hung


@pytest.mark.parametrize("flags", [["--offline"], ["--seed", "1"], ["--cards", "As"]])
def test_flags_that_imply_offline_make_no_request(start, api, flags):
    play_round(start("--api-url", api.url, "--table", "classic", *flags))
    assert api.requests == []
