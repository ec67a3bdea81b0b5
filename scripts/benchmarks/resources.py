"""The processor at rest, and memory over a long visit. Each has a process of its own."""

import subprocess
import sys
import tempfile

from _environment import ROOT

from benchmarks.measure import PEAK_MEMORY, real_display, report
from tests.fake_api import FakeApi

REST = """
import os, sys, threading, time
def measure():
    time.sleep(7)  # for the deal, and the cards that are painted ahead after it
    start = time.process_time()
    time.sleep(10)
    print((time.process_time() - start) * 10, flush=True)
    os._exit(0)
threading.Thread(target=measure).start()
"""
GAME_AT_REST = f"""{REST}
import pygame
from game.cli import main
threading.Timer(2, pygame.event.post, [pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE)]).start()
main(["--table", "casino", "--cards", "Qh Ks 6c 9d", "--data-dir", sys.argv[1]])
"""
BARE_AT_REST = f"""{REST}
import pygame
pygame.display.init()
window, clock = pygame.Window("Bare", (1280, 720)), pygame.Clock()
while True:
    pygame.event.get()
    clock.tick(60)
"""
LONG_VISIT = f"""{PEAK_MEMORY}
import sys
from game.ui.table.keys import KEYS
from tests.player import Player
with Player("--data-dir", sys.argv[1], "--api-url", sys.argv[2]) as player:
    player.press("2 W O 6 Space V Space Space Esc 4 4 Esc Esc F1 Down Down Esc Y Esc 1 3")
    assert player.at == "OwnSeat", player.at
    for rounds in (1000, 10_000):
        while player.ctx.profile.wallet.visit.rounds < rounds:
            best = [b.id for b in player.scene.buttons() if b.badge]
            player.press(KEYS[best[0]] if best else "Space")
        print(peak_memory())
"""


def figures(code: str, *arguments: str) -> list[float]:
    output = subprocess.check_output([sys.executable, "-c", code, *arguments], cwd=ROOT)
    return [float(word) for word in output.split()]


def run() -> None:
    with tempfile.TemporaryDirectory() as folder, real_display(), FakeApi() as api:
        (mine,), (bare,) = figures(GAME_AT_REST, folder), figures(BARE_AT_REST)
        what = "At a table at rest, % of a core"
        report(what, f"{mine:.1f}", f"bare pygame loop {bare:.1f}", mine, most=3)
        early, late = figures(LONG_VISIT, folder, api.url)
    report("Peak memory at 1280x720, MB", f"{late:.0f}", "after 10,000 rounds", late, most=120)
    report("  against 1,000 rounds", f"{late:.0f}", f"{early:.0f}", late / early, most=1.05)
