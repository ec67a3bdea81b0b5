"""One player at one game, with no window. A session decides, judges and saves; scenes show it."""
