"""Name poker hands of five to seven cards, and say which wins. With no hand, deal one.

Examples:
  soft17 poker Jd Ts 9h 8c 7c
  soft17 poker "Ah Kh" "Qs Qd" --board "Qh 7h 2c 9h 3s"
  soft17 poker "Ah Kh Qh Jh" "9s 9d 3c 4c" --board "Th 9c 2d" --game omaha
  soft17 poker --file hands.csv --column hand --json
"""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import cache
from io import BufferedReader
from random import SystemRandom

import msgspec

from game.cli.arguments import Parser
from game.cli.output import BAD_INPUT, print_columns, warn
from game.cli.poker.hand_files import Row, has_other_columns, rows_of
from game.cli.poker.text_records import Records
from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.errors import quote
from game.core.notation import refuse_repeats
from game.core.poker import HandRank, best_five, evaluate, winners
from game.core.poker.lookup import best_at_omaha, check_hand
from game.core.poker.words import describe, title

Hand = tuple[Card, ...]
MOST_ERRORS = 20
_WHICH_GAME = (
    "say --game omaha to play two cards from the hand and three from the board, "
    "or --game any to play any five of up to seven"
)


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hands", nargs="*", metavar="HAND", help="quote each of several hands")
    parser.add_argument("--board", default="", metavar="CARDS", help="cards that all hands share")
    parser.add_argument(
        "--game",
        choices=("omaha", "any"),
        help="two cards from the hand and three from the board, or any five",
    )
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
    if args.game == "omaha" and not board:
        raise InputError("--game omaha needs --board, with 3 to 5 cards")
    if args.game == "omaha":
        check_hand(board, 3, 5, "board at Omaha")
    check_hand(board, 0, 7 if args.hands or args.file else 5, "board")
    if args.file is not None:
        if args.hands:
            raise InputError(f"{quote(' '.join(args.hands))}: give hands or --file, not both")
        name = "standard input" if args.file == "-" else quote(args.file, 200)
        with _open(args.file) as file:
            return _answer_rows(rows_of(Records(file, name), args.column), name, board, args)
    if args.column:
        raise InputError("--column picks a column of a file; give --file too")
    hands = _join_loose_cards(args.hands) if args.hands else [_deal(board, args.game)]
    fives = _best_fives(hands, board, args.game, "quote each of several hands")
    if args.json:
        print(_as_json(fives))
    else:
        print_columns(_as_rows(fives), "<<<<")
    return 0


def _answer_rows(rows: Iterable[Row], name: str, board: Hand, args: Namespace) -> int:
    errors, row = 0, None
    for row in rows:
        try:
            if row.fault:
                raise InputError(row.fault)
            hands = [parse_cards(text) for text in row.text.split("|")]
            fives = _best_fives(hands, board, args.game, "put | between hands")
        except InputError as error:
            errors += 1
            if errors <= MOST_ERRORS:
                mend = "; name the hand's column with --column NAME"
                warn(f"line {row.number}: {error}{mend if has_other_columns(row) else ''}")
        else:
            answer = _as_json(fives) if args.json else _as_line(fives)
            print(f"{answer}\n", end="", flush=args.file == "-")
    if row is None:
        raise InputError(f"{name} is empty of hands")
    if errors > MOST_ERRORS:
        warn(f"and {errors - MOST_ERRORS:,} more, making {errors:,} lines that are not hands")
    return BAD_INPUT if errors else 0


def _best_fives(hands: Sequence[Hand], board: Hand, game: str | None, advice: str) -> list[Hand]:
    """`advice` is for a hand that has too many cards."""
    if board:
        if not all(hands):
            raise InputError(f"'': a hand is empty beside the board {quote(spell(board))}")
        refuse_repeats(sum(hands, ()) + board)
    fives = []
    for hand in hands:
        if game == "omaha":
            check_hand(hand, 4, 6, "hand at Omaha")
            fives.append(best_at_omaha(hand, board))
            continue
        may_be_omaha = not game and len(hand) >= 4 and len(board) >= 3
        if len(hand + board) > 7:
            given = f"{quote(spell(hand + board))}: {len(hand + board)} cards"
            mend = _WHICH_GAME if may_be_omaha else advice
            raise InputError(f"{given}, but a hand needs 5 to 7; {mend}")
        fives.append(best_five(hand + board))
        if may_be_omaha and evaluate(best_at_omaha(hand, board)) != evaluate(fives[-1]):
            raise InputError(f"{quote(spell(hand))} scores less at Omaha; {_WHICH_GAME}")
    return fives


def _open(name: str) -> BufferedReader:
    try:
        return open(0 if name == "-" else name, "rb", closefd=name != "-")
    except OSError as error:
        raise InputError(f"{name!r}: {(error.strerror or 'cannot be read').lower()}") from None


def _as_rows(fives: Sequence[Hand]) -> list[tuple[str, ...]]:
    best = winners(fives) if len(fives) > 1 else []
    verdict = "wins" if len(best) == 1 else "ties"
    return [
        (spell(five), *_in_words(evaluate(five)), verdict if place in best else "")
        for place, five in enumerate(fives)
    ]


@cache  # there are 7,462 strengths, and a file may have millions of hands
def _in_words(rank: HandRank) -> tuple[str, str]:
    return str(rank.short_value), f"{title(rank)}: {describe(rank).lower()}"


@cache
def _facts(rank: HandRank) -> dict[str, object]:
    return {
        "category": int(rank.category),
        "high_card": rank.high_card,
        "name": rank.name,
        "description": describe(rank),
    }


def _as_line(hands: Sequence[Hand]) -> str:
    return " | ".join("  ".join(row).rstrip() for row in _as_rows(hands))


def _deal(board: Hand, game: str | None) -> Hand:
    rest = [card for card in deck() if card not in board]
    return tuple(SystemRandom().sample(rest, 4 if game == "omaha" else max(2, 5 - len(board))))


def _join_loose_cards(texts: Sequence[str]) -> list[Hand]:
    """Unquoted cards reach us one by one, or word by word, and are one hand."""
    try:
        hands = [parse_cards(text) for text in texts]
    except InputError:
        if any(" " in text for text in texts):
            raise
        return [parse_cards(" ".join(texts))]
    return [sum(hands, ())] if all(len(hand) == 1 for hand in hands) else hands


def _as_data(fives: Sequence[Hand]) -> dict[str, object]:
    hands = [{"best": list(map(str, five)), **_facts(evaluate(five))} for five in fives]
    return {"hands": hands, "winners": winners(fives) if len(fives) > 1 else [0]}


def _as_json(fives: Sequence[Hand]) -> str:
    """As `to_json` writes it, but several times as fast."""
    return msgspec.json.format(msgspec.json.encode(_as_data(fives)), indent=0).decode()
