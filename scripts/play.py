"""Install Soft 17 into a private environment and open it. Arguments go to `soft17`."""

import sys

from _environment import hand_over, prepare

if __name__ == "__main__":
    hand_over([prepare(), "-P", "-m", "game", *sys.argv[1:]])
