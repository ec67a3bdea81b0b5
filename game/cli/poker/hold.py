"""Give all 32 video poker holds with their exact payback per chip, stake included, best first.

Example:
  soft17 hold Ah Kh Qh Jh 5h --paytable 8/5
  soft17 hold 2c 2d 9h Th Ks --paytable deuces
"""

from argparse import Namespace

from game.cli.arguments import Parser, whole_number
from game.cli.output import print_columns, to_json
from game.core.cards import spell
from game.core.odds import holds
from game.core.poker.games import GAMES, MOST_CHIPS, Game, game_named, read_pays, with_pays


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hand", nargs="+", metavar="HAND", help="five cards")
    add_machine_flags(parser)
    parser.add_json()


def run(args: Namespace) -> None:
    found = holds(" ".join(args.hand), game_from(args).key, args.bet)
    if args.json:
        print(to_json({"holds": [{"keep": h.keep, "payback": float(h.payback)} for h in found]}))
        return
    rows = [(spell(hold.keep) or "nothing", f"{float(hold.payback):.4f}") for hold in found]
    print_columns([("Keep", "Payback"), *rows], "<>")


def add_pay_table_flags(parser: Parser) -> None:
    games = f"one of {', '.join(GAMES)}; default: 9/6"
    parser.add_argument("--paytable", default="9/6", metavar="GAME", help=games)
    pays = "what each line of that game pays a chip at a bet of 5, best hand first"
    parser.add_argument("--pays", metavar="800,50,...", help=pays)


def game_from(args: Namespace) -> Game:
    game = game_named(args.paytable)
    return game if args.pays is None else with_pays(game, read_pays(args.pays))


def add_machine_flags(parser: Parser) -> None:
    add_pay_table_flags(parser)
    chips = f"1 to {MOST_CHIPS} chips; default: {MOST_CHIPS}"
    parser.add_argument("--bet", type=whole_number(1, MOST_CHIPS), default=MOST_CHIPS, help=chips)
