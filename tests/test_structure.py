"""What import-linter cannot say."""

import pkgutil
import subprocess
import sys
from importlib import import_module

from game.ui import scenes
from game.ui.kit.scene import Scene
from tests.helpers import ROOT


def test_no_scene_is_more_than_two_steps_below_scene():
    for module in pkgutil.walk_packages(scenes.__path__, "game.ui.scenes."):
        import_module(module.name)
    grandchildren = [low for child in Scene.__subclasses__() for low in child.__subclasses__()]
    assert len(Scene.__subclasses__()) > 10
    assert [deep for scene in grandchildren for deep in scene.__subclasses__()] == []


def test_the_tests_of_the_sittings_load_no_pygame():
    code = """
import pkgutil, sys, importlib
for module in pkgutil.iter_modules(["tests/play"], "tests.play."):
    importlib.import_module(module.name)
assert "game.play.exam" in sys.modules and "pygame" not in sys.modules
"""
    subprocess.check_call([sys.executable, "-c", code], cwd=ROOT)
