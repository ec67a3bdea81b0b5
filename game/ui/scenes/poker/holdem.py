"""Exact Hold'em odds, street by street."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from game.core import Card
from game.core.poker import evaluate, winners, words
from game.core.poker.holdem import MAX_PLAYERS, check_board, outs
from game.core.poker.lookup import check_hand
from game.play import sums
from game.play.worker import Question
from game.ui.art.cards import fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, at_most, centred, column, grid, row
from game.ui.kit.motion import Tween, ease_out
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker.entry import Blank, Hand
from game.ui.scenes.poker.seat import SeatFacts, card_room, draw_seat
from game.ui.scenes.poker.tab import StudyTab

_NEXT = {0: "Flop", 3: "Turn", 4: "River", 5: "New hand"}
_STREET = {0: "Before the flop", 3: "The flop", 4: "The turn", 5: "The river"}


class HoldemScene(StudyTab):
    name = "Hold'em odds"

    def __init__(self, ctx: Context, switch: Callable[[str], None]) -> None:
        super().__init__(ctx, switch)
        self.pockets: tuple[Hand, ...] = ()
        self.board: Hand = ()
        self._players = 2
        self._outs: Sequence[Hand] = ()
        self._equity = Question(ctx.worker, sums.equity)
        self._bars = Tween()

    def deal(self) -> None:
        count = self._players

        def seat(cards: Hand) -> None:
            self.show([*(cards[player::count] for player in range(count)), ()])

        self.deal_afresh(2 * count + 5, 2 * count, seat)

    def show(self, hands: list[Hand]) -> None:
        self.pockets = tuple(hand for hand in hands[:-1] if hand)
        self.board = hands[-1] if hands else ()
        if hands:
            self._players = len(self.pockets)
            self._outs = outs(self.pockets, self.board)
            self._equity.about(self.pockets, self.board)  # count while the cards fly

    def blanks(self) -> Sequence[Blank]:
        seats = [*self.pockets, *[()] * MAX_PLAYERS][:MAX_PLAYERS]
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
            Blank("Board", self.board, 5, check_board, "None, or three to five cards"),
        ]

    def bar(self) -> list[Button]:
        bar = self.bar_with_entry(
            (_NEXT[len(self.board)], "Space", self._go_on), ("Redeal", "N", self.deal)
        )
        top = self._parts()[0]
        counts = row(Box(top.right - 240, top.centery, 240, 36), MAX_PLAYERS - 1, 6)
        return bar + [
            Button(
                "",
                box,
                partial(self._seat_players, count),
                str(count),
                small,
                gold=count == self._players,
                name=f"{count} players",
            )
            for count, box in enumerate(counts, start=2)
        ]

    def reveal(self) -> None:
        super().reveal()
        self._bars.start(0.4)

    def animate(self, seconds: float) -> bool:
        return super().animate(seconds) | self._bars.update(seconds)

    def slots(self) -> dict[Card, Slot]:
        slots = {}
        for player, (pocket, panel) in enumerate(
            zip(self.pockets, self._parts()[1:], strict=False)
        ):
            for place, box in enumerate(fan(2, card_room(panel), 200, 1.06)):
                slots[pocket[place]] = self.slot(box, pocket[place], place * self._players + player)
        for place, (card, box) in enumerate(zip(self.board, self._board_boxes(), strict=False)):
            slots[card] = self.slot(box, card, place if len(self.board) == 3 else 0)
        return slots

    def draw_tab(self, canvas: Canvas) -> None:
        top, *panels = self._parts()
        result = self._equity.about(self.pockets, self.board) if self.revealed else None
        canvas.text("PLAYERS", (top.right - 120, top.centery - 18), theme.CAPTION)
        canvas.text(
            _STREET[len(self.board)], (top.left + 6, top.centery - 14), theme.HEADING, "left"
        )
        counted = (
            f"All {result.boards:,} boards counted" if result and result.boards > 1 else "Showdown"
        )
        canvas.text(
            counted if result else "Counting", (top.left + 6, top.centery + 16), theme.NOTE, "left"
        )
        for box in self._board_boxes():
            canvas.panel(box, None, theme.EDGE, 8)
        made = [pocket + self.board for pocket in self.pockets] if result and self.board else []
        leaders = winners(made)
        for player, panel in enumerate(panels[: self._players]):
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
                    detail=words.describe(evaluate(made[player])) if len(self.board) == 5 else "",
                    leads=player in leaders,
                )
            draw_seat(canvas, panel, f"Player {player + 1}", facts, ease_out(self._bars.progress))

    def _standing(self, player: int, leaders: list[int]) -> str:
        if len(self.board) in (0, 5):
            return (
                "" if player not in leaders else "Wins" if len(leaders) == 1 else "Splits the pot"
            )
        count = len(self._outs[player])
        if leaders == [player]:
            return "Ahead"
        if player in leaders and not count:
            return "Level"
        return {0: "No outs", 1: "1 out"}.get(count, f"{count} outs")

    def _parts(self) -> list[Box]:
        """The board's strip, then a panel for each player."""
        room = self.room()
        columns = 1 if room.height > 1100 else 2
        rows = -(-self._players // columns)
        height = min(170 * rows, room.height - 118)
        top, seats = column(
            at_most(room, 1300, height + 270), [min(270, room.height - height), height], 10
        )
        return [top, *grid(at_most(seats, 900 * columns, height), columns, rows, 8)]

    def _board_boxes(self) -> list[Box]:
        top = self._parts()[0]
        return fan(
            5, centred(*top.center, top.width - 520, top.height - 8), (top.width - 520) / 5.4, 1.08
        )

    def _go_on(self) -> None:
        if len(self.board) == 5:
            self.deal()
            return
        count, on_table = 1 if self.board else 3, {*chain(*self.pockets), *self.board}
        shoe = self.ctx.profile.poker_shoe
        dealt = shoe.discards + shoe.on_table
        # Enough that, whichever cards are passed over, the deck cannot run out.
        passed_over = sum(card not in dealt for card in on_table)
        self.take(
            count + passed_over,
            count,
            on_table,
            lambda cards: self.show([*self.pockets, self.board + cards]),
        )

    def _seat_players(self, count: int) -> None:
        self._players = count
        self.deal()


def _check_pocket(required: bool, cards: Hand) -> None:
    if required or cards:
        check_hand(cards, 2, 2)
