"""Install Soft 17 with its test tools and run the tests. Arguments go to pytest."""

import os
import sys

from _environment import ROOT, hand_over, prepare

if __name__ == "__main__":
    python = prepare("dev")
    os.chdir(ROOT)
    hand_over([python, "-m", "pytest", *sys.argv[1:]])
