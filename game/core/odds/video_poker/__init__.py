"""The exact value of each video poker hold, and of a whole game."""
