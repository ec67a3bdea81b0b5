"""What differs on other people's machines, as far as it can be set up here."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game.ui.kit.display import open_in_browser
from scripts._xvfb import virtual_screen
from tests.effort import sized
from tests.helpers import ROOT

needs_a_screen = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdpyinfo"))
    and not os.getenv("SOFT17_REQUIRE_XVFB"),
    reason="needs Xvfb and xdpyinfo",
)


def output_of(display, *command):
    return subprocess.check_output(command, env=os.environ | display, cwd=ROOT, text=True)


@needs_a_screen
@pytest.mark.parametrize(
    "tour", ["blackjack", *sized([], ["menus", "video", "tower_table", "poker"])]
)
def test_a_window_with_alpha_shows_the_same_pixels(tour, tmp_path):
    with virtual_screen() as display:
        visuals = output_of(display, "xdpyinfo")
        deep = re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", visuals)[1]
        walk = sys.executable, "-m", "tests.ui.window_pixels", tmp_path / "walk", tour
        plain, with_alpha = (
            output_of(display | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"} | visual, *walk)
            for visual in ({}, {"SDL_VIDEO_X11_VISUALID": deep})
        )
    assert plain.startswith("False")
    assert with_alpha == re.sub(r"(?m)^False", "True", plain)


@needs_a_screen
def test_a_size_saved_on_a_larger_monitor_is_fitted_to_the_desktop():
    program = (
        "from tests.player import Player\n"
        "with Player('--size', '1000x600') as player: player.resize((3840, 2160))\n"
        "with Player() as player: print(*player.app.display.size)"
    )
    with virtual_screen() as display:
        assert output_of(display, sys.executable, "-c", program).split()[-2:] == ["1904", "1071"]


def test_a_bundle_keeps_its_libraries_from_the_browser(monkeypatch, browser):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "bundle/_internal:own")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "own")
    open_in_browser(Path("chart.html"))
    assert browser.get(timeout=30).endswith("chart.html")
    assert os.environ["LD_LIBRARY_PATH"] == "own"


def test_a_fresh_install_does_not_take_pygame_3():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert any(need.startswith("pygame-ce") and need.endswith(",<3") for need in needs)
