"""Walks some tours in a real window, and prints a digest of what it shows at each stop."""

import sys
import tempfile
import zlib

import pygame

from tests.player import Player
from tests.small_samples import small_samples
from tests.tours import TOURS


def main(scratch):
    def start(*arguments):
        folder = tempfile.mkdtemp(dir=scratch)
        return Player("--size", "960x540", "--seed", 17, "--data-dir", folder, *arguments)

    for tour in TOURS:
        for name, player in tour(start) if tour.__name__ in sys.argv[1:] else ():
            player.app.draw()
            window = player.app.display._window.get_surface()
            is_opaque = min(pygame.image.tobytes(window, "RGBA")[3::4]) == 255
            pixels = zlib.crc32(pygame.image.tobytes(window, "RGB"))
            print(bool(window.get_masks()[3]), name, is_opaque, pixels)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, small_samples():
        main(scratch)
