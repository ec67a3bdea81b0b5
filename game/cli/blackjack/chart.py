"""Give the basic strategy chart of some rules, or write it as a page that prints on one sheet.

Example:
  soft17 chart --decks 2 --s17 --indices --html chart.html
"""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Parser
from game.cli.blackjack.indices import add_system_flag, as_json, print_plays, system_from
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.output import print_columns, print_page, to_json
from game.core import InputError
from game.core.blackjack import Rules, rule_words
from game.core.blackjack.chart import (
    HARD_AND_SOFT,
    ROWS,
    TITLES,
    UP_CARDS,
    Chart,
    key_to,
    row_label,
    value_label,
)
from game.core.counting.indices import indices
from game.core.odds import basic_strategy
from game.play.coach.chart_page import Counting, chart_page
from game.play.pages import write_page

_UP_CARDS = [value_label(up) for up in UP_CARDS]


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write a page to print; - is standard output"
    )
    parser.add_argument("--indices", action="store_true", help="add a counter's top indices")
    parser.add_argument("--all-indices", action="store_true", help="add every index")
    add_system_flag(parser)
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules, to_output = rules_from(args), str(args.html) == "-"
    if to_output and args.json:
        raise InputError("--html - and --json both want standard output; give --html a file")
    chart = basic_strategy(rules)
    counting = _counting(rules, args)
    if to_output:
        print_page(chart_page(rules, chart, counting))
        return
    if args.html:
        write_page(args.html, chart_page(rules, chart, counting))
    if args.json:
        plays = {
            kind: {value_label(row): chart.row(kind, row) for row in rows}
            for kind, rows in ROWS.items()
        }
        counted = as_json(counting.plays) if counting else {}
        print(to_json({"dealer": _UP_CARDS, **plays, "key": key_to(chart), **counted}))
    elif args.html:
        print(f"Wrote {args.html}: open it in a browser, and print it")
    else:
        _print(rules, chart)
        if counting:
            print()
            print_plays(rules, counting.system, counting.plays)


def _counting(rules: Rules, args: Namespace) -> Counting | None:
    if not (args.indices or args.all_indices or args.system or args.tags is not None):
        return None
    system = system_from(args)
    return Counting(system, indices(rules, system, "all" if args.all_indices else "top"))


def _print(rules: Rules, chart: Chart) -> None:
    print(f"{rules.name}: {'; '.join(rule_words.highlights(rules))}")
    print("Your hand is on the left, and the dealer's card above.")
    lines: list[list[str]] = []
    for kind, rows in ROWS.items():
        lines += [[""] * (1 + len(_UP_CARDS)), [TITLES[kind], *_UP_CARDS]]
        lines += [[row_label(kind, row), *chart.row(kind, row)] for row in rows]
    print_columns(lines, ">" + "<" * len(_UP_CARDS))
    print()
    print_columns(key_to(chart).items(), "<<")
    print(HARD_AND_SOFT)
