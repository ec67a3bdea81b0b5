"""Give every true count at which one play replaces another, from the exact odds.

Example:
  soft17 indices --system zen --decks 2 --s17
"""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from textwrap import fill

from game.cli.arguments import Parser
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.output import print_columns, to_json
from game.core.blackjack import Rules
from game.core.blackjack.rule_words import highlights
from game.core.counting import SYSTEMS, IndexPlay, System, words
from game.core.counting.indices import indices
from game.core.counting.systems import HI_LO, signed


def add_system_flag(parser: Parser) -> None:
    parser.add_argument("--system", choices=SYSTEMS, help="the count's tags (default: hi-lo)")


def add_arguments(parser: Parser) -> None:
    add_system_flag(parser)
    parser.add_argument("--top", action="store_true", help="only the 22 that are learnt first")
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules, system = rules_from(args), SYSTEMS[args.system or HI_LO.key]
    plays = indices(rules, system, "top" if args.top else "all")
    if args.json:
        print(to_json(as_json(plays)))
    else:
        print(f"{rules.name}: {'; '.join(highlights(rules))}")
        print_plays(rules, system, plays)


def as_json(plays: Sequence[IndexPlay]) -> dict[str, object]:
    return {"plays": [asdict(play) for play in plays]}


def print_plays(rules: Rules, system: System, plays: Sequence[IndexPlay]) -> None:
    if rules.continuous:
        print(words.NO_COUNT)
        return
    print(f"{system.name}: {words.tags_of(system)}\n")
    rows = [
        (play.hand, play.dealer, signed(play.index), play.at_or_above, play.below) for play in plays
    ]
    print_columns([("Hand", "Dealer", "Index", "At or above", "Below"), *rows], "<>><<")
    print(f"\n{words.TRUE_COUNT}\n{fill(words.ORDER, 80)}")
