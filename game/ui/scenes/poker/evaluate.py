"""Name a hand, and say how good it is."""

from collections.abc import Callable, Sequence

from game.core import Card
from game.core.poker import best_five, evaluate, words
from game.core.poker.census import census
from game.core.poker.lookup import check_hand
from game.play.worker import Question
from game.ui.art.cards import fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, centred, row
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker.entry import Blank, Hand
from game.ui.scenes.poker.ladder import draw_hand_ranks
from game.ui.scenes.poker.tab import StudyTab


class EvaluateScene(StudyTab):
    name = "Evaluate"
    rules_page = "poker-hands"

    def __init__(self, ctx: Context, switch: Callable[[str], None]) -> None:
        super().__init__(ctx, switch)
        self.hand: Hand = ()
        self._size = 5
        self._census = {size: Question(ctx.worker, census) for size in (5, 6, 7)}

    def deal(self) -> None:
        self.deal_afresh(self._size, self._size, lambda cards: self.show([cards]))

    def show(self, hands: list[Hand]) -> None:
        self.hand = hands[0] if hands else ()

    def blanks(self) -> Sequence[Blank]:
        return [Blank("Your hand", self.hand, 7, check_hand, "Five to seven cards")]

    def bar(self) -> list[Button]:
        other = "Seven cards" if self._size == 5 else "Five cards"
        return self.bar_with_entry(("Deal", "Space", self.deal), (other, "S", self._change_size))

    def slots(self) -> dict[Card, Slot]:
        making = words.making_cards(self.hand) if self.revealed else ()
        best = best_five(self.hand) if self.revealed else self.hand
        room = self._card_room()
        boxes = fan(len(self.hand), room, room.width / (max(5, len(self.hand)) * 1.1), 1.1)
        return {
            card: self.slot(
                box.move(0, -18 * (card in making)), card, order, card in making, card not in best
            )
            for order, (card, box) in enumerate(zip(self.hand, boxes, strict=True))
        }

    def draw_tab(self, canvas: Canvas) -> None:
        size = len(self.hand) or self._size
        hands, rank = self._census[size].about(size), evaluate(self.hand) if self.revealed else None
        counts = hands.by_category if hands else []
        shares = [figures.percent(count / sum(counts)) for count in counts] or [""] * 9
        draw_hand_ranks(canvas, self.stage_and_ladder()[1], rank.category if rank else None, shares)
        if not rank:
            return
        room = self._card_room()
        canvas.text(words.title(rank), (room.centerx, room.top - 104), theme.HEADLINE, neon=True)
        canvas.text(words.describe(rank), (room.centerx, room.top - 56), theme.LEAD)
        often = sum(counts) / counts[rank.category] if counts else 0
        figures = {
            "VALUE, HIGH CARD": str(rank.short_value),
            f"HOW OFTEN IN {size} CARDS": f"1 in {round(often, 1 if often < 10 else None):,g}"
            if hands
            else "Counting",
            "BEATS": f"{figures.percent(hands.share_beaten(rank))} of hands"
            if hands
            else "Counting",
        }
        for (caption, figure), box in zip(
            figures.items(), row(centred(room.centerx, room.bottom + 48, 690, 60), 3), strict=True
        ):
            canvas.text(caption, (box.centerx, box.top + 10), theme.CAPTION)
            canvas.text(figure, (box.centerx, box.top + 42), theme.LOUD, fit=box.width)

    def _card_room(self) -> Box:
        stage = self.stage_and_ladder()[0]
        return centred(
            stage.centerx,
            stage.centery + 26,
            stage.width,
            min(stage.height - 270, stage.width / 5.5 * 1.4),
        )

    def _change_size(self) -> None:
        self._size = 12 - self._size
        self.deal()
