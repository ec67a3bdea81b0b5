"""Value each legal action, per unit of the first bet, given that the dealer has no blackjack.
Suits may be left out. At Open House give both dealer cards; a win counts +1 and a loss -1.

Example:
  soft17 odds "10 6" --dealer 10 --seen "5 5 4 2" --decks 2
"""

from argparse import Namespace
from dataclasses import asdict

from game.cli.arguments import Parser
from game.cli.output import print_columns, to_json
from game.cli.rule_flags import add_rule_flags, rules_from
from game.core.odds import hand_odds


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hand", nargs="+", metavar="HAND", help="your cards")
    parser.add_argument("--dealer", required=True, metavar="CARD", help="the dealer's up card")
    parser.add_argument(
        "--seen", default="", metavar="CARDS", help="other cards gone from the shoe"
    )
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    odds = hand_odds(" ".join(args.hand), args.dealer, rules_from(args), args.seen)
    if args.json:
        known = {name: value for name, value in asdict(odds).items() if value is not None}
        print(to_json({"best": odds.best, **known}))
        return
    rows = [
        (action, f"{value:+.4f}", "best" if action is odds.best else "")
        for action, value in odds.ev.items()
    ]
    print_columns(rows, "<><")
    print(f"A hit busts {odds.bust:.1%} of the time.")
    if odds.win is None:
        print(
            "The dealer ends on",
            ", ".join(f"{end} {share:.1%}" for end, share in odds.dealer.items()),
        )
    else:
        print(f"Best play wins {odds.win:.1%} of the time.")
    if odds.insurance is not None:
        print(f"Insurance, before the peek, is worth {odds.insurance:+.4f}.")
    if odds.estimate:
        print("An estimate: the cards left could run out, so those seen are counted in too.")
