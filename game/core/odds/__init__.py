"""Exact odds. This is the only part of the core that uses NumPy."""

from game.core.odds.holdem import Equity, PlayerEquity, equity
from game.core.odds.video import Hold, holds
from game.core.poker.holdem import outs

__all__ = ["Equity", "Hold", "PlayerEquity", "equity", "holds", "outs"]
