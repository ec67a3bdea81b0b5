"""The flags that choose a video poker game and a bet."""

from game.cli.arguments import Parser, whole_number
from game.core.poker.games import GAMES, MOST_CHIPS


def add_machine_flags(parser: Parser) -> None:
    games = f"one of {', '.join(GAMES)}; default: 9/6"
    parser.add_argument("--paytable", default="9/6", metavar="GAME", help=games)
    chips = f"1 to {MOST_CHIPS} chips; default: {MOST_CHIPS}"
    parser.add_argument("--bet", type=whole_number(1, MOST_CHIPS), default=MOST_CHIPS, help=chips)
