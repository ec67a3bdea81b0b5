"""From starting Python to the first frame on screen."""

import tempfile
from functools import partial

from benchmarks.measure import FIRST_FRAME, launch, medians, ms, real_display, report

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


def run() -> None:
    with tempfile.TemporaryDirectory() as folder, real_display():
        game = partial(launch, FIRST_FRAME, "--data-dir", folder)
        mine, bare = medians(game, partial(launch, BARE_WINDOW), runs=15)
    report("Launch to the menu", ms(mine), f"bare pygame window {ms(bare)}", mine / bare, most=2)
