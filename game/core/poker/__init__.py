"""Poker hands of five to seven cards."""

from game.core.poker.lookup import best_five, evaluate, winners
from game.core.poker.ranking import Category, HandRank

__all__ = ["Category", "HandRank", "best_five", "evaluate", "winners"]
