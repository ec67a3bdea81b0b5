"""Name poker hands of five to seven cards, and say which wins. With no hand, deal one.

Examples:
  soft17 poker Jd Ts 9h 8c 7c
  soft17 poker "Ah Kh" "Qs Qd" --board "Qh 7h 2c 9h 3s"
  soft17 poker --file hands.csv --column hand --json
"""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from io import BufferedReader
from random import SystemRandom

from game.cli.arguments import Parser
from game.cli.hand_files import Row, has_other_columns, merges_columns, rows_of
from game.cli.lines import read_lines
from game.cli.output import print_columns, to_json, warn
from game.cli.status import BAD_INPUT
from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.errors import quote
from game.core.notation import refuse_repeats
from game.core.poker import best_five, evaluate, winners
from game.core.poker.lookup import check_hand
from game.core.poker.words import describe, title

Hand = tuple[Card, ...]
MOST_ERRORS = 20
_NOT_OMAHA = (
    "any five cards may play here, unlike Omaha's two from the hand and three from the board"
)
_MERGED = "its cells are read as one hand; pick one with --column NAME, or put | between hands"


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hands", nargs="*", metavar="HAND", help="quote each of several hands")
    parser.add_argument("--board", default="", metavar="CARDS", help="cards that all hands share")
    parser.add_argument(
        "--file", help="a hand a line, or several with | between; - is standard input"
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="NAME",
        help="read only this column of the file; several make one hand",
    )
    parser.add_json()


def run(args: Namespace) -> int:
    board = parse_cards(args.board)
    check_hand(board, 0, 7 if args.hands or args.file else 5, "board")
    if args.file is not None:
        if args.hands:
            raise InputError(f"{quote(' '.join(args.hands))}: give hands or --file, not both")
        with _open(args.file) as file:
            return _answer_rows(rows_of(read_lines(file), args.column), board, args)
    if args.column:
        raise InputError("--column picks a column of a file; give --file too")
    hands = _join_loose_cards(args.hands) if args.hands else [_deal(board)]
    _refuse_too_many(hands, board, "quote each of several hands")
    like_omaha = _is_like_omaha(hands, board)
    hands = _with_board(hands, board)
    if like_omaha:
        warn(_NOT_OMAHA)
    if args.json:
        print(to_json(_as_data(hands)))
    else:
        print_columns(_as_rows(hands), "<<<<")
    return 0


def _answer_rows(rows: Iterable[Row], board: Hand, args: Namespace) -> int:
    errors = 0
    warned: set[str] = set()
    for row in rows:
        try:
            hands = _hands_in(row, board)
            whole = _with_board(hands, board)
            answer = to_json(_as_data(whole)) if args.json else _as_line(whole)
        except InputError as error:
            errors += 1
            if errors <= MOST_ERRORS:
                mend = "; name the hand's column with --column NAME"
                warn(f"line {row.number}: {error}{mend if has_other_columns(row) else ''}")
            continue
        for doubt in _doubts(row, hands, board, args.column):
            if doubt not in warned:
                warned.add(doubt)
                warn(f"line {row.number}: {doubt}")
        print(answer, flush=args.file == "-")
    if errors > MOST_ERRORS:
        warn(f"and {errors - MOST_ERRORS:,} more, making {errors:,} lines that are not hands")
    return BAD_INPUT if errors else 0


def _hands_in(row: Row, board: Hand) -> list[Hand]:
    if row.fault:
        raise InputError(row.fault)
    hands = [parse_cards(text) for text in row.text.split("|")]
    _refuse_too_many(hands, board, "put | between hands")
    return hands


def _doubts(row: Row, hands: Sequence[Hand], board: Hand, columns: Sequence[str]) -> Iterable[str]:
    if _is_like_omaha(hands, board):
        yield _NOT_OMAHA
    if not columns and len(hands) == 1 and merges_columns(row, len(hands[0])):
        yield _MERGED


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


def _is_like_omaha(hands: Sequence[Hand], board: Hand) -> bool:
    return len(board) >= 3 and any(len(hand) == 4 for hand in hands)


def _refuse_too_many(hands: Sequence[Hand], board: Hand, advice: str) -> None:
    for hand in hands:
        if len(hand + board) > 7:
            mend = _NOT_OMAHA if _is_like_omaha([hand], board) else advice
            given = f"{quote(spell(hand + board))}: {len(hand + board)} cards"
            raise InputError(f"{given}, but a hand needs 5 to 7; {mend}")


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
