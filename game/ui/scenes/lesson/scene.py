"""The lesson's buttons and figures, at the real table."""

from functools import partial

from game.core import Chips
from game.play.lesson.lesson import HIGHEST_BET, Lesson
from game.play.lesson.script import HANDS
from game.play.tower.record import GIFT, TowerRecord
from game.ui import chrome, places, wins
from game.ui.art.puppet import Mood
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, row
from game.ui.scenes.lesson.bubbles import draw_page, draw_reward
from game.ui.sounds import Sound
from game.ui.table import bar
from game.ui.table.betting import Rack
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel
from game.ui.table.scene import TableScene


def open_lesson(ctx: Context) -> Screen:
    return TableScene(ctx, Lesson(ctx.profile), [LessonPanel], back_label="Back", dealer="teacher")


class LessonPanel(Panel[Lesson]):
    def __init__(self, live: LiveTable[Lesson]) -> None:
        super().__init__(live)
        self._rack = Rack(self.session.bet, self._set_bet, _why_not_bet)
        live.playback.next_bet = self._rack.pile

    def main_button(self) -> Button | None:
        lesson = self.session
        if lesson.is_over:
            return Button(
                "classic", "Play Classic", partial(self.ctx.scenes.jump, places.TableAt("classic"))
            )
        if self.live.view.hands or self.live.in_round:
            label = "Finish" if lesson.number == len(HANDS) - 1 else "Next hand"
            return Button("next", label, self._go_on)
        disabled_reason = "" if lesson.bet else "Add a chip to your bet first"
        return Button(
            "deal",
            f"Deal {lesson.bet or ''}".strip(),
            self.live.deal,
            disabled_reason=disabled_reason,
        )

    def between_rounds(self, room: Box) -> list[Button]:
        if self.session.is_over:
            tower = partial(self.ctx.scenes.jump, places.Place.TOWER)
            return [
                Button("tower", "Climb the Tower", tower, "T", row(room, (2, 1))[1], weighty=True)
            ]
        if not self.live.view.hands:
            return self._rack.buttons(room)
        # At the right, clear of Hit and Stand, so that a click too many does not undo the hand.
        again = Button("again", "Try it again", self._again, "A", row(room, 3)[2], weighty=True)
        again.badge = "SAME CARDS" if self.session.slipped else ""
        return [again]

    def speaks_for_the_dealer(self) -> bool:
        return not self.live.view.hands or not (self.live.busy or self.session.page.dealer is None)

    def provenance(self) -> chrome.Provenance:
        return chrome.Provenance("Cards set for the lesson")

    def draw(self, canvas: Canvas) -> None:
        hand = f"{min(self.session.number + 1, len(HANDS))} of {len(HANDS)}"
        bar.draw_figure(canvas, "left", "Practice chips", str(self.live.playback.bankroll.shown))
        bar.draw_figure(canvas, "right", "Hand", hand, theme.CREAM)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        return True

    def draw_over(self, canvas: Canvas) -> None:
        if not self.live.busy:  # the words would give away cards that are still in the air
            draw_page(canvas, self.live.playback, self.session.page)
        if self.session.is_over and GIFT not in TowerRecord(self.ctx.profile).hints_seen:
            draw_reward(canvas, self.live.playback.layout)

    def _set_bet(self, bet: Chips) -> None:
        self.session.bet = bet
        self.ctx.audio.play(Sound.CHIP)
        self.live.playback.next_bet = self._rack.pile
        self.live.playback.arrange()

    def _go_on(self) -> None:
        self.session.go_on()
        self._sweep_and_deal()

    def _again(self) -> None:
        self.session.set_up()
        self._sweep_and_deal()

    def _sweep_and_deal(self) -> None:
        playback, layout = self.live.playback, self.live.playback.layout
        playback.glide_to(self.session.table.view)
        if self.session.is_over:
            playback.dealer.hush(Mood.PLEASED)
            playback.celebration.start(wins.BIG, layout.rack[:2], layout.bank[:2], layout.speech)
        else:
            self.live.deal()


def _why_not_bet(bet: Chips) -> str:
    return f"Bets in the lesson go up to {HIGHEST_BET}" if bet > HIGHEST_BET else ""
