"""The Tower's rules in motion: a move in, and the next run and its events out."""
