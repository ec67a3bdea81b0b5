"""Name poker hands of five to seven cards, and say which wins. With no hand, deal one.

Examples:
  soft17 poker Jd Ts 9h 8c 7c
  soft17 poker "Ah Kh" "Qs Qd" --board "Qh 7h 2c 9h 3s"
  soft17 poker --file hands.csv --json
"""

import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import BufferedReader
from random import SystemRandom

from game.cli import BAD_INPUT
from game.cli.arguments import Parser
from game.cli.lines import LONGEST_LINE, read_lines
from game.cli.output import print_columns, to_json
from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.errors import quote
from game.core.notation import refuse_repeats
from game.core.poker import best_five, evaluate, winners
from game.core.poker.lookup import check_hand
from game.core.poker.words import describe, title

Hand = tuple[Card, ...]
# An empty row, a comment, or the line by which Excel names its separator.
_NOTHING_TO_ANSWER = r"""[\s,;"'\ufeff]*(#|$|sep=.?"?[,;\s]*$)"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hands", nargs="*", metavar="HAND", help="quote each of several hands")
    parser.add_argument("--board", default="", metavar="CARDS", help="cards that all hands share")
    parser.add_argument(
        "--file", help="a hand a line, or several with | between; - is standard input"
    )
    parser.add_json()


def run(args: Namespace) -> int:
    board = parse_cards(args.board)
    check_hand(board, 0, 7 if args.hands or args.file else 5, "board")
    if args.file is not None:
        if args.hands:
            raise InputError(f"{quote(' '.join(args.hands))}: give hands or --file, not both")
        return _answer_file(args.file, board, args.json)
    hands = _join_loose_cards(args.hands) if args.hands else [_deal(board)]
    hands = _with_board(hands, board)
    if args.json:
        print(to_json(_as_data(hands)))
    else:
        print_columns(_as_rows(hands), "<<<<")
    return 0


def _answer_file(name: str, board: Hand, as_json: bool) -> int:
    status = 0
    with _open(name) as file:
        for number, line in enumerate(read_lines(file), start=1):
            try:
                if line is None:
                    raise InputError(f"longer than {LONGEST_LINE:,} characters")
                if not re.match(_NOTHING_TO_ANSWER, line):
                    hands = _with_board([parse_cards(text) for text in line.split("|")], board)
                    print(
                        to_json(_as_data(hands)) if as_json else _as_line(hands), flush=name == "-"
                    )
            except InputError as error:
                print(f"soft17: line {number}: {error}", file=sys.stderr)
                status = BAD_INPUT
    return status


def _open(name: str) -> BufferedReader:
    try:
        return open(0 if name == "-" else name, "rb", closefd=name != "-")
    except OSError as error:
        raise InputError(f"{name!r}: {(error.strerror or 'cannot be read').lower()}") from None


def _as_rows(hands: Sequence[Hand]) -> list[tuple[str, ...]]:
    best = winners(hands)
    verdict = "" if len(hands) == 1 else "wins" if len(best) == 1 else "ties"
    return [
        (*_in_words(hand), verdict if place in best else "") for place, hand in enumerate(hands)
    ]


def _as_line(hands: Sequence[Hand]) -> str:
    return " | ".join("  ".join(row).rstrip() for row in _as_rows(hands))


def _deal(board: Hand) -> Hand:
    rest = [card for card in deck() if card not in board]
    return tuple(SystemRandom().sample(rest, max(2, 5 - len(board))))


def _join_loose_cards(texts: Sequence[str]) -> list[Hand]:
    """Unquoted cards reach us one by one, or word by word, and are one hand."""
    try:
        hands = [parse_cards(text) for text in texts]
    except InputError:
        if any(" " in text for text in texts):
            raise
        return [parse_cards(" ".join(texts))]
    return [sum(hands, ())] if all(len(hand) == 1 for hand in hands) else hands


def _with_board(hands: Sequence[Hand], board: Hand) -> list[Hand]:
    if board:
        if not all(hands):
            raise InputError(f"'': a hand is empty beside the board {quote(spell(board))}")
        refuse_repeats(sum(hands, ()) + board)
    return [hand + board for hand in hands]


def _in_words(hand: Hand) -> tuple[str, str, str]:
    rank = evaluate(hand)
    return spell(best_five(hand)), str(rank.short_value), f"{title(rank)}: {describe(rank).lower()}"


def _as_data(hands: Sequence[Hand]) -> dict[str, object]:
    return {
        "hands": [
            {
                "best": best_five(hand),
                "category": int(rank.category),
                "high_card": rank.high_card,
                "name": rank.name,
                "description": describe(rank),
            }
            for hand, rank in zip(hands, map(evaluate, hands), strict=True)
        ],
        "winners": winners(hands),
    }
