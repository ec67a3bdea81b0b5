"""Exact odds."""

from game.core.blackjack.chart import Chart
from game.core.odds.blackjack.decision import Odds, advise, hand_odds
from game.core.odds.blackjack.strategy import basic_strategy, house_edge_percent
from game.core.odds.holdem.equity import Equity, PlayerEquity, equity
from game.core.odds.video_poker.holds import Hold, holds
from game.core.poker.holdem import outs

__all__ = [
    "Chart",
    "Equity",
    "Hold",
    "Odds",
    "PlayerEquity",
    "advise",
    "basic_strategy",
    "equity",
    "hand_odds",
    "holds",
    "house_edge_percent",
    "outs",
]
