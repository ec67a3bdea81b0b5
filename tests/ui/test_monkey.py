"""A short run. CI runs a longer one through scripts/monkey.py."""

import pytest

from game.core import Chips
from game.play.wallet import Wallet
from game.ui.kit.repeat_guard import RepeatGuard
from game.ui.table.playback import TablePlayback
from tests.monkey import Monkey


def test_a_thousand_random_events(tmp_path):
    monkey = Monkey(3, tmp_path)
    monkey.run(1000)
    assert monkey.checks > 20
    assert len(monkey.visited) > 1


def test_it_notices_a_chip_that_goes_missing(tmp_path, monkeypatch):
    save_move = Wallet.save_move

    def skimming(wallet, *move):
        save_move(wallet, *move)
        wallet._state.bankroll -= Chips("0.01")

    monkeypatch.setattr(Wallet, "save_move", skimming)
    monkeypatch.setattr("tests.monkey.STARTS", [("--table", "classic")])
    with pytest.raises(AssertionError) as caught:
        Monkey(3, tmp_path).run(1000)
    assert caught.traceback[-1].name == "check_chips"


def test_it_notices_a_card_that_is_not_shown(tmp_path, monkeypatch):
    monkeypatch.setattr(TablePlayback, "draw", lambda *_: None)
    monkeypatch.setattr("tests.monkey.STARTS", [("--table", "classic")])
    monkeypatch.setattr("tests.monkey.SHARES", {"BankrollSession": 1})
    monkey = Monkey(3, tmp_path)
    monkey._weights = {monkey.press_a_buttons_mark: 1000}  # so that it stays at the table
    with pytest.raises(AssertionError) as caught:
        monkey.run(1000)
    assert caught.traceback[-1].name == "check_screen"


def test_it_notices_a_burst_that_stakes_chips(tmp_path, monkeypatch):
    monkeypatch.setattr(RepeatGuard, "allows", lambda *_: True)
    monkeypatch.setattr("tests.monkey.IMPATIENCE", 1)
    monkeypatch.setattr("tests.monkey.STARTS", [("--table", "classic")])
    monkeypatch.setattr("tests.monkey.SHARES", {"BankrollSession": 1})
    monkey = Monkey(3, tmp_path)
    monkey._weights = {monkey.press_a_buttons_mark: 1000}  # so that it stays at the table
    with pytest.raises(AssertionError) as caught:
        monkey.run(3000)
    assert caught.traceback[-1].name == "check_nothing_staked"


def test_a_deal_that_waits_beneath_the_help_is_not_blamed_on_backing_out(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.monkey.STARTS", [("--table", "classic")])
    monkey = Monkey(3, tmp_path)
    with monkey._api as api:
        api.fault = "hang"
        monkey._open()
        player = monkey.player
        assert player.wait(0.5).tap("Space").wait(0.1).scene.live.wait.active
        assert player.tap("F1").wait(1).at == "Help"
        monkey.back_out_by_pad()
        assert player.at == "BankrollSession"
        player.app.close()
