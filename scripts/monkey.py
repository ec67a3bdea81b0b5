"""Drive the real scenes with random keys, clicks, gamepads, pastes, resizes and API faults.

Run it with the test environment's Python. It needs no screen or network, and has its own save.
It plays in batches, each with the next seed, and goes on after one that fails.

Example:
  .venv-dev/bin/python scripts/monkey.py --events 1000000 --jobs 2
"""

import argparse
import faulthandler
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import cycle
from multiprocessing import get_context
from typing import NamedTuple

import _headless  # noqa: F401

from tests.monkey import Monkey, all_sights

BATCH = 50_000
HANG = 120
"""Seconds for fifty frames, after which every thread's stack is printed and the batch fails."""


class Batch(NamedTuple):
    has_passed: bool
    done: Counter
    visited: Counter
    seen: set[str]
    checks: int = 0
    seconds: float = 0


def shake(seed: int, events: int) -> Batch:
    has_passed, start = True, time.process_time()
    frames = cycle(range(50))

    def on_frame() -> None:
        if not next(frames):  # each call starts a thread, which is too slow for every frame
            faulthandler.dump_traceback_later(HANG, exit=True)

    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(seed, folder)
        try:
            monkey.run(events, on_frame)
        except Exception:
            print(*monkey.latest, traceback.format_exc(), sep="\n", file=sys.stderr, flush=True)
            has_passed = False
        finally:
            faulthandler.cancel_dump_traceback_later()
    seconds = time.process_time() - start
    return Batch(has_passed, monkey.done, monkey.visited, monkey.seen, monkey.checks, seconds)


def shake_apart(seed: int, events: int) -> Batch:
    """In a process of its own, so that a crash or a hang ends only this batch."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        try:
            batch = pool.submit(shake, seed, events).result()
        except BrokenExecutor:
            print(f"Seed {seed} FAILED: it crashed or hung", flush=True)
            return Batch(False, Counter(), Counter(), set())
    count, verdict = batch.done.total(), "passed" if batch.has_passed else "FAILED after"
    each = 1000 * batch.seconds / max(1, count)
    print(f"Seed {seed} {verdict} {count:,} events, at {each:.1f} ms of CPU each", flush=True)
    return batch


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--events", type=int, default=20_000, help="in all; default: 20,000")
    parser.add_argument("--seed", type=int, default=17, help="of the first batch")
    parser.add_argument("--jobs", type=int, default=1, help="batches at a time")
    args = parser.parse_args()
    count = max(args.jobs, -(-args.events // BATCH))
    seeds, share = range(args.seed, args.seed + count), -(-args.events // count)
    with ThreadPoolExecutor(args.jobs) as pool:
        batches = list(pool.map(shake_apart, seeds, [share] * count))
    passes, done, visited, seen, checks, _ = zip(*batches, strict=True)
    done, visited = sum(done, Counter()), sum(visited, Counter())
    print(f"{sum(passes)} of {count} batches passed")
    print(f"{done.total():,} events, with {sum(checks):,} checks of the screen")
    for counts in (done, visited):
        print("  " + ", ".join(f"{name} {times:,}" for name, times in counts.most_common()))
    print("Never visited:", ", ".join(sorted(all_sights().difference(*seen))) or "none")
    sys.exit(not all(passes))


if __name__ == "__main__":
    main()
