"""A guided first game."""

from functools import partial

from game.core import Chips, Shoe
from game.core.blackjack import CASINO, Action, Table
from game.ui import chrome
from game.ui.kit import theme
from game.ui.sounds import Sound
from game.ui.kit.canvas import Canvas
from game.ui.context import Context
from game.ui.scenes import routes
from game.ui.kit.dialog import DialogScene
from game.ui.scenes.practice.script import FINISH, HANDS, STEPS
from game.ui.table import felt
from game.ui.table.betting import Bet
from game.ui.table.scene import TableScene
from game.ui.kit.button import Button


class LessonScene(TableScene):
    back_label = "Back"
    counts_cards = False

    def __init__(self, ctx: Context) -> None:
        super().__init__(
            ctx, Table(CASINO, Shoe.stacked(" ".join(HANDS)), Chips(200)), "First game"
        )
        self.step = 0
        self._guessed_wrong = False
        self._bet = Bet(Chips(5), self._chip_added)
        self.playback.next_bet = self._bet.pile

    def back(self) -> None:
        if 2 < self.step < len(STEPS) - 1:
            text = "It starts from the beginning next time, and takes about four minutes."
            self.ctx.scenes.push(
                DialogScene(self.ctx, "Leave the lesson?", text, ("Leave", super().back))
            )
        else:
            super().back()

    def act(self, action: Action) -> None:
        self._go_on()
        super().act(action)

    def action_buttons(self) -> list[Button]:
        return self._only_the_next(super().action_buttons())

    def between_rounds(self) -> list[Button]:
        canvas = self.ctx.canvas
        if STEPS[self.step].press != FINISH:
            *betting, _menu = self._bet.buttons(canvas, self.view.bankroll, self._deal, self.back)
            return self._only_the_next(betting)
        classic, casino = chrome.bar_slots(canvas, [250, 250])
        return [
            Button("Play Classic", classic, partial(self._play, "classic"), "Space", gold=True),
            Button("Play Casino", casino, partial(self._play, "casino"), "3"),
        ]

    def source(self) -> str:
        return "Cards set for the lesson"

    def draw_figures(self, canvas: Canvas) -> None:
        chrome.draw_figure(canvas, "left", "Practice chips", str(self.playback.bankroll.shown))
        chrome.draw_figure(canvas, "right", "Step", f"{self.step + 1} of {len(STEPS)}", theme.CREAM)

    def draw_side(self, canvas: Canvas) -> None:
        side, step = self.playback.layout.side, STEPS[self.step]
        # The next step's words would give away cards that are still in the air.
        title, text = (
            ("Watch", "")
            if self.busy
            else (step.title, (self._guessed_wrong and step.hint) or step.text)
        )
        felt.draw_speech(canvas, side, title, text, theme.LEAD)

    def _only_the_next(self, buttons: list[Button]) -> list[Button]:
        step = STEPS[self.step]
        others = [button for button in buttons if button.name != step.press or self.busy]
        if step.hint and not self._guessed_wrong:
            for button in others:
                button.press = partial(setattr, self, "_guessed_wrong", True)
            return buttons
        for button in buttons:
            button.gold = button not in others
            button.badge = "NEXT" if button.gold else ""
            button.off = "" if button.gold else "Not yet: press the gold button"
        return buttons

    def _go_on(self) -> None:
        self.step += 1
        if STEPS[self.step].press == FINISH:
            self.ctx.settings.lesson_done = True

    def _chip_added(self) -> None:
        self._go_on()
        self.ctx.audio.play(Sound.CHIP)
        self.playback.next_bet = self._bet.pile
        self.arrange()

    def _deal(self) -> None:
        self._go_on()
        self.deal(self._bet.amount)

    def _play(self, key: str) -> None:
        self.ctx.scenes.pop()
        self.ctx.scenes.replace(routes.table(self.ctx, key))
