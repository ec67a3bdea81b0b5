"""Measure the game, printing each figure beside its baseline from the same run.

Run it with the test environment's Python, on a quiet machine.

Examples:
  .venv-dev/bin/python scripts/benchmark.py
  .venv-dev/bin/python scripts/benchmark.py history
"""

import argparse
import compileall
import platform
from importlib import import_module

from _headless import ROOT

PARTS = ("launch", "frames", "resources", "engine", "history", "poker", "coach")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    compileall.compile_dir(ROOT / "game", quiet=1)  # as installing does, and pygame's has
    print(f"Python {platform.python_version()} on {platform.platform()}")
    for part in parts:
        print(f"\n{part.upper()}")
        import_module(f"benchmarks.{part}").run()


if __name__ == "__main__":
    main()
