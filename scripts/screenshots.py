"""Save a picture of every screen. Run it with the test environment's Python.

Examples:
  .venv-dev/bin/python scripts/screenshots.py --size 960x540 --tour blackjack
  .venv-dev/bin/python scripts/screenshots.py --manual
"""

import argparse
import tempfile
from pathlib import Path

from _headless import ROOT

from tests.player import Player
from tests.tours import TOURS
from tests.tours.course import every_step
from tests.tours.tables import drunk

ALL_TOURS = [*TOURS, drunk, every_step]


def start_at(size: str, scratch: str):
    def start(*arguments: object) -> Player:
        folder = tempfile.mkdtemp(dir=scratch)
        return Player("--size", size, "--seed", 17, "--data-dir", folder, *arguments)

    return start


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--size", action="append", help="default: small, large and tall")
    parser.add_argument("--tour", action="append", choices=[tour.__name__ for tour in ALL_TOURS])
    parser.add_argument("--out", type=Path, default=ROOT / "screenshots")
    parser.add_argument(
        "--manual", "--readme", action="store_true", help="make only the manual's picture"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if args.manual:
            start = start_at("1280x720", scratch)
            with start("--table", "casino", "--cards", "Qh Ks 6c 9d") as player:
                player.press("3 2 2 2 2 Space W").screenshot(ROOT / "docs" / "table.png")
            return
        for size in args.size or ["960x540", "1920x1080", "1000x1400"]:
            (args.out / size).mkdir(parents=True, exist_ok=True)
            for tour in ALL_TOURS:
                if not args.tour or tour.__name__ in args.tour:
                    for name, player in tour(start_at(size, scratch)):
                        player.screenshot(args.out / size / f"{name}.png")
            print(args.out / size)


if __name__ == "__main__":
    main()
