"""An error that nobody foresaw, and a machine with no screen."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
import pytest

from game.cli import crash
from game.cli.arguments import COMMANDS
from game.cli.blackjack import edge
from game.play import odds_jobs
from game.ui.app import App
from game.ui.table.playback import TablePlayback
from tests.helpers import ROOT, open_profile


def a_bug(*_):
    raise ZeroDivisionError("a planted bug")


def a_slow_bug(*_):
    yield
    a_bug()


@pytest.mark.parametrize(
    ("owner", "name", "bug"),
    [(TablePlayback, "show", a_bug), (odds_jobs, "advice", a_slow_bug)],
)
def test_a_crash_in_mid_round_leaves_the_save_a_log_and_one_line(
    soft17, monkeypatch, tmp_path, owner, name, bug
):
    run = App.run

    def deal_and_run(app):
        app.ctx.settings.speed = 0
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
        run(app)

    monkeypatch.setattr(App, "run", deal_and_run)
    monkeypatch.setattr(owner, name, bug)
    status, _, said = soft17.run("--table", "casino", "--seed", 17, "--data-dir", tmp_path)
    log = tmp_path / crash.LOG_NAME
    assert (status, said.count("\n")) == (1, 1)
    assert str(log) in said
    assert "Traceback" in log.read_text()
    assert "a planted bug" in log.read_text()
    profile = open_profile(tmp_path)
    assert (profile.wallet.staked_at, str(profile.bankroll)) == ("casino", "990")
    assert not profile.database.notices.waiting
    profile.database.close()


def test_the_log_grows_and_finds_another_place_if_it_must(soft17, monkeypatch, tmp_path):
    monkeypatch.setattr(edge, "house_edge_percent", a_bug)
    soft17.run("edge")
    soft17.run("edge")
    log = tmp_path / "data" / crash.LOG_NAME
    assert log.read_text().count("Traceback") == 2

    monkeypatch.setenv("SOFT17_DATA_DIR", str(log / "under-a-file"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    said = soft17.run("edge")[2]
    (spare,) = tmp_path.glob("soft17-*.log")
    assert str(spare) in said
    assert "a planted bug" in spare.read_text()


@pytest.mark.skipif(
    sys.platform != "linux" or Path("/dev/dri").exists(), reason="this machine has a screen"
)
@pytest.mark.parametrize(
    "wanted", [{}, {"SDL_VIDEODRIVER": "x11"}, {"DISPLAY": "none", "XDG_RUNTIME_DIR": "/none"}]
)
def test_with_no_display_it_names_the_commands_that_need_none(wanted, tmp_path):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in screens} | wanted
    done = subprocess.run(
        [sys.executable, "-m", "game"],
        cwd=ROOT,
        env=env,
        capture_output=True,
        text=True,
        timeout=60,
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert "no display" in line
    assert all(command in line for command in COMMANDS)
