"""Soft 17: blackjack and poker, with the odds on the table."""

__version__ = "3.0.0"
