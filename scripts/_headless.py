"""Import this first: it lets a script drive the game with no screen, sound card or network."""

import os
import sys
import webbrowser

from _environment import ROOT

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.update(SDL_AUDIODRIVER="dummy", SOFT17_OFFLINE="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["NO_PROXY"] = "127.0.0.1"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the soft17 command does
webbrowser.open = lambda *_: False  # the monkey presses every button
sys.path.insert(0, str(ROOT))

__all__ = ["ROOT"]
