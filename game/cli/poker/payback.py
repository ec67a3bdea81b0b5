"""Give a video poker game's exact return under best play, over all 2,598,960 deals.

Example:
  soft17 payback --paytable double-bonus --bet 1
"""

from argparse import Namespace

from game.cli.arguments import Parser
from game.cli.output import to_json
from game.cli.poker.hold import add_machine_flags, game_from
from game.core.odds.video_poker.payback import return_percent
from game.core.poker.games import MOST_CHIPS, SHORT_ROYAL


def add_arguments(parser: Parser) -> None:
    add_machine_flags(parser)
    parser.add_json()


def run(args: Namespace) -> None:
    game = game_from(args)
    percent = return_percent(game.key, args.bet)
    if args.json:
        print(to_json({"paytable": game.key, "bet": args.bet, "return_percent": percent}))
        return
    print(f"{game.name} returns {percent:.4f}% under best play, at a bet of {args.bet}.")
    print(game.about)
    if args.bet == MOST_CHIPS:
        full, short = percent, return_percent(game.key, 1)
        other = f"A bet of 1 to {MOST_CHIPS - 1} returns {short:.4f}%."
    else:
        full, short = return_percent(game.key, MOST_CHIPS), percent
        other = f"A bet of {MOST_CHIPS} returns {full:.4f}%."
    royal = game.lines[0]
    if royal.pays <= SHORT_ROYAL:
        return
    print(f"{other} Betting under {MOST_CHIPS} gives up {full - short:.2f} chips in each 100 bet,")
    print(f"as a {royal.name.lower()} then pays {SHORT_ROYAL} for each chip, not {royal.pays}.")
