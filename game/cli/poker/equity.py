"""Give the Hold'em equity of two to nine hands or ranges. The board has 0, 3, 4 or 5 cards.

A player is two cards, random, or a range such as "TT+, AQs+, A5s-A2s, KQo:0.5".
Every deal is counted, unless that would take more than a few seconds: then it samples.

Examples:
  soft17 equity "Ah Kh" "Qs Qd" --board "Qh 7h 2c"
  soft17 equity "As Ah" random
  soft17 equity JJ "QQ+, AK" --dead "Kd 2c"
"""

import sys
from argparse import Namespace
from dataclasses import asdict
from itertools import pairwise
from textwrap import shorten

from tqdm import tqdm

from game.cli.arguments import Parser
from game.cli.output import print_columns, to_json
from game.core import InputError, parse_cards
from game.core.cards import spell
from game.core.errors import quote
from game.core.odds.holdem.equity import Equity, EquityJob, prepare
from game.core.poker.holdem import check_players, outs
from game.core.poker.ranges import Range
from game.core.steps import finish

_WIDEST_RANGE = 48


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "hands", nargs="+", metavar="HAND", help="for each player: two cards, a range, or random"
    )
    parser.add_argument("--board", default="", metavar="CARDS", help="the board so far")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that cannot come")
    parser.add_json()


def run(args: Namespace) -> None:
    hands = [text for text in args.hands if text.lower() not in ("v", "vs", "vs.", "versus")]
    _refuse_split_players(hands)
    ranges, board, dead = check_players(hands, args.board, args.dead)
    result = _with_progress(finish(prepare(ranges, board, dead)))
    all_known = all(each.only for each in ranges)
    lucky = outs(ranges, board, dead) if all_known else [() for _ in ranges]
    if args.json:
        players = [
            asdict(player) | {"outs": cards}
            for player, cards in zip(result.players, lucky, strict=True)
        ]
        for figures in players if result.exact else ():
            del figures["standard_error"]
        print(to_json({"boards": result.boards, "exact": result.exact, "players": players}))
        return
    rows = [["Hand", "Equity", "Error", "Wins", "Ties", "Outs" if any(lucky) else ""]]
    for typed, each, player, cards in zip(hands, ranges, result.players, lucky, strict=True):
        share = f"{player.equity:.2%}", f"±{max(player.standard_error, 0.0001):.2%}"
        counts = f"{round(player.wins, 1):,}", f"{round(player.ties, 1):,}"
        rows.append([_name(typed, each), *share, *counts, spell(cards)])
    if result.exact:
        print_columns((row[:2] + row[3:] for row in rows), "<>>><")
    else:
        print_columns(rows, "<>>>><")
    if board:
        print(f"Board so far: {spell(board)}")
    if dead:
        print(f"Dead cards: {spell(dead)}")
    if result.exact:
        print(f"{'Boards' if all_known else 'Deals'} counted: {result.boards:,}")
    else:
        print(f"Deals sampled: {result.boards:,}, as there are too many to count.")
        print("These figures are estimates; ± is one standard error.")


def _refuse_split_players(hands: list[str]) -> None:
    """The shell makes two players of an unquoted `QQ+, AK` or `Ah Kh`."""
    for before, after in pairwise(hands):
        if _is_cards(before, 1) and _is_cards(after, 1):
            raise InputError(
                f"{quote(before)}: 1 card, but a hand needs 2; "
                f'put each hand in quotes, as in "{before} {after}"'
            )
        has_comma = before.endswith(",") or after.startswith(",")
        if has_comma and not (_is_cards(before) and _is_cards(after)):
            raise InputError(
                f"{quote(f'{before} {after}')} may be one range or two players: "
                "put a range in quotes, and no comma between players"
            )


def _is_cards(text: str, count: int = 2) -> bool:
    try:
        return len(parse_cards(text)) == count
    except InputError:
        return False


def _name(typed: str, hands: Range) -> str:
    """What was understood. Two cards keep the order in which they were typed."""
    if _is_cards(typed):
        return spell(parse_cards(typed))
    return shorten(str(hands), _WIDEST_RANGE, placeholder=" ...")


def _with_progress(job: EquityJob) -> Equity:
    with tqdm(
        total=1,
        desc="Counting" if job.can_count else "Sampling",
        bar_format="{l_bar}{bar}| {elapsed}<{remaining}",
        delay=0.5,
        leave=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        for done in job.run():
            bar.update(min(done, 1) - bar.n)
    return job.result()
