"""What import-linter cannot say."""

import subprocess
import sys

from tests.helpers import ROOT


def test_the_tests_of_the_sessions_load_no_pygame():
    code = """
import pkgutil, sys, importlib
for module in pkgutil.iter_modules(["tests/play"], "tests.play."):
    importlib.import_module(module.name)
assert "game.play.blackjack.exam" in sys.modules and "pygame" not in sys.modules
"""
    subprocess.check_call([sys.executable, "-c", code], cwd=ROOT)
