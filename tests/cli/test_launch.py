"""What a launch loads before its first frame. Each module costs the player a moment's wait."""

import os
import subprocess
import sys

from tests.helpers import ROOT
from tests.player import Player

MAY_LOAD = {
    "game": "cli core play store supply ui",
    "game.cli": "arguments output start_up status window",
    "game.core": "numbers seeds blackjack cards chips errors make_up notation shoe shuffling steps",
    "game.core.blackjack": "hand options rules",
    "game.play": "dealing profile wallet worker",
    "game.store": "codecs database disk errors files history kept records rows schema seats"
    " settings shapes state tally tower",
    "game.supply": "cards errors prefetch",
    "game.ui": "app art context kit places router scenes",
    "game.ui.art": "cards chips pieces",
    "game.ui.kit": "assets audio budget button cache canvas controls display inputs layout"
    " lettering motion music pad pad_marks patience recorded_buttons recording scene"
    " scene_stack shapes sprites theme",
    "game.ui.scenes": "menu",
}
LIBRARIES = {"fontpkg_barlow_semi_condensed", "fontpkg_bungee", "game"}
SLOW = {"decimal", "email", "fractions", "logging", "socket", "statistics", "subprocess"}
"""Of the standard library, whose other modules come and go with Python's version."""
FIRST_FRAME = """
import os, sys, pygame
before = set(sys.modules)
from game.cli import main
from game.ui.kit.display import Display
def show(display):
    print(*set(sys.modules) - before, flush=True)
    os._exit(0)
Display.show = show
main(sys.argv[1:])
"""


def test_a_returning_player_waits_only_for_what_the_menu_needs(tmp_path):
    with Player("--table", "casino", "--seed", 1, "--data-dir", tmp_path) as player:
        player.press("Space")
        while player.table.legal_actions:
            player.press("N S")
        assert player.ctx.profile.history.count == 1
    command = [sys.executable, "-c", FIRST_FRAME, "--offline", "--data-dir", tmp_path]
    quiet = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    loaded = set(subprocess.check_output(command, cwd=ROOT, env=quiet, text=True).split())
    allowed = {f"{home}.{name}" for home, names in MAY_LOAD.items() for name in names.split()}
    assert "game.ui.scenes.menu" in loaded
    standard = {name for name in loaded if name.partition(".")[0] in sys.stdlib_module_names}
    assert loaded - allowed - standard == LIBRARIES
    assert not loaded & SLOW
