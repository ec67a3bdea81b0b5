"""Synthesise the loops into assets/music: all of them, or those named."""

import argparse

import soundfile
from _environment import ROOT
from studio.band import Band
from studio.signals import RATE, Samples
from studio.tunes import LOOPS

COMPRESSION = 0.85
"""From 0 to 1: enough to keep the folder under 6 MB."""


def save(name: str, loop: Samples) -> None:
    path = ROOT / "assets" / "music" / f"{name}.ogg"
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=COMPRESSION) as file:
        for start in range(0, len(loop), RATE):  # one long write can crash libsndfile
            file.write(loop[start : start + RATE])
    print(f"{name}: {len(loop) / RATE:.1f} s, {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(LOOPS))
    names = parser.parse_args().names or LOOPS
    if unknown := [name for name in names if name not in LOOPS]:
        parser.error(f"there is no loop called {unknown[0]}")
    for name in names:
        save(name, Band(LOOPS[name]).play())
