"""Soft 17: blackjack and poker, with the odds on the table."""

__version__ = "1.0.0"
