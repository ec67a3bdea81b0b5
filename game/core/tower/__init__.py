"""The Tower: blackjack decides whether a hand scores, and poker how much. Start at `moves.py`."""
