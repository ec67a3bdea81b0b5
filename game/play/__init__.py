"""One player at one game, with no window. A sitting decides, judges and saves; scenes show it."""
