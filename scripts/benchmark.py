"""Measure the game, printing each figure beside its baseline from the same run.

Run it with the test environment's Python, on a quiet machine.

Examples:
  .venv-dev/bin/python scripts/benchmark.py
  .venv-dev/bin/python scripts/benchmark.py history
"""

import argparse
import compileall
import platform
import subprocess
import sys

from _headless import ROOT

PARTS = (
    "launch",
    "frames",
    "waits",
    "tower",
    "resources",
    "engine",
    "spread",
    "history",
    "poker",
    "video",
    "coach",
)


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
        print(f"\n{part.upper()}", flush=True)
        # A process each, so that no part finds tables that another has filled.
        code = f"import _headless; from benchmarks.{part} import run; run()"
        subprocess.check_call([sys.executable, "-c", code], cwd=ROOT / "scripts")


if __name__ == "__main__":
    main()
