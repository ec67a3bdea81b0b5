"""Walks some tours in a real window, and prints a digest of what it shows at each stop."""

import os
import shutil
import sys
import webbrowser
import zlib
from datetime import datetime
from itertools import count
from pathlib import Path

import pygame

from game.play import pages
from game.store import records
from tests.player import Player
from tests.small_samples import small_samples
from tests.tours import TOURS


class Noon(datetime):
    @classmethod
    def now(cls, zone=None):
        return cls(2027, 1, 1, 12, tzinfo=zone)


def main():
    numbers = count()

    def start(*arguments):
        folder = f"save {next(numbers)}"
        return Player("--size", "960x540", "--seed", 17, "--data-dir", folder, *arguments)

    for tour in TOURS:
        for name, player in tour(start) if tour.__name__ in sys.argv[1:] else ():
            player.app.draw()
            window = player.app.display._window.get_surface()
            is_opaque = min(pygame.image.tobytes(window, "RGBA")[3::4]) == 255
            pixels = zlib.crc32(pygame.image.tobytes(window, "RGB"))
            print(bool(window.get_masks()[3]), name, is_opaque, pixels)


if __name__ == "__main__":
    # Some screens show a path or the time, which must be the same in each run.
    scratch = Path(sys.argv[1])
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    os.chdir(scratch)
    pages.user_documents_path, records.datetime = lambda: scratch, Noon
    webbrowser.open = lambda _: None
    with small_samples():
        main()
