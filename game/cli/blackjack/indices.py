"""Give every true count at which one play replaces another, from the exact odds.

Example:
  soft17 indices --system zen --decks 2 --s17
"""

import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict, replace
from textwrap import fill

from game.cli.arguments import Parser
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.output import print_columns, to_json
from game.core import InputError
from game.core.blackjack import Rules
from game.core.blackjack.rule_words import highlights
from game.core.counting import SYSTEMS, IndexPlay, System, words
from game.core.counting.indices import indices
from game.core.counting.systems import HI_LO, ROUNDINGS, read_tags, signed
from game.play.removal_effects import USUAL_EFFECTS


def add_system_flag(parser: Parser) -> None:
    parser.add_argument("--system", choices=SYSTEMS, help="the count's tags (default: hi-lo)")
    parser.add_argument(
        "--tags", metavar="1,1,...", help="or ten of your own, from the 2 to the ace"
    )
    parser.add_argument("--rounding", choices=ROUNDINGS, default="floor", help="of the true count")
    # Before Python 3.14, a value that begins "-1" would be taken for an option.
    parser._negative_number_matcher = re.compile(r"-\d")


def system_from(args: Namespace) -> System:
    if args.system and args.tags is not None:
        raise InputError("give --system or --tags, not both")
    system = SYSTEMS[args.system or HI_LO.key] if args.tags is None else read_tags(args.tags)
    return replace(system, rounding=args.rounding)


def add_arguments(parser: Parser) -> None:
    add_system_flag(parser)
    parser.add_argument("--top", action="store_true", help="only the 22 that are learnt first")
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules, system = rules_from(args), system_from(args)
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
    print(f"{system.name}: {words.tags_of(system)}")
    print(f"Betting correlation {system.betting_correlation(USUAL_EFFECTS):.2f}\n")
    rows = [
        (play.hand, play.dealer, signed(play.index), play.at_or_above, play.below) for play in plays
    ]
    print_columns([("Hand", "Dealer", "Index", "At or above", "Below"), *rows], "<>><<")
    print(f"\n{words.about_the_count(system, rules.decks)}\n{fill(words.ORDER, 80)}")
