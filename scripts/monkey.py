"""Drive the real scenes with random keys, clicks, pastes, resizes, closes and API faults.

Run it with the test environment's Python. It needs no screen or network, and has its own save.

Example:
  .venv-dev/bin/python scripts/monkey.py --events 1000000 --jobs 2
"""

import argparse
import faulthandler
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import _headless  # noqa: F401

from tests.monkey import Monkey

HANG = 120
"""Seconds without a frame, after which every thread's stack is printed and the run fails."""


def shake(seed: int, events: int) -> tuple[Counter, Counter, int] | None:
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(seed, folder)
        try:
            monkey.run(events, lambda: faulthandler.dump_traceback_later(HANG, exit=True))
        except Exception:
            print(*monkey.latest, sep="\n", file=sys.stderr)
            traceback.print_exc()
            print(f"Seed {seed} failed after {monkey.done.total():,} events.", file=sys.stderr)
            return None
        finally:
            faulthandler.cancel_dump_traceback_later()
    return monkey.done, monkey.visited, monkey.checks


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--events", type=int, default=20_000, help="in all; default: 20,000")
    parser.add_argument("--seed", type=int, default=17)
    parser.add_argument("--jobs", type=int, default=1, help="monkeys, each with the next seed")
    args = parser.parse_args()
    seeds, share = range(args.seed, args.seed + args.jobs), -(-args.events // args.jobs)
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        results = list(pool.map(shake, seeds, [share] * args.jobs))
    if not all(results):
        sys.exit(1)
    done, visited, checks = zip(*results, strict=True)
    done, visited = sum(done, Counter()), sum(visited, Counter())
    print(f"{done.total():,} events passed, with {sum(checks):,} checks of the screen")
    for counts in (done, visited):
        print("  " + ", ".join(f"{name} {count:,}" for name, count in counts.most_common()))


if __name__ == "__main__":
    main()
