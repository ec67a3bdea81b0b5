"""From starting Python to the first frame on screen."""

import tempfile
from functools import partial

from benchmarks.measure import FIRST_FRAME, launch, medians, ms, real_display, report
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
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as played:
        play_at_casino(played)
        games = [partial(launch, FIRST_FRAME, "--data-dir", folder) for folder in (new, played)]
        with real_display():
            *times, bare = medians(*games, partial(launch, BARE_WINDOW), runs=21)
    for what, mine in zip(("Launch to the menu", "  with a shoe saved"), times, strict=True):
        report(what, ms(mine), f"bare pygame window {ms(bare)}", mine / bare, most=1.7)
