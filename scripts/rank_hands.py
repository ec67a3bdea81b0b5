"""Print the order of Hold'em starting hands behind "top 10%", for game/core/poker/top_hands.py.

It takes about a minute, in an environment where the game is installed.
"""

from itertools import chain
from textwrap import fill

from game.core.odds.holdem.equity import prepare
from game.core.poker.range_text import parse_range
from game.core.poker.ranges import CELLS
from game.core.steps import finish

DEALS, OPPONENTS = 200_000, 3


def equity_of(name: str) -> float:
    """Against random hands, each of a kind's pockets is as good as any other."""
    reckoning = finish(prepare([min(parse_range(name).pockets, key=str), *["random"] * OPPONENTS]))
    for _ in reckoning.sample(DEALS):
        pass
    return reckoning.result().players[0].equity


if __name__ == "__main__":
    print(fill(" ".join(sorted(chain(*CELLS), key=equity_of, reverse=True)), 96))
