"""The coach at the player's own seat."""

from functools import partial
from typing import TYPE_CHECKING

from game.play.coach import Verdict
from game.play.judges import Guidance
from game.play.own_seat import OwnSeat
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.recording import Recording
from game.ui.kit.still import Still
from game.ui.scenes.blackjack.count import ramp_line
from game.ui.sounds import Sound
from game.ui.table import advice
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel

if TYPE_CHECKING:
    from game.core.odds.advice import Advice

NO_COACH = "There is no coach in a casino: switch rehearsal off first"
NO_COUNT = "In rehearsal, the count is yours to keep"


class CoachPanel(Panel[OwnSeat]):
    def __init__(self, live: LiveTable[OwnSeat]) -> None:
        super().__init__(live)
        self._heard: Verdict | None = None
        self._advice, self._remarks, self._note = Still(), Recording(), Recording()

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
        if not self.live.busy and (advised := self._advised()):
            next(button for button in buttons if button.id == advised[1].best).badge = "BEST"

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        view, sitting = self.live.view, self.sitting
        ramp = [line._replace(align="left")] if (line := ramp_line(self.live)) else []
        has_a_word = view.hands or self.live.busy or ramp
        if advised := self._advised():
            shows = advised[0], view.bet, advised[1]
            draw = partial(advice.draw_advice, canvas, side, *shows)
            self._advice.draw(canvas, side, (shows, view.rules), draw)
        elif sitting.coach_mode == "full" and not sitting.drunk and has_a_word:
            sheet = Sheet([Line("Coach", theme.HEADING), Line(self._remark(), theme.FINE), *ramp])
            self._remarks.draw(canvas, sheet, lambda: sheet.draw(canvas, sheet.hung(canvas, side)))
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        sitting, note = self.sitting, self.live.playback.layout.note
        if not self.live.view.hands or sitting.coach_mode == "off":
            return
        shows = mistake, bet = sitting.mistake, sitting.last_bet_verdict
        if mistake:
            self._note.draw(canvas, shows, partial(advice.draw_mistake, canvas, note, mistake, bet))
        elif sitting.departure and (not bet or bet.is_right):
            advice.draw_departure(canvas, note, sitting.departure)
        elif bet:
            self._note.draw(canvas, shows, partial(advice.draw_bet_verdict, canvas, note, bet))

    def _advised(self) -> "tuple[Advice, Guidance] | None":
        advised = self.sitting.advice() if self.live.view.legal else None
        guidance = self.sitting.coach.guidance(advised.position) if advised else None
        return (advised, guidance) if advised and guidance else None

    def _remark(self) -> str:
        if not (self.live.view.hands or self.live.busy):
            return "Ready for the next hand"
        if self.live.view.net is None or self.live.busy or self.sitting.coach.unjudged:
            return "Watching the cards"
        well_played = self.sitting.table.actions and not (
            self.sitting.mistake or self.sitting.departure
        )
        bet = self.sitting.last_bet_verdict
        return (
            "Well played"
            if well_played and (not bet or bet.is_right)
            else "Ready for the next hand"
        )
