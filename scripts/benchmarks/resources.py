"""The processor at rest, and memory over long visits. Each has a process of its own."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from _environment import ROOT

from benchmarks.measure import PEAK_MEMORY, real_display, report
from game.core.tower import bots
from game.core.tower.engine import moves
from tests.fake_api import FakeApi

RUNS = 10
REST = """
import os, sys, threading, time
def measure():
    time.sleep(27)  # for the deal, for ambient motion to stop, and for the loop to slow down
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
main(["--table", "casino", "--cards", "Qh Ks 6c 9d", *sys.argv[1:]])
"""
BARE_AT_REST = f"""{REST}
import pygame
pygame.display.init()
window, clock = pygame.Window("Bare", (1280, 720)), pygame.Clock()
while True:
    pygame.event.get()
    clock.tick(60)
"""
VISIT = f"""{PEAK_MEMORY}
import pathlib, sys, tempfile
sys.path.append("scripts")
from benchmarks import visits
from tests.player import Player
name, url, runs = sys.argv[1:]
with tempfile.TemporaryDirectory() as save, Player("--data-dir", save, "--api-url", url) as player:
    for stop in getattr(visits, name)(player, pathlib.Path(runs)):
        player.wait(visits.LOOK)
        print(peak_memory())
"""


def figures(code: str, *arguments: object) -> list[float]:
    output = subprocess.check_output([sys.executable, "-c", code, *map(str, arguments)], cwd=ROOT)
    return [float(word) for word in output.split()]


def expert_runs() -> list[tuple[int, list[str]]]:
    """Played here, so that the bot's own memory is not counted."""
    return [
        (seed, [move for move, _ in bots.steps("expert", moves.start(seed)[0])])
        for seed in range(1, RUNS + 1)
    ]


def at_rest(folder: str) -> None:
    (bare,) = figures(BARE_AT_REST)
    for sound, flags, most in (("silent", ["--mute"], 3), ("with music", [], 3)):
        (mine,) = figures(GAME_AT_REST, "--data-dir", folder, *flags)
        what = f"At a table at rest, {sound}, % of a core"
        report(what, f"{mine:.1f}", f"bare pygame loop {bare:.1f}", mine, most=most)


def memory(runs: Path) -> None:
    runs.write_text(json.dumps(expert_runs()), encoding="utf-8")
    with FakeApi() as api:
        *_, table = figures(VISIT, "one_table", api.url, runs)
        report("Peak MB at 1280x720: a visit to one table", f"{table:.0f}", "", table, most=140)
        first, *_, last = figures(VISIT, "everything", api.url, runs)[-RUNS:]
    report("  a tour of everything", f"{last:.0f}", "ending with ten Tower runs", last, most=180)
    report(
        "  after the tenth run", f"{last:.0f}", f"the first, {first:.0f}", last / first, most=1.05
    )


def run() -> None:
    with tempfile.TemporaryDirectory() as folder, real_display():
        at_rest(folder)
        memory(Path(folder, "runs.json"))
