"""The Tower: blackjack decides whether a hand scores, and poker how much. See `engine/moves`."""
