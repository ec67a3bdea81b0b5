"""A table with the coach beside it, the count, and the rehearsal switch."""

from random import Random
from typing import TYPE_CHECKING

from game.core import Chips
from game.core.blackjack import Action, Table
from game.core.blackjack.counting import running_count
from game.ui.kit.canvas import Canvas
from game.play.coach import Coach, Verdict
from game.ui.context import Context
from game.ui.kit.layout import Box
from game.ui.table.count_question import CountQuestionScene
from game.ui.table import coach_panel, felt
from game.ui.table.scene import TableScene
from game.ui.kit.button import Button, small

if TYPE_CHECKING:
    from game.core.odds.advice import Advice

_ROUNDS_BETWEEN_QUESTIONS = (3, 6)
_REHEARSAL = [
    "As in a casino: no totals,",
    "no advice, no cards-left figure.",
    "Keep the count: we will ask.",
]


class CoachedScene(TableScene):
    serves_drinks = True

    def __init__(self, ctx: Context, table: Table, title: str) -> None:
        super().__init__(ctx, table, title)
        self._coach = Coach(ctx, title, self._hear)
        self._mistake: Verdict | None = None
        self._advised_on = self.view  # a resumed decision may have had its advice already
        self._late_verdicts = 0
        self._rounds_to_question = Random().randint(*_ROUNDS_BETWEEN_QUESTIONS)

    @property
    def hides_numbers(self) -> bool:
        return self.ctx.settings.rehearsal

    def deal(self, bet: Chips) -> None:
        self._mistake, self._late_verdicts = None, self._coach.unjudged
        if self.hides_numbers and self.view.seen and not self.table.shuffle_due:
            self._rounds_to_question -= 1
            if self._rounds_to_question <= 0:
                self._rounds_to_question = Random().randint(*_ROUNDS_BETWEEN_QUESTIONS)
                count = running_count(self.view.seen)
                self.ctx.scenes.push(CountQuestionScene(self.ctx, count, lambda _: self.deal(bet)))
                return
        super().deal(bet)

    def act(self, action: Action) -> None:
        view = self.view
        self._coach.judge(
            self.playback.position, action, view.bet, unaided=self._advised_on != view
        )
        super().act(action)

    def tick(self, seconds: float) -> bool:
        if self.view.legal and self._mode == "full":
            self._advised_on = self.view  # looking and then switching the coach off still counts
        return super().tick(seconds)

    def action_buttons(self) -> list[Button]:
        buttons, advice = super().action_buttons(), self._advice()
        for button in buttons:
            button.badge = "BEST" if advice and button.name == advice.odds.best else ""
        return buttons

    def switches(self) -> list[Button]:
        settings, right = self.ctx.settings, self.ctx.canvas.box.right
        off = (
            "There is no coach in a casino: switch rehearsal off first"
            if settings.rehearsal
            else ""
        )
        box = Box(right - 500, 7, 148, 32)
        count = self.switch("Count", "T", "count_strip", 252, 94)
        count.off = off and "In rehearsal, the count is yours to keep"
        return [
            Button(
                f"Coach: {self._mode}", box, settings.next_coach, "C", small, off=off, name="Coach"
            ),
            count,
            self.switch("Rehearsal", "X", "rehearsal", 118, 128),
            *super().switches(),
        ]

    def draw_side(self, canvas: Canvas) -> None:
        view, layout = self.view, self.playback.layout
        if advice := self._advice():
            coach_panel.draw_advice(canvas, layout.side, advice, view.bet)
        elif self._mode == "full" and not self.is_drunk and (view.hands or self.busy):
            coach_panel.draw_idle(canvas, layout.side, self._remark())
        elif self.hides_numbers and not self.is_drunk:
            felt.draw_sign(canvas, layout.side, "Rehearsal", _REHEARSAL)
        else:
            super().draw_side(canvas)
        if self._mistake and view.hands and self._mode != "off":
            coach_panel.draw_mistake(canvas, layout.note, self._mistake)
        if self.ctx.settings.count_strip and not self.hides_numbers:
            hands = (None, *range(len(view.hands)))
            seen = [
                *view.discards,
                *(card for hand in hands for card in self.playback.face_up(hand)),
            ]
            coach_panel.draw_count(canvas, layout.count, seen, view.rules.decks)

    @property
    def _mode(self) -> str:
        return "off" if self.hides_numbers else self.ctx.settings.coach

    def _advice(self) -> "Advice | None":
        """Asked for even when it is not shown, so that a verdict is ready at once."""
        advice = self._coach.advice(self.playback.position) if self.view.legal else None
        return advice if self._mode == "full" else None

    def _remark(self) -> str:
        if self.view.net is None or self.busy or self._coach.unjudged:
            return "Watching the cards"
        well_played = self.table.actions and not self._mistake
        return "Well played" if well_played else "Ready for the next hand"

    def _hear(self, verdict: Verdict) -> None:
        if self._late_verdicts:  # recorded, but not to be shown beside another round's cards
            self._late_verdicts -= 1
        elif verdict.cost:
            self._mistake = verdict
