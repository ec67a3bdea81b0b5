"""Build the game for players who have no Python, and leave one archive in dist/.

It is for the system that this runs on: a .zip on Windows, and elsewhere a .tar.gz.
"""

import argparse
import os

from _environment import ROOT, hand_over, prepare

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    python = prepare("bundle")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.chdir(ROOT / "scripts")
    hand_over([python, "-m", "bundle"])
