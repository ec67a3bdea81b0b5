"""Count every Hold'em board for two to six players. The board has 0, 3, 4 or 5 cards.

Example:
  soft17 equity "Ah Kh" "Qs Qd" --board "Qh 7h 2c"
"""

from argparse import Namespace
from dataclasses import asdict

from game.cli.arguments import Parser
from game.cli.output import print_columns, to_json
from game.core import parse_cards
from game.core.cards import spell
from game.core.odds import equity, outs


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hands", nargs="+", metavar="HAND", help="two cards for each player")
    parser.add_argument("--board", default="", metavar="CARDS", help="the board so far")
    parser.add_json()


def run(args: Namespace) -> None:
    result, lucky = equity(args.hands, args.board), outs(args.hands, args.board)
    if args.json:
        players = [
            asdict(player) | {"outs": cards}
            for player, cards in zip(result.players, lucky, strict=True)
        ]
        print(to_json({"boards": result.boards, "players": players}))
        return
    rows = [("Hand", "Equity", "Wins", "Ties", "Outs" if any(lucky) else "")]
    for hand, player, cards in zip(args.hands, result.players, lucky, strict=True):
        figures = f"{player.equity:.2%}", f"{player.wins:,}", f"{player.ties:,}"
        rows.append((spell(parse_cards(hand)), *figures, spell(cards)))
    print_columns(rows, "<>>><")
    if board := parse_cards(args.board):
        print(f"Board so far: {spell(board)}")
    print(f"Boards counted: {result.boards:,}")
