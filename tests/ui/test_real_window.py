"""A real window under Xvfb, with real key presses and clicks from xdotool."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from game.play.lesson.script import HANDS
from scripts._xvfb import virtual_screen
from tests.helpers import ROOT, eventually

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.getenv("SOFT17_REQUIRE_XVFB"),
    reason="needs Xvfb and xdotool",
)


class RealWindow:
    def __init__(self, display, report, *arguments):
        self._env = os.environ | display
        self._report, self._inputs = report, 0
        command = [sys.executable, "-m", "tests.ui.observed", report, "--size", "960x540"]
        self.process = subprocess.Popen([*command, *arguments], env=self._env, cwd=ROOT)

    def __enter__(self):
        eventually(self._report.exists)
        self.id = self.xdotool("search", "--sync", "--pid", self.process.pid).split()[-1]
        self.xdotool("windowfocus", "--sync", self.id)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self._env, text=True)

    @property
    def screen(self):
        return json.loads(self._report.read_text())

    def key(self, name):
        return self._send("key", name)

    def click(self, name):
        return self._send(
            "mousemove",
            "--window",
            self.id,
            *self.screen["buttons"][name],
            "click",
            "--delay",
            1,
            1,
        )

    def _send(self, *words):
        self._inputs += 1
        self.xdotool(*words)
        eventually(lambda: self.screen["inputs"] == self._inputs)
        return self.screen

    def play_round(self, by_mouse):
        """Deal and stand. Returns the cards on screen, in the order that they were dealt."""
        if "shuffle" in self.screen["buttons"]:
            self.click("shuffle") if by_mouse else self.key("space")
        screen = self.click("deal") if by_mouse else self.key("space")
        for action, key in (("decline", "n"), ("stand", "s")):
            if action in screen["buttons"]:
                screen = self.click(action) if by_mouse else self.key(key)
        assert "Shuffled by 127.0.0.1" in screen["text"]
        up, hole, *drawn, first, second = screen["cards"]
        return [first, up, second, hole, *drawn]


@pytest.fixture(scope="module")
def display():
    with virtual_screen() as screen:
        yield screen


def test_the_cards_on_the_table_are_the_ones_the_api_served(display, api, tmp_path):
    def served(decks, shoe):
        return [str(card) for card in api.served_shoes(decks)[shoe]]

    with RealWindow(display, tmp_path / "screen.json", "--api-url", api.url) as window:
        assert window.xdotool("getwindowname", window.id).startswith("Soft 17")
        window.key("1")
        window.click("open-house")
        dealt = [card for n in range(15) for card in window.play_round(by_mouse=n % 2)]
        assert dealt == served(1, 0) + served(1, 1)[:8]

        window.key("Escape")
        window.click("chooser")
        window.key("2")
        dealt = []
        while 52 - len(dealt) >= 20:
            dealt += window.play_round(by_mouse=True)
        assert dealt == served(1, 2)[: len(dealt)]
        dealt = window.play_round(by_mouse=False)
        assert dealt == served(1, 3)[: len(dealt)]

        window.click("back")
        window.key("1")
        window.click("casino")
        window.xdotool("windowsize", "--sync", window.id, 1200, 900)
        eventually(lambda: window.screen["size"] == [1200, 900])
        dealt = [card for n in range(3) for card in window.play_round(by_mouse=n % 2)]
        assert dealt == served(6, 0)[: len(dealt)]
        assert "6 decks, shuffled between rounds" in window.key("F1")["text"]
        window.click("Blackjack")
        assert "Two elevens would bust" in window.click("values")["text"]

        window.key("Escape")
        window.key("Escape")
        assert window.click("poker")["cards"] == served(1, 4)[:5]
        assert window.key("space")["cards"] == served(1, 4)[5:10]


def test_every_game_plays_by_real_keys_and_clicks(display, api, tmp_path):
    def keys(names):
        return [window.key(name) for name in names.split()][-1]["text"]

    with RealWindow(display, tmp_path / "screen.json", "--api-url", api.url) as window:
        keys("1 4")
        window.play_round(by_mouse=True)
        keys("Escape 4 1")
        window.click("deal")
        for _ in HANDS:
            for move in ("decline", "stand", "next"):
                if move in window.screen["buttons"]:
                    window.click(move)
        assert "You are ready" in window.screen["text"]

        keys("Escape 2")
        eventually(lambda: " of 0" not in keys("s space"))
        window.click("back")
        assert "1 of 10" in keys("3 d space")

        keys("Escape Escape 5")
        while "GRADE" not in window.screen["text"]:
            keys("space n s" if "result" not in window.screen["buttons"] else "space")
        assert "Shuffled by 127.0.0.1" in keys("Escape Escape 2 w o v space 1 space")
        assert "Video Poker" in keys("Escape y").title()


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize("layout", ["ru", "gr", "il"])
def test_shortcuts_work_without_latin_letters(display, tmp_path, layout):
    def choose(name):
        subprocess.check_call(["setxkbmap", "-display", display["DISPLAY"], name])

    cards = "--table", "classic", "--cards", "2d 9c 3h Ts 4d"
    choose(layout)
    try:
        with RealWindow(display, tmp_path / "screen.json", *cards) as window:
            window.key("space")
            assert "4d" in window.key(43)["cards"]
            assert "9 loses to 19" in window.key(39)["text"]
            window.key("Escape")
            window.key(11)
            assert "Hand A" in window.key(25)["text"]  # in Hebrew, W's place has a plain quote
    finally:
        choose("us")


def test_losing_the_terminal_closes_the_save_cleanly(display, tmp_path):
    with RealWindow(display, tmp_path / "screen.json", "--table", "classic") as window:
        window.key("space")
        window.process.send_signal(signal.SIGHUP)
        assert window.process.wait(timeout=30) == 0
    assert not list(tmp_path.glob("data/*-wal"))


@pytest.mark.parametrize("fault", ["hang", "drip"])
def test_the_window_closes_without_waiting_for_a_request(display, api, tmp_path, fault):
    api.fault = fault
    with RealWindow(display, tmp_path / "screen.json", "--api-url", api.url) as window:
        eventually(lambda: api.requests)
        window.process.terminate()
        # The request's own limit is longer than this, so waiting for it would time out.
        assert window.process.wait(timeout=5) == 0


def test_a_resting_pointer_leaves_a_newcomer_at_the_first_game(display, tmp_path):
    with RealWindow(display, tmp_path / "first.json", "--data-dir", tmp_path / "1") as window:
        window.xdotool("mousemove", "--window", window.id, *window.screen["buttons"]["tower"])
    with RealWindow(display, tmp_path / "second.json", "--data-dir", tmp_path / "2") as window:
        assert "First game" in window.key("Return")["text"]
