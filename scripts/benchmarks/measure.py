"""Timing and reporting."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from unittest.mock import patch

from _environment import ROOT
from _xvfb import virtual_screen

# Stops the real command once it has shown so many frames. The first is the title.
_UNTIL_FRAME = """
import os, sys
from game.cli import main
from game.ui.kit.display import Display
show, frames = Display.show, []
def shown(display):
    frames.append(show(display))
    if len(frames) == {}:
        print(flush=True)
        os._exit(0)
Display.show = shown
main(sys.argv[1:])
"""
TITLE_FRAME, FIRST_SCENE = _UNTIL_FRAME.format(1), _UNTIL_FRAME.format(2)
# In MB. Linux's own figure, since getrusage's can be inherited from a larger parent.
PEAK_MEMORY = """
def peak_memory(field="VmHWM"):
    try:
        with open("/proc/self/status") as status:
            return next(int(line.split()[1]) for line in status if field in line) * 1024 / 1e6
    except OSError:
        return float("nan")
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*jobs: Callable[[], float], runs: int = 7) -> list[float]:
    """Jobs take turns, so that a slow spell of the machine falls on all alike."""
    return [
        median(times) for times in zip(*([job() for job in jobs] for _ in range(runs)), strict=True)
    ]


def timed(*jobs: Callable[[], object], runs: int = 7) -> list[float]:
    return medians(*(lambda job=job: seconds(job) for job in jobs), runs=runs)


def launch(code: str, *arguments: object) -> float:
    """Seconds from starting Python until `code` prints a line."""
    start = time.perf_counter()
    command = [sys.executable, "-c", code, *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        if not process.stdout.readline():
            raise RuntimeError("the game did not start")
        return time.perf_counter() - start


def report(
    what: str,
    figure: str,
    baseline: str = "",
    ratio: float | None = None,
    most: float = 0,
    least: float = 0,
) -> None:
    """`ratio` is held against the target of `most` or `least`, if there is one."""
    verdict = "" if ratio is None else f"{ratio:8.2f}"
    if most or least:
        met = ratio <= most if most else ratio >= least
        verdict += (
            f"  target {'<=' if most else '>='} {most or least:g}  {'met' if met else 'MISSED'}"
        )
    print(f"  {what:44}{figure:>14}  {baseline:34}{verdict}".rstrip(), flush=True)


def ms(time_taken: float) -> str:
    return f"{time_taken * 1000:,.{2 if time_taken < 0.01 else 1 if time_taken < 0.1 else 0}f} ms"


@contextmanager
def real_display() -> Iterator[None]:
    """A real X window where Xvfb is installed; elsewhere SDL's dummy driver stays."""
    if not shutil.which("Xvfb"):
        print("  (no Xvfb: using SDL's dummy video driver)")
        yield
        return
    with virtual_screen() as screen, patch.dict(os.environ, screen):
        yield
