"""What import-linter cannot say."""

import subprocess
import sys

from tests.helpers import ROOT


def test_the_tests_of_the_sessions_load_no_pygame():
    code = """
import pathlib, sys, importlib
for file in pathlib.Path("tests/play").rglob("*.py"):
    importlib.import_module(".".join(file.with_suffix("").parts))
assert "game.play.blackjack.exam" in sys.modules and "pygame" not in sys.modules
"""
    subprocess.check_call([sys.executable, "-c", code], cwd=ROOT)
