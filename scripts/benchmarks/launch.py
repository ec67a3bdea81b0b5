"""From starting Python to the first frame on screen."""

import tempfile
from functools import partial

from benchmarks.measure import FIRST_SCENE, TITLE_FRAME, launch, medians, ms, real_display, report
from tests.player import Player

# As bare as can be: `pygame.init()` would start sound too, and be an easier mark.
BARE_WINDOW = """
import os, pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("black")
window.flip()
print(flush=True)
os._exit(0)
"""


def play_at_casino(folder: str) -> None:
    with Player("--table", "casino", "--seed", 1, "--data-dir", folder) as player:
        player.press("Space")
        while player.table.legal_actions:
            player.press("N S")


def run() -> None:
    with tempfile.TemporaryDirectory() as save:
        play_at_casino(save)
        games = [partial(launch, code, "--data-dir", save) for code in (TITLE_FRAME, FIRST_SCENE)]
        with real_display():
            title, menu, bare = medians(*games, partial(launch, BARE_WINDOW), runs=11)
    against = f"bare pygame window {ms(bare)}"
    report("Launch to the title", ms(title), against, title / bare, most=2)
    report("  to a menu that takes input", ms(menu), against, menu / bare, most=5)
