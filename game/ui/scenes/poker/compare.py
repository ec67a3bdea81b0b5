"""Two hands, the winner, and why."""

from collections.abc import Callable, Sequence

from game.core.poker import best_five, evaluate, words
from game.core.poker.lookup import check_hand
from game.core.poker.showdown import showdown
from game.ui.art.cards import fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, at_most, column
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker.entry import Blank, Hand
from game.ui.scenes.poker.tab import StudyTab

_NAMES = ("Hand A", "Hand B")
_WORDS = 330


class CompareScene(StudyTab):
    name = "Compare"
    one_deck = False

    def __init__(self, ctx: Context, switch: Callable[[str], None]) -> None:
        super().__init__(ctx, switch)
        self.hands: list[Hand] = []

    def deal(self) -> None:
        self.deal_afresh(10, 10, lambda cards: self.show([cards[0::2], cards[1::2]]))

    def show(self, hands: list[Hand]) -> None:
        self.hands = hands

    def blanks(self) -> Sequence[Blank]:
        return [
            Blank(name, hand, 7, check_hand, "Five to seven cards")
            for name, hand in zip(_NAMES, self.hands, strict=True)
        ]

    def bar(self) -> list[Button]:
        return self.bar_with_entry(("Deal", "Space", self.deal))

    def slots(self) -> dict[tuple[int, int], Slot]:
        deciding = showdown(*self.hands).deciding if self.revealed else ((), ())
        slots = {}
        for side, hand in enumerate(self.hands):
            panel = self._parts()[2 * side]
            room = Box(
                panel.left + _WORDS, panel.top + 24, panel.width - _WORDS - 24, panel.height - 40
            )
            best = best_five(hand) if self.revealed else hand
            boxes = fan(len(hand), room, room.width / len(hand) / 1.1, 1.1)
            for place, (card, box) in enumerate(zip(hand, boxes, strict=True)):
                lit = card in deciding[side]
                slots[side, place] = self.slot(
                    box.move(0, -9 * lit), card, 2 * place + side, lit, card not in best
                )
        return slots

    def draw_tab(self, canvas: Canvas) -> None:
        top, middle, bottom = self._parts()
        verdict = showdown(*self.hands) if self.revealed else None
        for side, panel in enumerate((top, bottom)):
            wins = verdict is not None and verdict.winner == side
            canvas.panel(
                panel, edge=theme.GOLD if wins else theme.EDGE, radius=18, line=3 if wins else 1.4
            )
            left, y, room = panel.left + 26, panel.centery, _WORDS - 44
            name = canvas.text(_NAMES[side], (left, y - 44), theme.HEADING, "left")
            if wins:
                canvas.pill(
                    "Wins",
                    (name.right + 14, name.centery),
                    theme.TAG.tinted(theme.INK),
                    theme.GOLD,
                    align="left",
                )
            if verdict:
                rank = evaluate(self.hands[side])
                canvas.text(words.title(rank), (left, y + 4), theme.FIGURE, "left", room)
                canvas.text(words.describe(rank), (left, y + 40), theme.BODY, "left", room)
        if verdict:
            headline = "A tie" if verdict.winner is None else f"{_NAMES[verdict.winner]} wins"
            canvas.text(headline, (middle.centerx, middle.centery - 17), theme.FIGURE, neon=True)
            canvas.text(
                verdict.reason.capitalize(), (middle.centerx, middle.centery + 22), theme.LEAD
            )

    def _parts(self) -> list[Box]:
        room = at_most(self.room(), 1240, 680)
        side = (room.height - 100) / 2
        return column(room, [side, 100, side], 0)
