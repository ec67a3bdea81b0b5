"""Name a hand, and say how good it is."""

from collections.abc import Sequence

from game.core import Card, Rank
from game.core.poker import Category, HandRank, best_five, evaluate, words
from game.core.poker.census import census
from game.core.poker.ranking import ONE_DECK
from game.play.poker.study import Deal, Hand
from game.play.worker import LatestResult
from game.ui import figures
from game.ui.art.cards import fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Ends, Line, Stack
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, WIDE, Box, at_most, column
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.entry import EntryScene
from game.ui.scenes.poker.study import StudyScene

_FIVE, _SEVEN = Deal(1, 5), Deal(1, 7)
_LIFT, _FACTS = 18, 96


class EvaluateScene(StudyScene):
    name, key = "Evaluate", "E"
    help = Help("poker-hands")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, _FIVE)
        self._census = {size: LatestResult(ctx.worker, census) for size in (5, 6, 7)}

    @property
    def hand(self) -> Hand:
        return self.study.hands[0] if self.study.hands else ()

    def entry(self) -> EntryScene:
        return self.entry_of_hands(["Your hand"])

    def own_buttons(self) -> list[Button]:
        other = "Seven cards" if self.next_deal == _FIVE else "Five cards"
        return self.bar(
            Button("deal", "Deal", self.deal, Intent.MAIN, primary=True),
            Button("size", other, self._change_size, "S", widest_label="Seven cards"),
        )

    def slots(self) -> dict[Card, Slot]:
        making = words.making_cards(self.hand) if self.revealed else ()
        best = best_five(self.hand) if self.revealed else self.hand
        room = self._parts()[1]
        boxes = fan(len(self.hand), room, room.width / (max(5, len(self.hand)) * 1.1), 1.1)
        return {
            card: self.slot(
                box.move(0, -_LIFT if card in making else 0),
                card,
                order,
                card in making,
                card not in best,
            )
            for order, (card, box) in enumerate(zip(self.hand, boxes, strict=True))
        }

    def draw_under_cards(self, canvas: Canvas) -> None:
        size = len(self.hand) or self.next_deal.each
        hands, rank = self._census[size].about(size), evaluate(self.hand) if self.revealed else None
        counts = hands.by_category if hands else []
        shares = [figures.percent(count / sum(counts)) for count in counts] or [""] * 9
        ladder = layout.stage_and_ladder(canvas)[1]
        zoom = layout.zoom(canvas)
        with canvas.zoomed(ladder, zoom) as box:
            draw_hand_ranks(canvas, box, rank.category if rank else None, shares)
        if not rank:
            return
        above, _, below = self._parts()
        layout.heading(words.title(rank), words.describe(rank)).draw(canvas, above)
        often = beats = "Counting"
        if hands:
            one_in = sum(counts) / counts[rank.category]
            often = f"1 in {round(one_in, 1 if one_in < 10 else None):,g}"
            beats = f"{figures.percent(hands.share_beaten(rank))} of hands"
        facts = [
            _fact("VALUE, HIGH CARD", str(rank.short_value), _explain(rank)),
            _fact(f"HOW OFTEN IN {size} CARDS", often),
            _fact("BEATS", beats),
        ]
        with canvas.zoomed(below, zoom) as box:
            Across(facts).draw(canvas, at_most(box, 750, _FACTS))

    def _parts(self) -> list[Box]:
        return layout.around_cards(
            self.ctx.canvas, _LIFT + WIDE, _FACTS * layout.zoom(self.ctx.canvas)
        )

    def _change_size(self) -> None:
        self.next_deal = _SEVEN if self.next_deal == _FIVE else _FIVE
        self.deal()


def _fact(caption: str, figure: str, note: str = "") -> Stack:
    lines = (caption, theme.CAPTION), (figure, theme.LOUD), (note, theme.FINE)
    return Stack([Line(text, style, "center") for text, style in lines])


def _explain(rank: HandRank) -> str:
    value, high = rank.short_value
    return f"{value} is {rank.category.label.lower()}, {high} is the {Rank(high).name.lower()}"


_TITLE = 40


def draw_hand_ranks(canvas: Canvas, box: Box, lit: Category | None, figures: Sequence[str]) -> None:
    canvas.panel(box)
    inside = box.inflate(-WIDE, -WIDE)
    top, room = column(inside, [_TITLE, inside.height - _TITLE], 0)
    Line("Hand ranks", theme.HEADING).draw(canvas, top.inflate(-WIDE, 0))
    for rank, rung in zip(reversed(ONE_DECK), column(room, len(ONE_DECK), 4), strict=True):
        ink, faint = (theme.INK, theme.INK) if rank == lit else (theme.CREAM, theme.MUTED)
        if rank == lit:
            canvas.panel(rung, theme.GOLD, None, 10)
        number = Line(str(int(rank)), theme.TAG.tinted(faint), "center")
        words = Ends(
            Line(rank.label, theme.STRONG.tinted(ink)),
            Line(figures[rank], theme.NOTE.tinted(faint)),
        )
        Across([number, words], [1, 11]).draw(canvas, rung.inflate(-2 * GAP, 0))
