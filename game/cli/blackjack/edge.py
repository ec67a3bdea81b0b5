"""Give the next round's exact house edge under best play, without insurance.
Below zero, the edge is yours.

Example:
  soft17 edge --decks 2 --s17 --pays 6:5
"""

from argparse import Namespace

from game.cli.arguments import Parser
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.output import to_json
from game.core.blackjack.rules import shuffle_due
from game.core.notation import as_shoe_cards, spell_ranks
from game.core.odds.blackjack.strategy import house_edge_percent


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--seen", default="", metavar="CARDS", help="cards gone from the shoe")
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules = rules_from(args)
    (seen,) = as_shoe_cards(args.seen, decks=rules.decks)
    edge, shuffled = house_edge_percent(rules, seen), shuffle_due(rules, len(seen))
    if args.json:
        print(to_json({"house_edge_percent": edge, "shuffle_due": shuffled}))
        return
    print(f"House edge {edge:.3f}%" + (" (the player has the advantage)" if edge < 0 else ""))
    if seen:
        print(f"Seen: {spell_ranks(seen)}")
    if shuffled and rules.continuous:
        print("A continuous shuffler takes those cards back: this is for a full shoe.")
    elif shuffled:
        print("So few cards are left that a shuffle is due: this is for a full shoe.")
