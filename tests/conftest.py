"""No test needs a display, a sound card, the network or the player's own save."""

import ctypes
import gc
import os
import webbrowser
from queue import SimpleQueue

import pytest
from hypothesis import HealthCheck, settings

from tests.fake_api import FakeApi

pytest.register_assert_rewrite("tests.invariants")
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", NO_PROXY="127.0.0.1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
if os.name == "nt":  # SDL unloads it as each game closes, and Wine's has a thread still inside
    ctypes.WinDLL("xinput1_4")
settings.register_profile(
    "quick", max_examples=100, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("quick")


def pytest_xdist_auto_num_workers():
    return (os.cpu_count() or 1) + 1  # many tests spend their time waiting


def pytest_collection_finish():
    gc.freeze()  # or closing a scene would look for garbage among all of pytest's objects


@pytest.fixture(autouse=True)
def _offline_with_a_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("SOFT17_OFFLINE", "1")
    monkeypatch.setenv("SOFT17_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("SOFT17_API_URL", raising=False)


@pytest.fixture(autouse=True)
def browser(monkeypatch):
    """The addresses that a browser would have been asked to open."""
    asked = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", asked.put)
    return asked


@pytest.fixture
def api():
    with FakeApi() as server:
        yield server
