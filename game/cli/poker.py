"""Name poker hands of five to seven cards, and say which wins. With no hand, deal one.

Examples:
  soft17 poker Jd Ts 9h 8c 7c
  soft17 poker "Ah Kh" "Qs Qd" --board "Qh 7h 2c 9h 3s"
"""

from argparse import Namespace
from collections.abc import Sequence
from random import SystemRandom

from game.cli.arguments import Parser
from game.cli.output import print_columns, to_json
from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.errors import quote
from game.core.notation import refuse_repeats
from game.core.poker import best_five, evaluate, winners
from game.core.poker.words import describe, title

Hand = tuple[Card, ...]


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hands", nargs="*", metavar="HAND", help="quote each of several hands")
    parser.add_argument("--board", default="", metavar="CARDS", help="cards that all hands share")
    parser.add_json()


def run(args: Namespace) -> None:
    board = parse_cards(args.board)
    hands = _join_loose_cards(args.hands) if args.hands else [_deal(board)]
    hands = _with_board(hands, board)
    if args.json:
        print(to_json(_as_data(hands)))
        return
    best = winners(hands)
    verdict = "" if len(hands) == 1 else "wins" if len(best) == 1 else "ties"
    rows = [
        (*_in_words(hand), verdict if place in best else "") for place, hand in enumerate(hands)
    ]
    print_columns(rows, "<<<<")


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
