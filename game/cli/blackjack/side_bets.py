"""Give the exact house edge of each side bet, for the cards left. Below zero, the edge is yours.

Example:
  soft17 side-bets --decks 2 --seen "As Ah Kd"
"""

from argparse import Namespace
from collections import Counter

from game.cli.arguments import Parser
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.output import print_columns, to_json
from game.core import parse_cards
from game.core.blackjack.rules import composition, shuffle_due
from game.core.blackjack.side_bets import SIDE_BETS, house_edge_percent, require_stakes
from game.core.notation import as_shoe_cards


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--seen", default="", metavar="CARDS", help="cards gone from the shoe, with their suits"
    )
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules = rules_from(args)
    require_stakes(rules)
    (seen,) = as_shoe_cards(parse_cards(args.seen), decks=rules.decks)
    shuffled = shuffle_due(rules, len(seen))
    left = Counter(composition(rules).cards) - Counter(() if shuffled else seen)
    edges = {name: house_edge_percent(name, left.elements()) for name in SIDE_BETS}
    if args.json:
        bets = {name: {"house_edge_percent": edge} for name, edge in edges.items()}
        print(to_json({**bets, "shuffle_due": shuffled}))
        return
    rows = [(name, f"{edge:.3f}%", _pay_table(name)) for name, edge in edges.items()]
    print_columns([("Bet", "House edge", "Pays, to 1"), *rows], "<><")
    if shuffled:
        print("A shuffle is due before the next round: this is for a full shoe.")


def _pay_table(name: str) -> str:
    return ", ".join(f"{line} {pays}" for line, pays in SIDE_BETS[name].items())
