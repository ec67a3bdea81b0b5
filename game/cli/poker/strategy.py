"""Give a video poker strategy card: the holds in order, for any pay table, at a bet of 5.

Examples:
  soft17 strategy --paytable nsud
  soft17 strategy --paytable 9/6 --pays 800,50,25,8,5,4,3,2,1 --html card.html
"""

from argparse import Namespace
from pathlib import Path
from textwrap import fill

from tqdm import tqdm

from game.cli.arguments import Parser
from game.cli.output import print_columns, print_page, to_json
from game.cli.poker.hold import add_pay_table_flags, game_from
from game.core import InputError
from game.core.cards import spell
from game.core.odds.video_poker.strategy import card_steps
from game.core.poker.hold_names import HOW_TO_READ
from game.core.steps import finish
from game.play.pages import write_page
from game.play.strategy_page import about_return, strategy_page


def add_arguments(parser: Parser) -> None:
    add_pay_table_flags(parser)
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write a page to print; - is standard output"
    )
    parser.add_json()


def run(args: Namespace) -> None:
    game, to_output = game_from(args), str(args.html) == "-"
    if to_output and args.json:
        raise InputError("--html - and --json both want standard output; give --html a file")
    with tqdm(total=1, leave=False, disable=None, bar_format="{l_bar}{bar}") as bar:
        card = finish(card_steps(game.key, lambda done: bar.update(done - bar.n)))
    if to_output:
        print_page(strategy_page(game, card))
        return
    if args.html:
        write_page(args.html, strategy_page(game, card))
    if args.json:
        returns = {"return_percent": card.return_percent, "best_percent": card.best_percent}
        print(to_json({"lines": [line._asdict() for line in card.lines], **returns}))
    elif args.html:
        print(f"Wrote {args.html}: open it in a browser, and print it")
    else:
        print(f"{game.name}\n{fill(HOW_TO_READ, 80)}\n")
        rows = ((f"{n}.", spell(line.example), line.hold) for n, line in enumerate(card.lines, 1))
        print_columns(rows, "><<")
        print(f"\n{about_return(card)}")
