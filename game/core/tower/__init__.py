"""The Tower: a duel in which you cheat, and so does the dealer. Start at `engine/moves.py`."""
