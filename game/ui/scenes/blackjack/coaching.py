"""The coach, the count and rehearsal, at the player's own seat."""

from game.core.blackjack.counting import running_count, true_count
from game.play.coach import Verdict
from game.play.own_seat import OwnSeat
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.sounds import Sound
from game.ui.table import advice, felt
from game.ui.table.panel import Panel

NO_COACH = "There is no coach in a casino: switch rehearsal off first"
NO_COUNT = "In rehearsal, the count is yours to keep"
_REHEARSAL = ["As in a casino: no totals,", "no advice, no cards-left figure."]
_KEEP_THE_COUNT, _NO_COUNT_TO_KEEP = "Keep the count: we will ask.", "A shuffler leaves no count."


class CoachPanel(Panel[OwnSeat]):
    _heard: Verdict | None = None

    def update(self, seconds: float) -> bool:
        if self.live.view.legal:
            self.sitting.advice()
        mistake = self.sitting.mistake
        if mistake and mistake is not self._heard and self.sitting.coach_mode != "off":
            self.ctx.audio.play(Sound.MISTAKE)
        self._heard = mistake
        return False

    def switches(self) -> list[Button]:
        settings, label = self.ctx.settings, f"Coach: {self.sitting.coach_mode}"
        off = NO_COACH * settings.rehearsal
        button = Button("coach", label, settings.next_coach, "C", look=small, off=off)
        button.widest_label = "Coach: review"
        return [button]

    def dress(self, buttons: list[Button]) -> None:
        if self.live.view.legal and not self.live.busy and (advised := self.sitting.advice()):
            next(button for button in buttons if button.id == advised.odds.best).badge = "BEST"

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        view, sitting = self.live.view, self.sitting
        if view.legal and (advised := sitting.advice()):
            advice.draw_advice(canvas, side, advised, view.bet)
        elif sitting.coach_mode == "full" and not sitting.drunk and (view.hands or self.live.busy):
            sheet = Sheet([Line("Coach", theme.HEADING), Line(self._remark(), theme.FINE)])
            sheet.draw(canvas, sheet.hung(canvas, side))
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        mistake = self.sitting.mistake
        if mistake and self.live.view.hands and self.sitting.coach_mode != "off":
            advice.draw_mistake(canvas, self.live.playback.layout.note, mistake)

    def _remark(self) -> str:
        if self.live.view.net is None or self.live.busy or self.sitting.coach.unjudged:
            return "Watching the cards"
        well_played = self.sitting.table.actions and not self.sitting.mistake
        return "Well played" if well_played else "Ready for the next hand"


class CountStrip(Panel[OwnSeat]):
    def draw(self, canvas: Canvas) -> None:
        if not self.ctx.settings.count_strip or self.live.hides_numbers:
            return
        view, playback = self.live.view, self.live.playback
        seen = playback.seen()
        running = figures.average(running_count(seen), places=0)
        true = figures.average(true_count(seen, view.rules.decks), places=1)
        text = f"Running count {running}    True {true}"
        if view.rules.continuous:
            text = "A shuffler makes the count useless"
        elif view.net is not None and self.sitting.must_shuffle:
            text = f"Count {running}; 0 after the shuffle"
        canvas.pill(text, playback.layout.count, theme.TERM, theme.INK, height=26)


class Rehearsal(Panel[OwnSeat]):
    def update(self, seconds: float) -> bool:
        self.live.hides_numbers = self.ctx.settings.rehearsal
        return False

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        if shown := self.live.hides_numbers and not self.sitting.drunk:
            count = _NO_COUNT_TO_KEEP if self.live.view.rules.continuous else _KEEP_THE_COUNT
            felt.draw_sign(canvas, side, "Rehearsal", [*_REHEARSAL, count])
        return shown
