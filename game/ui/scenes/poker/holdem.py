"""Exact Hold'em odds, street by street."""

from collections.abc import Sequence
from functools import partial

from game.core import Card
from game.core.poker import evaluate, winners, words
from game.core.poker.holdem import MAX_PLAYERS, check_board, outs, splitting_cards
from game.core.poker.lookup import check_hand
from game.play import sums
from game.play.study import FLOP, FULL_BOARD, Deal, Dealt, Hand
from game.play.worker import Question
from game.ui.art.cards import fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Line, draw_centred
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, grid, row
from game.ui.kit.motion import Tween, ease_out
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.entry import Blank
from game.ui.scenes.poker.seat import SeatFacts, card_room, draw_seat
from game.ui.scenes.poker.study import StudyTab

_NEXT = {0: "Flop", 3: "Turn", 4: "River"}
_STREET = {0: "Before the flop", 3: "The flop", 4: "The turn", 5: "The river"}
_SIDE, _SEAT = 240, 170
_LEAST_BOARD, _MOST_BOARD = 118, 270


class HoldemTab(StudyTab):
    name, key = "Hold'em odds", "O"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, Deal(2, 2, FULL_BOARD))
        self._outs: Sequence[Hand] = ()
        self._splits: Sequence[Hand] = ()
        self._equity = Question(ctx.worker, sums.equity)
        self._bars = Tween()

    @property
    def players(self) -> int:
        return self.next_deal.players

    def blanks(self) -> Sequence[Blank]:
        seats = [*self.study.hands, *[()] * MAX_PLAYERS][:MAX_PLAYERS]
        return [
            *(
                Blank(
                    f"Player {n + 1}",
                    hand,
                    2,
                    partial(_check_pocket, n < 2),
                    "Two cards" if n < 2 else "Two cards, or none",
                )
                for n, hand in enumerate(seats)
            ),
            Blank(
                "Board", self.study.board, FULL_BOARD, check_board, "None, or three to five cards"
            ),
        ]

    def lay(self, entered: list[Hand]) -> Dealt:
        *seats, board = entered
        pockets = [hand for hand in seats if hand]
        self.next_deal = self.next_deal._replace(players=len(pockets))
        return self.study.lay(pockets, board)

    def show(self, dealt: Dealt) -> None:
        position = self.study.hands, self.study.board
        self._outs, self._splits = outs(*position), splitting_cards(*position)
        self._equity.about(*position)  # count while the cards fly
        super().show(dealt)

    def reveal(self) -> None:
        super().reveal()
        self._bars.start(0.4)

    def animate(self, seconds: float) -> bool:
        return super().animate(seconds) | self._bars.update(seconds)

    def buttons(self) -> list[Button]:
        if street := _NEXT.get(len(self.study.board)):
            main = Button("street", street, self._deal_street, Intent.MAIN, gold=True)
        else:
            main = Button("deal", "New hand", self.deal, Intent.MAIN, gold=True, weighty=True)
        counts = row(self._caption_and_counts()[1], MAX_PLAYERS - 1, TIGHT)
        return self.bar(main, Button("redeal", "Redeal", self.deal, "N")) + [
            Button(
                f"{count} players",
                "",
                partial(self._seat_players, count),
                str(count),
                box,
                small,
                gold=count == self.players,
            )
            for count, box in enumerate(counts, start=2)
        ]

    def slots(self) -> dict[Card, Slot]:
        slots, board = {}, self.study.board
        for player, (pocket, panel) in enumerate(
            zip(self.study.hands, self._parts()[1:], strict=False)
        ):
            for place, box in enumerate(fan(2, card_room(panel), 200, 1.06)):
                slots[pocket[place]] = self.slot(box, pocket[place], place * self.players + player)
        for place, (card, box) in enumerate(zip(board, self._board_boxes(), strict=False)):
            slots[card] = self.slot(box, card, place if len(board) == FLOP else 0)
        return slots

    def draw(self, canvas: Canvas) -> None:
        pockets, board = self.study.hands, self.study.board
        result = self._equity.about(pockets, board) if self.revealed else None
        Line("PLAYERS", theme.CAPTION, "center").draw(canvas, self._caption_and_counts()[0])
        counted = "Counting"
        if result:
            counted = f"All {result.boards:,} boards counted" if result.boards > 1 else "Showdown"
        lines = Line(_STREET[len(board)], theme.HEADING), Line(counted, theme.NOTE)
        draw_centred(canvas, self._top()[0].move(TIGHT, 0), lines, TIGHT)
        for box in self._board_boxes():
            canvas.panel(box, None, theme.EDGE, 8)
        made = [pocket + board for pocket in pockets] if result and board else []
        leaders = winners(made)
        for player, panel in enumerate(self._parts()[1 : 1 + self.players]):
            facts = None
            if result:
                share, boards = result.players[player], result.boards
                facts = SeatFacts(
                    hand=words.title(evaluate(made[player])) if made else "",
                    win=share.wins / boards,
                    tie=share.ties / boards,
                    equity=share.equity,
                    standing=self._standing(player, leaders),
                    outs=self._outs[player],
                    splits=self._splits[player],
                    detail=words.describe(evaluate(made[player]))
                    if len(board) == FULL_BOARD
                    else "",
                    leads=player in leaders,
                )
            draw_seat(canvas, panel, f"Player {player + 1}", facts, ease_out(self._bars.progress))

    def _standing(self, player: int, leaders: list[int]) -> str:
        if len(self.study.board) in (0, FULL_BOARD):
            return (
                "" if player not in leaders else "Wins" if len(leaders) == 1 else "Splits the pot"
            )
        count, splits = len(self._outs[player]), len(self._splits[player])
        if leaders == [player]:
            return "Ahead"
        if player in leaders and not count:
            return "Level"
        ways = [f"{count} out{'s' * (count > 1)}"] * bool(count) + [f"{splits} to split"] * bool(
            splits
        )
        return ", ".join(ways) or "No outs"

    def _parts(self) -> list[Box]:
        """The board's strip, then a panel for each player."""
        room = layout.room(self.ctx.canvas)
        columns = 1 if room.height > 1100 else 2
        rows = -(-self.players // columns)
        height = min(_SEAT * rows, room.height - _LEAST_BOARD)
        heights = [min(_MOST_BOARD, room.height - height), height]
        top, seats = column(at_most(room, 1300, height + _MOST_BOARD), heights, 10)
        return [top, *grid(at_most(seats, 900 * columns, height), columns, rows, 8)]

    def _top(self) -> list[Box]:
        """The street's name, the board, and the choice of players."""
        top = self._parts()[0]
        return row(top, [_SIDE, top.width - 2 * (_SIDE + WIDE), _SIDE], WIDE)

    def _caption_and_counts(self) -> list[Box]:
        return column(at_most(self._top()[2], _SIDE, 6 * GAP), 2, 0)

    def _board_boxes(self) -> list[Box]:
        room = self._top()[1].inflate(0, -8)
        return fan(FULL_BOARD, room, room.width / 5.4, 1.08)

    def _deal_street(self) -> None:
        self.once_ready(self.study.must_shuffle_for_street, self.study.deal_street)

    def _seat_players(self, count: int) -> None:
        self.next_deal = self.next_deal._replace(players=count)
        self.deal()


def _check_pocket(required: bool, cards: Hand) -> None:
    if required or cards:
        check_hand(cards, 2, 2)
