"""Two hands, the winner, and why."""

from functools import partial

from game.core.poker import best_five, evaluate, words
from game.core.poker.showdown import showdown
from game.play.poker.study import Deal
from game.ui.art.cards import fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, draw_centred
from game.ui.kit.button import SHORT, Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, row
from game.ui.kit.sprites import Slot
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.entry import EntryScene
from game.ui.scenes.poker.study import StudyScene

_NAMES = ("Hand A", "Hand B")
_WORDS, _VERDICT, _LIFT = 286, 100, 9


class CompareScene(StudyScene):
    name, key = "Compare", "W"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, Deal(len(_NAMES), 5))

    def entry(self) -> EntryScene:
        return self.entry_of_hands(_NAMES)

    def own_buttons(self) -> list[Button]:
        return self.bar(Button("deal", "Deal", self.deal, Intent.MAIN, primary=True))

    def slots(self) -> dict[tuple[int, int], Slot]:
        deciding = showdown(*self.study.hands).deciding if self.revealed else ((), ())
        slots = {}
        for side, hand in enumerate(self.study.hands):
            room = self._words_and_cards(self._parts()[2 * side])[1].move(0, _LIFT / 2)
            best = best_five(hand) if self.revealed else hand
            boxes = fan(len(hand), room, room.width / len(hand) / 1.1, 1.1)
            for place, (card, box) in enumerate(zip(hand, boxes, strict=True)):
                lit = card in deciding[side]
                slots[side, place] = self.slot(
                    box.move(0, -_LIFT * lit), card, 2 * place + side, lit, card not in best
                )
        return slots

    def draw_under_cards(self, canvas: Canvas) -> None:
        top, middle, bottom = self._parts()
        verdict = showdown(*self.study.hands) if self.revealed else None
        for side, panel in enumerate((top, bottom)):
            wins = verdict is not None and verdict.winner == side
            canvas.panel(
                panel, edge=theme.GOLD if wins else theme.EDGE, radius=18, line=3 if wins else 1.4
            )
            title = detail = ""
            if verdict:
                rank = evaluate(self.study.hands[side])
                title, detail = words.title(rank), words.describe(rank)
            name = Drawn(SHORT + TIGHT, partial(_draw_name, _NAMES[side], wins))
            lines = name, Line(title, theme.FIGURE), Line(detail)
            with canvas.zoomed(self._words_and_cards(panel)[0], layout.zoom(canvas)) as box:
                draw_centred(canvas, box, lines)
        if verdict:
            headline = "A tie" if verdict.winner is None else f"{_NAMES[verdict.winner]} wins"
            reason = Line(verdict.reason.capitalize(), theme.LEAD, "center")
            with canvas.zoomed(middle, layout.zoom(canvas)) as box:
                draw_centred(canvas, box, [Line(headline, theme.FIGURE, "center", True), reason])

    def _parts(self) -> list[Box]:
        zoom = layout.zoom(self.ctx.canvas)
        room = at_most(layout.room(self.ctx.canvas), 1240, 1300 if zoom > 1 else 680)
        side = (room.height - _VERDICT * zoom) / 2
        return column(room, [side, _VERDICT * zoom, side], 0)

    def _words_and_cards(self, panel: Box) -> list[Box]:
        """Side by side, but in a tall window one above the other."""
        inside = panel.inflate(-4 * GAP, -2 * WIDE)
        if layout.zoom(self.ctx.canvas) > 1:
            return column(inside, [1, 2], GAP)
        return row(inside, [_WORDS, inside.width - _WORDS - WIDE], WIDE)


def _draw_name(name: str, wins: bool, canvas: Canvas, box: Box) -> None:
    written = Line(name, theme.HEADING).draw(canvas, box)
    if wins:
        at = written.right + GAP, written.centery
        canvas.pill("Wins", at, theme.TAG.tinted(theme.INK), theme.GOLD, align="left")
